package scenelens.ui.inspector.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import scenelens.format.io.PathSearch;
import scenelens.geometry.pose.Moment;
import scenelens.scene.composition.Composition;
import scenelens.scene.composition.Part;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.DetailLevels;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.inspector.content.Shapes;
import scenelens.ui.inspector.table.AssetTables;
import scenelens.ui.inspector.table.RigTables;
import scenelens.ui.model.References;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The rows of the tree for one asset. Build it in the background; after that, each row costs next to nothing. */
public final class Outline {
    /** The detail of a file that a node names and that is not there. */
    static final String MISSING = "missing";

    private static final List<Elements.Kind> KINDS = List.of(Elements.Kind.values());
    private static final Reference FILE = new Reference.ToFile();

    private final Asset asset;
    /** For each node, shape and array that is used more than once: how often. */
    private final Map<Object, Integer> shared = new HashMap<>();

    private final SortedSet<Integer> uvSets = new TreeSet<>();

    public Outline(Asset asset, Progress progress) {
        this.asset = asset;
        // A walk that meets nothing twice shows that no node or shape is shared.
        List<AssetNode> nodes = asset.root().distinctNodes();
        if (asset.root().placements() > nodes.size() + asset.shapes().size()) {
            for (AssetNode node : nodes) {
                node.children().forEach(this::countUse);
                node.shapes().forEach(this::countUse);
            }
        }
        for (Shape shape : asset.shapes()) {
            progress.checkCancelled();
            if (shape instanceof Mesh mesh) {
                survey(mesh);
            }
        }
        shared.values().removeIf(uses -> uses == 1);
    }

    private void countUse(Object part) {
        shared.merge(part, 1, Integer::sum);
    }

    private void survey(Mesh mesh) {
        // Built here, so that the UI thread finds them ready.
        KINDS.forEach(mesh::elements);
        for (Attribute attribute : mesh.attributes()) {
            countUse(attribute.array());
            if (attribute.semantic() == Attribute.Semantic.TEXCOORD) {
                uvSets.add(attribute.unit());
            }
        }
    }

    Asset asset() {
        return asset;
    }

    List<Integer> uvSets() {
        return List.copyOf(uvSets);
    }

    public Entry file() {
        List<Entry> parts = new ArrayList<>();
        if (!asset.arrays().isEmpty()) {
            parts.add(Entry.folder(
                    AssetTables.ARRAYS,
                    MaterialDesignF.FOLDER_TABLE_OUTLINE,
                    FILE,
                    new Children(asset.arrays().size(), this::array, References::arrayIndex)));
        }
        parts.add(node(NodePath.ROOT, asset.root()));
        if (!asset.materials().isEmpty()) {
            parts.add(Entry.folder(
                    AssetTables.MATERIALS,
                    MaterialDesignP.PALETTE_OUTLINE,
                    FILE,
                    new Children(asset.materials().size(), this::material, References::materialIndex)));
        }
        int clips = Moment.clips(asset).size();
        if (clips > 0) {
            parts.add(Entry.folder(
                    RigTables.CLIPS,
                    MaterialDesignF.FILMSTRIP,
                    FILE,
                    new Children(clips, this::clip, References::clipIndex)));
        }
        return Entry.of(Words.printable(asset.name()), "", MaterialDesignF.FILE_OUTLINE, FILE)
                .with(Children.of(parts));
    }

    Entry array(int index) {
        DataArray array = asset.arrays().get(index);
        return Entry.of(
                Names.array(asset, index),
                marked(Words.grouped(array.rows()) + " × " + array.storedType(), array),
                MaterialDesignT.TABLE,
                new Reference.ToArray(index));
    }

    Entry material(int index) {
        Material material = asset.materials().get(index);
        List<Entry> maps = IntStream.range(0, material.maps().size())
                .mapToObj(slot -> map(index, slot))
                .toList();
        return Entry.of(
                        Names.material(asset, index),
                        material.defined() ? "" : "undefined",
                        MaterialDesignC.CIRCLE_HALF_FULL,
                        new Reference.ToMaterial(index))
                .with(Children.of(maps));
    }

    Entry map(int material, int index) {
        TextureMap map = asset.materials().get(material).maps().get(index);
        boolean found = map.image().isAvailable();
        return Entry.of(
                map.label(),
                (found ? "" : "missing: ")
                        + Words.printable(PathSearch.bareName(map.image().label())),
                found ? MaterialDesignI.IMAGE_OUTLINE : MaterialDesignI.IMAGE_BROKEN_VARIANT,
                new Reference.ToMap(material, index));
    }

