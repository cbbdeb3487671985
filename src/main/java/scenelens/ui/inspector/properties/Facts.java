package scenelens.ui.inspector.properties;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.scene.Conventions;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.DetailLevels;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.ShapeInspector;
import scenelens.ui.inspector.content.Shapes;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Visibility;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of whatever a reference names. May read files, so not for the UI thread. */
public final class Facts {
    private static final int MOST_COMPANIONS = 20;

    /** How many of a long list of things get a row each. */
    static final int MAX_LISTED = 50;

    private static final int MAX_SAMPLED = 6;

    private Facts() {}

    /** Values that the file stores are given as stored; transforms, bounds and totals are those of the pose. */
    public static List<Section> of(ShownPose pose, Reference reference, Progress progress) throws IOException {
        Asset asset = pose.asset();
        List<Section> sections =
                reference.accept(new Chooser(asset, pose, progress)).get();
        long line = reference instanceof Reference.ToFile || reference instanceof Reference.ToMany
                ? 0
                : asset.source().line(reference);
        if (line > 0 && !sections.isEmpty()) {
            sections.get(0).add("Line", Long.toString(line));
        }
        return sections;
    }

    /** Chooses the sections for each kind of reference. */
    private record Chooser(Asset asset, ShownPose pose, Progress progress)
            implements Reference.Visitor<IOSupplier<List<Section>>> {
        @Override
        public IOSupplier<List<Section>> file(Reference.ToFile to) {
            return () -> Facts.file(asset, pose, progress);
        }

        @Override
        public IOSupplier<List<Section>> node(Reference.ToNode to) {
            return () -> Facts.node(asset, pose, to.path(), progress);
        }

        @Override
        public IOSupplier<List<Section>> shape(Reference.ToShape to) {
            return within(to.path(), to);
        }

        @Override
        public IOSupplier<List<Section>> attribute(Reference.ToAttribute to) {
            return within(to.path(), to);
        }

        @Override
        public IOSupplier<List<Section>> material(Reference.ToMaterial to) {
            return () -> MaterialFacts.material(asset, to.material(), progress);
        }

        @Override
        public IOSupplier<List<Section>> map(Reference.ToMap to) {
            return () -> MaterialFacts.map(asset, to);
        }

        @Override
        public IOSupplier<List<Section>> array(Reference.ToArray to) {
            return () -> ArrayFacts.array(asset, to.array(), progress);
        }

        @Override
        public IOSupplier<List<Section>> grid(Reference.ToGrid to) {
            return within(to.path(), to);
        }

        @Override
        public IOSupplier<List<Section>> many(Reference.ToMany to) {
            return () -> Facts.many(pose.posed(), to, progress);
        }

        @Override
        public IOSupplier<List<Section>> rows(Reference.ToRows to) {
            return () -> ArrayFacts.rows(asset, to);
        }

        @Override
        public IOSupplier<List<Section>> parts(Reference.ToParts to) {
            return within(to.path(), to);
        }

        @Override
        public IOSupplier<List<Section>> voxels(Reference.ToVoxels to) {
            return within(to.path(), to);
        }

        @Override
        public IOSupplier<List<Section>> clip(Reference.ToClip to) {
            return () -> ClipFacts.clip(asset, to.clip());
        }

        @Override
        public IOSupplier<List<Section>> track(Reference.ToTrack to) {
            return () -> List.of(ClipFacts.track(asset, to));
        }

        @Override
        public IOSupplier<List<Section>> keys(Reference.ToKeys to) {
            return () -> ClipFacts.keys(asset, to);
        }

        private IOSupplier<List<Section>> within(ShapePath path, Reference reference) {
            return () -> Facts.shape(Shapes.instance(asset, path), pose, reference, progress);
        }
    }

