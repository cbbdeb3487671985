package scenelens.scene.graph;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.Finding;
import scenelens.scene.material.ColoredByMaterials;
import scenelens.scene.material.Definition;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.Variants;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/**
 * One file as it was read, or the result of an operation on it.
 *
 * @param format the reading format's name, to show; nothing depends on it
 * @param arrays every array that a mesh refers to, and any that none does
 * @param materials what nodes and meshes refer to by index
 * @param findings what reading noticed
 * @param stated facts about the file as a whole, such as its version
 * @param companions other files that reading used or looked for, such as material libraries; not textures
 * @param origin null for an asset that is made, or is only part of a file
 */
public record Asset(
        Path file,
        String format,
        AssetNode root,
        List<DataArray> arrays,
        List<Material> materials,
        Conventions conventions,
        List<Finding> findings,
        Stated stated,
        List<Path> companions,
        SourceIndex source,
        @Nullable Origin origin) {

    /** An asset with nothing but its graph. The arrays are collected from the meshes. */
    public static Asset of(
            Path file, String format, AssetNode root, List<Material> materials, Conventions conventions) {
        return new Asset(
                file,
                format,
                root,
                arraysOf(root),
                materials,
                conventions,
                List.of(),
                Stated.NONE,
                List.of(),
                SourceIndex.NONE,
                null);
    }

    /** After an edit, the lines of the file as it was read lead to what has become of their content. */
    @Override
    public SourceIndex source() {
        return source == SourceIndex.NONE && origin != null
                ? new EditedSource(origin.asRead(), origin.asRead().source, this)
                : source;
    }

    /** The file's name without its folder. */
    public String name() {
        return String.valueOf(file.getFileName());
    }

    public UpAxis upAxis() {
        return conventions.upAxis();
    }

    /** The nodes from the root to the end of a path; empty if there is no such path. */
    public List<AssetNode> nodesOn(NodePath path) {
        List<AssetNode> nodes = new ArrayList<>(List.of(root));
        for (Id step : path.steps()) {
            AssetNode parent = nodes.get(nodes.size() - 1);
            int index = parent.childIndex(step);
            if (index < 0) {
                return List.of();
            }
            nodes.add(parent.children().get(index));
        }
        return nodes;
    }

    public @Nullable AssetNode node(NodePath path) {
        List<AssetNode> nodes = nodesOn(path);
        return nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
    }

    public @Nullable Shape shape(ShapePath path) {
        AssetNode owner = node(path.node());
        int index = owner == null ? -1 : owner.shapeIndex(path.shape());
        return owner == null || index < 0 ? null : owner.shapes().get(index);
    }

    /** The first place of each node that has a part in a rig. Walks the graph on each call. */
    public Map<NodeKey, NodePath> riggedNodes() {
        Map<NodeKey, NodePath> paths = new LinkedHashMap<>();
        collectRigged(root, NodePath.ROOT, paths, new HashSet<>());
        return paths;
    }

    private static void collectRigged(
            AssetNode node, NodePath path, Map<NodeKey, NodePath> paths, Set<AssetNode> seen) {
        if (seen.add(node)) {
            NodeRig rigging = node.rigging();
            if (rigging != null) {
                paths.putIfAbsent(rigging.key(), path);
            }
            for (int i = 0; i < node.children().size(); i++) {
                collectRigged(node.children().get(i), path.down(node.childId(i)), paths, seen);
            }
        }
    }

    /** The images that the materials name, each once. */
    public List<TextureImage> images() {
        return materials.stream()
                .flatMap(material -> material.maps().stream())
                .map(TextureMap::image)
                .distinct()
                .toList();
    }

    /** The entries of {@link #materials} that a node, a primitive or a variant names. */
    public BitSet usedMaterials() {
        Set<Definition> ofShapes = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Shape shape : shapes()) {
            Variants.of(shape.stated()).values().forEach(material -> ofShapes.add(material.stated()));
            ColoredByMaterials.of(shape.stated()).forEach(material -> ofShapes.add(material.stated()));
        }
        BitSet used = IntStream.concat(
                        root.distinctNodes().stream().mapToInt(AssetNode::material),
                        meshes().stream().flatMapToInt(mesh -> mesh.materials().values()))
                .filter(index -> index >= 0)
                .collect(BitSet::new, BitSet::set, BitSet::or);
        IntStream.range(0, materials.size())
                .filter(index -> ofShapes.contains(materials.get(index).stated()))
                .forEach(used::set);
        return used;
    }

    /** What a node hands down to its shapes and children, given what it is handed. */
    public Material materialAt(AssetNode node, Material handed) {
        return material(node.material(), Objects.requireNonNullElse(node.fallbackMaterial(), handed));
    }

    /** The entry {@code own} of {@link #materials} below what is handed down; for -1, what is handed down. */
    public Material material(int own, Material handed) {
        return own < 0 ? handed : materials.get(own).below(handed);
    }

    /** The entry of {@link #materials} that a primitive names, or for -1 the nearest node above it; or -1. */
    public int materialIndex(NodePath node, int own) {
        return own >= 0 || materials.isEmpty()
                ? own
                : nodesOn(node).stream()
                        .mapToInt(AssetNode::material)
                        .reduce(-1, (above, below) -> below < 0 ? above : below);
    }

    /** Every placement of every shape, depth first. May walk the graph. */
    public List<Instance> instances() {
        return root.instancesIn(this);
    }

    /** The first placement of each shape, depth first. Shared nodes are walked once. */
    public List<Instance> firstInstances() {
        return Instance.firstOf(this);
    }

    /** Each shape once, however often it is placed, in the order of first use. */
    public List<Shape> shapes() {
        return root.distinctShapes();
    }

    /** The {@link #shapes} that are meshes. */
    public List<Mesh> meshes() {
        return root.distinctMeshes();
    }

    /** Whether the root does nothing but show one of several children, each of which is then a scene. */
    public boolean hasScenes() {
        BitSet shown = root.shownChildren();
        return shown != null
                && shown.cardinality() == 1
                && root.children().size() > 1
                && root.children().stream().allMatch(child -> child.rigging() == null)
                && root.shapes().isEmpty()
                && root.transform() == AssetNode.IDENTITY;
    }

    public Asset withFindings(List<Finding> newFindings) {
        return new Asset(
                file, format, root, arrays, materials, conventions, newFindings, stated, companions, source, origin);
    }

    public Asset withStated(Stated newStated) {
        return new Asset(
                file, format, root, arrays, materials, conventions, findings, newStated, companions, source, origin);
    }

    public Asset withMaterials(List<Material> newMaterials) {
        return new Asset(
                file, format, root, arrays, newMaterials, conventions, findings, stated, companions, source, origin);
    }

    public Asset withUpAxis(UpAxis newUpAxis) {
        return new Asset(
                file,
                format,
                root,
                arrays,
                materials,
                conventions.withUpAxis(newUpAxis),
                findings,
                stated,
                companions,
                source,
                origin);
    }

    public Asset withArrays(List<DataArray> newArrays) {
        return new Asset(
                file, format, root, newArrays, materials, conventions, findings, stated, companions, source, origin);
    }

    public Asset withCompanions(List<Path> files) {
        return new Asset(file, format, root, arrays, materials, conventions, findings, stated, files, source, origin);
    }

    public Asset withSource(SourceIndex newSource) {
        return new Asset(
                file, format, root, arrays, materials, conventions, findings, stated, companions, newSource, origin);
    }

    public Asset withOrigin(@Nullable Origin newOrigin) {
        return new Asset(
                file, format, root, arrays, materials, conventions, findings, stated, companions, source, newOrigin);
    }

    /**
     * This asset with another graph. Arrays that only the old graph used go, and new ones are added. The findings' references
     * would no longer fit, so they go too.
     */
    public Asset withRoot(AssetNode newRoot) {
        List<DataArray> used = arraysOf(newRoot);
        Set<DataArray> gone = new HashSet<>(arraysOf(root));
        used.forEach(gone::remove);
        Set<DataArray> kept = new LinkedHashSet<>(arrays);
        kept.removeAll(gone);
        kept.addAll(used);
        List<Finding> unplaced =
                findings.stream().map(finding -> finding.about(null)).toList();
        return new Asset(
                file,
                format,
                newRoot,
                List.copyOf(kept),
                materials,
                conventions,
                unplaced,
                stated,
                companions,
                SourceIndex.NONE,
                origin);
    }

    /** Replaces each shape, or drops it where {@code change} gives null. What was shared stays shared. */
    public Asset mapShapes(Function<Shape, @Nullable Shape> change) {
        AssetNode changed = root.mapShapes(change);
        return changed == root ? this : withRoot(changed);
    }

    /** Replaces each mesh, leaving other shapes as they are. */
    public Asset mapMeshes(UnaryOperator<Mesh> change) {
        return mapShapes(shape -> shape instanceof Mesh mesh ? change.apply(mesh) : shape);
    }

    private static List<DataArray> arraysOf(AssetNode root) {
        Set<DataArray> arrays = new LinkedHashSet<>();
        for (Shape shape : root.distinctShapes()) {
            if (shape instanceof Mesh mesh) {
                mesh.attributes().forEach(attribute -> arrays.add(attribute.array()));
            }
        }
        return List.copyOf(arrays);
    }
}