    Entry clip(int index) {
        Clip clip = Moment.clips(asset).get(index);
        IntFunction<Entry> channel = track -> Entry.of(
                RigNames.of(clip.tracks().get(track)),
                Words.count(clip.tracks().get(track).keys(), "key"),
                MaterialDesignC.CHART_BELL_CURVE_CUMULATIVE,
                new Reference.ToTrack(index, track));
        return Entry.of(
                        RigNames.clip(asset, index),
                        Words.rough(clip.end() - clip.start()) + " s",
                        MaterialDesignP.PLAY_BOX_OUTLINE,
                        new Reference.ToClip(index))
                .with(new Children(clip.tracks().size(), channel, reference -> {
                    Reference.ToTrack track = References.track(reference);
                    return track != null && track.clip() == index ? track.track() : -1;
                }));
    }

    Entry node(NodePath path, AssetNode node) {
        if (isJustItsShape(path, node)) {
            return shape(new ShapePath(path, node.shapeId(0)), node.shapes().get(0));
        }
        boolean bareRoot = path.equals(NodePath.ROOT)
                && node.name().isEmpty()
                && node.kind().equals(AssetNode.WHOLE_FILE);
        int count = node.shapes().size()
                + node.children().size()
                + node.externalFiles().size();
        return Entry.of(
                        !bareRoot ? Names.of(node) : Composition.of(asset) == null ? AssetTables.SHAPES : "Prims",
                        bareRoot ? Words.grouped(count) : marked(kind(node, count), node),
                        icon(node),
                        new Reference.ToNode(path))
                .with(new Children(
                        count, index -> child(path, node, index), reference -> childIndex(path, node, reference)));
    }

    private static Ikon icon(AssetNode node) {
        NodeRig rigging = node.rigging();
        if (rigging == null || !rigging.isLocator()) {
            return node.shownChildren() == null ? MaterialDesignF.FILE_TREE_OUTLINE : MaterialDesignC.CALL_SPLIT;
        } else if (rigging.isJoint()) {
            return MaterialDesignB.BONE;
        }
        return rigging.camera() != null ? MaterialDesignV.VIDEO_OUTLINE : MaterialDesignL.LIGHTBULB_OUTLINE;
    }

    private String kind(AssetNode node, int parts) {
        String roles = RigNames.roles(node.rigging());
        if (node.stated() instanceof Part part) {
            return Words.printable(part.summary());
        } else if (!roles.isEmpty()) {
            return roles;
        } else if (Names.listsCorners(asset)) {
            return parts == 0 ? "empty" : "";
        }
        return node.name().isEmpty() ? "" : Words.printable(node.kind());
    }

    Entry shape(ShapePath path, Shape shape) {
        return Entry.of(
                        Names.of(shape),
                        marked(Shapes.summary(shape), shape),
                        Shapes.icon(shape),
                        new Reference.ToShape(path))
                .with(Shapes.inspector(shape)
                        .map(inspector -> inspector.children(shape, path))
                        .orElse(Children.NONE));
    }

    /** Where a group and its mesh are one thing to an artist, they get one row. */
    boolean isJustItsShape(NodePath path, AssetNode node) {
        return Names.listsCorners(asset)
                && !path.equals(NodePath.ROOT)
                && node.children().isEmpty()
                && node.shapes().size() == 1;
    }

    /** A node lists its shapes, then its children, then its external files. */
    private Entry child(NodePath path, AssetNode node, int index) {
        if (index < node.shapes().size()) {
            return shape(new ShapePath(path, node.shapeId(index)), node.shapes().get(index));
        }
        int child = index - node.shapes().size();
        String range = DetailLevels.of(node, child);
        if (child < node.children().size()) {
            Entry entry = node(path.down(node.childId(child)), node.children().get(child));
            return range.isEmpty() ? entry : entry.withDetail(range);
        }
        AssetNode.ExternalFile file =
                node.externalFiles().get(child - node.children().size());
        boolean found = file.path() != null;
        return new Entry(
                Words.printable(file.written()),
                found ? (range.isEmpty() ? "" : range + ", ") + "external file" : MISSING,
                found ? MaterialDesignF.FILE_LINK_OUTLINE : MaterialDesignF.FILE_ALERT_OUTLINE,
                new Reference.ToNode(path),
                true,
                Children.NONE);
    }

    private static int childIndex(NodePath path, AssetNode node, Reference reference) {
        ShapePath shape = Reference.shapePath(reference);
        NodePath target = shape != null ? shape.node() : reference instanceof Reference.ToNode to ? to.path() : null;
        if (target == null || !target.startsWith(path)) {
            return -1;
        } else if (target.equals(path)) {
            return shape == null ? -1 : node.shapeIndex(shape.shape());
        }
        int child = node.childIndex(target.steps().get(path.steps().size()));
        return child < 0 ? -1 : node.shapes().size() + child;
    }

    private String marked(String detail, Object part) {
        Integer uses = shared.get(part);
        return uses == null ? detail : "shared ×" + uses + (detail.isEmpty() ? "" : ", " + detail);
    }
}