    private static List<Section> file(Asset asset, ShownPose pose, Progress progress) {
        Double unit = asset.conventions().metresPerUnit();
        Section file = new Section("File")
                .add("Name", asset.name())
                .add("Path", asset.file().toString())
                .add("Format", asset.format().toUpperCase(Locale.ROOT))
                .add("Size", size(asset.file()))
                .add("Up axis", asset.upAxis().name())
                .add("Unit", unit == null ? "" : Words.number(unit) + " m")
                .add(
                        "UV origin",
                        asset.conventions().uvOrigin() == Conventions.UvOrigin.TOP_LEFT
                                ? "top left; the tables count v from the bottom"
                                : "")
                .addAll(asset.stated().properties());
        asset.companions().stream()
                .limit(MOST_COMPANIONS)
                .forEach(companion ->
                        file.add("Uses", companion.getFileName() + (Files.exists(companion) ? "" : " (missing)")));
        file.addUnlessZero("Further files", Math.max(0, asset.companions().size() - MOST_COMPANIONS));
        List<Instance> instances = asset.instances();
        int shapes = asset.shapes().size();
        Section contents = new Section("Contents")
                .add(
                        "Shapes",
                        Words.grouped(shapes)
                                + (instances.size() == shapes
                                        ? ""
                                        : ", placed " + Words.count(instances.size(), "time")))
                .addUnlessZero("Arrays", asset.arrays().size())
                .addUnlessZero("Materials", asset.materials().size())
                .addUnlessZero(
                        "Joints",
                        asset.root().rigs().stream()
                                .mapToInt(rig -> rig.joints().size())
                                .sum())
                .addUnlessZero(
                        "Blend shapes",
                        asset.root().rigs().stream().mapToInt(Rig::blendShapes).sum())
                .addUnlessZero("Clips", Moment.clips(asset).size());
        Asset posed = pose.posed();
        Totals totals = Totals.of(posed == asset ? instances : posed.instances(), progress);
        return List.of(file, withTotals(contents, totals), bounds(totals.bounds()));
    }

    private static List<Section> node(Asset asset, ShownPose pose, NodePath path, Progress progress) {
        AssetNode node = Objects.requireNonNull(asset.node(path));
        long parents = asset.root().distinctNodes().stream()
                .flatMap(parent -> parent.children().stream())
                .filter(child -> child == node)
                .count();
        BitSet shown = node.shownChildren();
        Section own = new Section("Node")
                .add("Name", node.name())
                .add("Kind", node.kind())
                .add("Shared", parents > 1 ? "used " + Words.count(parents, "time") : "")
                .addUnlessZero("Children", node.children().size())
                .add(
                        "Shown at first",
                        shown == null
                                ? ""
                                : shown.isEmpty()
                                        ? "none"
                                        : listed(shown.stream().toArray()));
        AssetNode parent = path.parent() == null ? null : asset.node(path.parent());
        own.add("Range", parent == null ? "" : DetailLevels.of(parent, parent.childIndex(path.id())));
        MaterialFacts.addLink(own, "Material", asset, node.material());
        Section files = new Section("External files");
        node.externalFiles().forEach(file -> files.add(file.path() == null ? "Missing" : "Found", file.written()));
        List<Instance> below = Shapes.below(asset, path);

        List<Section> sections =
                new ArrayList<>(List.of(own.addAll(node.stated().properties())));
        sections.addAll(TransformFacts.of(asset, path, pose.pose()));
        NodeRig rigging = node.rigging();
        if (rigging != null) {
            sections.addAll(new RigFacts(asset).node(rigging, pose.pose(), progress));
        }
        sections.add(files);
        if (!below.isEmpty() || RigNames.roles(rigging).isEmpty()) {
            Totals totals = Totals.of(below.isEmpty() ? below : Shapes.below(pose.posed(), path), progress);
            sections.addAll(List.of(
                    withTotals(new Section("Contents").add("Shapes", below.size()), totals), bounds(totals.bounds())));
        }
        return sections;
    }

    private static List<Section> shape(Instance instance, ShownPose pose, Reference reference, Progress progress)
            throws IOException {
        Shape shape = instance.shape();
        NodePath nodePath = instance.path().node();
        boolean whole = reference instanceof Reference.ToShape;
        Section place = new Section(whole ? Names.kind(shape) : "Belongs to");
        if (whole) {
            long placements = instance.asset().instances().stream()
                    .filter(other -> other.shape() == shape)
                    .count();
            place.add("Name", shape.name())
                    .add("Shared", placements > 1 ? "placed " + Words.count(placements, "time") : "");
        } else {
            place.addLink("Shape", Names.of(shape), new Reference.ToShape(instance.path()));
        }
        place.addLink(
                "Node",
                Names.of(Objects.requireNonNull(instance.asset().node(nodePath))),
                new Reference.ToNode(nodePath));
        Optional<ShapeInspector> inspector = Shapes.inspector(shape);
        List<Section> sections = new ArrayList<>(
                inspector.isPresent() ? inspector.get().properties(instance, reference, progress) : List.of());
        sections.add(whole ? 0 : Math.min(1, sections.size()), place);
        if (whole) {
            place.addAll(shape.stated().properties());
            Instance posed = Shapes.posed(instance, pose);
            sections.addAll(List.of(
                    bounds(Totals.of(posed).bounds()), TransformFacts.matrix("World transform", posed.world())));
        } else if (reference instanceof Reference.ToParts parts
                && parts.domain() == Reference.Domain.VERTEX
                && parts.indices().size() > 0
                && shape instanceof Mesh) {
            sections.addAll(
                    sections.indexOf(place) + (parts.indices().size() == 1 ? 0 : 2),
                    RigFacts.vertex(instance, pose, parts.indices().get(0)));
        }
        return sections;
    }

    private static List<Section> many(Asset asset, Reference.ToMany many, Progress progress) {
        Visibility only = Visibility.AS_IN_FILE.isolating(many.all().stream()
                .filter(one -> one instanceof Reference.ToNode || one instanceof Reference.ToShape)
                .toList());
        List<Instance> instances = asset.instances().stream()
                .filter(instance -> only.isolates(instance.path()))
                .toList();
        Totals totals = Totals.of(instances, progress);
        Section section =
                new Section("Selection").add("Items", many.all().size()).addUnlessZero("Shapes", instances.size());
        for (Reference one :
                many.all().subList(0, Math.min(MAX_LISTED, many.all().size()))) {
            if (one instanceof Reference.ToParts parts) {
                section.addLink(
                        Names.of(Objects.requireNonNull(asset.shape(parts.path()))), Names.of(asset, parts), parts);
            }
        }
        return List.of(withTotals(section, totals), bounds(totals.bounds()));
    }

    private static Section withTotals(Section section, Totals totals) {
        return section.addUnlessZero("Triangles", totals.triangles())
                .addUnlessZero("Segments", totals.segments())
                .addUnlessZero("Points", totals.points())
                .add("Area", totals.triangles() == 0 ? "" : Words.number(totals.area()));
    }

    private static Section bounds(Bounds bounds) {
        Section section = new Section("World bounds");
        return bounds.isEmpty()
                ? section
                : section.add("Minimum", Names.vector(bounds.corner(0)))
                        .add("Maximum", Names.vector(bounds.corner(7)))
                        .add("Size", Names.vector(bounds.size()))
                        .add("Centre", Names.vector(bounds.center()));
    }

    /** The first few of a selection, which leave room for the properties below them. */
    static String sampled(int count, IntUnaryOperator number) {
        return listed(count, MAX_SAMPLED, number);
    }

    static String listed(int[] numbers) {
        return listed(numbers.length, i -> numbers[i]);
    }

    static String listed(int count, IntUnaryOperator number) {
        return listed(count, MAX_LISTED, number);
    }

    private static String listed(int count, int limit, IntUnaryOperator number) {
        String first = IntStream.range(0, Math.min(count, limit))
                .map(number)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        return count > limit ? first + " and " + Words.grouped(count - limit) + " more" : first;
    }

    /** Empty for a file that has gone. */
    static String size(Path file) {
        try {
            return Words.bytes(Files.size(file));
        } catch (IOException e) {
            return "";
        }
    }
}
