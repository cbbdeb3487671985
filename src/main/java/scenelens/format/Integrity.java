package scenelens.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Blocks;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** The findings that every reading gives, whatever the format: indices out of range and numbers that are not finite. */
final class Integrity {
    static final List<Rule> RULES = List.of(
            MeshRules.INDEX_OUT_OF_RANGE,
            MeshRules.ATTRIBUTE_INDEX_OUT_OF_RANGE,
            MeshRules.NON_FINITE,
            FileRules.EMPTY);

    private Integrity() {}

    /** The asset with these findings and the {@code others}, by severity. */
    static Asset addTo(Asset asset, Stream<Finding> others, Progress progress) {
        return asset.withFindings(Stream.concat(others, findings(asset, progress).stream())
                .sorted(Comparator.comparing(Finding::severity))
                .toList());
    }

    private static List<Finding> findings(Asset asset, Progress progress) {
        List<Mesh> meshes = asset.meshes();
        // Only a faulty mesh needs its path.
        Lazy<Map<Shape, ShapePath>> paths = new Lazy<>();
        Function<Mesh, ShapePath> pathOf = mesh -> Objects.requireNonNull(paths.get(() ->
                        asset.firstInstances().stream().collect(Collectors.toMap(Instance::shape, Instance::path)))
                .get(mesh));
        List<Finding> found = new ArrayList<>();
        Parallel.map(asset.arrays().size(), quiet(progress), array -> nonFinite(asset, array))
                .forEach(found::addAll);
        Parallel.map(meshes.size(), quiet(progress), i -> indices(meshes.get(i), pathOf))
                .forEach(found::addAll);
        Map<Rule, List<Finding>> byRule =
                found.stream().collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.toList()));
        List<Finding> folded = new ArrayList<>(
                byRule.values().stream().map(all -> fold(asset, all)).toList());
        if (asset.shapes().isEmpty()
                && asset.root().distinctNodes().stream()
                        .allMatch(node -> node.externalFiles().isEmpty()
                                && (node.rigging() == null || !node.rigging().isJoint()))) {
            folded.add(Finding.of(FileRules.EMPTY, 1, "The file holds no faces, lines, points, strands or grids."));
        }
        return folded;
    }

    private static Progress quiet(Progress progress) {
        return progress.part(1, 1);
    }

    private static Finding fold(Asset asset, List<Finding> all) {
        Finding first = all.get(0);
        List<Reference> subjects =
                all.stream().map(Finding::subject).filter(Objects::nonNull).toList();
        long line = asset.source().line(subjects.get(0));
        return Finding.of(first.rule(), all.stream().mapToLong(Finding::count).sum(), first.message())
                .at(line > 0 ? Location.atLine(asset.file(), line) : null)
                .about(Reference.oneOrMany(subjects));
    }

    private static List<Finding> nonFinite(Asset asset, int index) {
        DataArray array = asset.arrays().get(index);
        if (array.nonFiniteRows().isEmpty()) {
            return List.of();
        }
        int[] rows = array.nonFiniteRows().stream().toArray();
        String message = "Row " + rows[0] + " of " + Words.quoted(array.name())
                + " holds NaN or infinity. Look for collapsed faces or a zero scale before exporting.";
        return List.of(Finding.of(MeshRules.NON_FINITE, rows.length, message).about(Reference.rows(index, rows)));
    }

    private static List<Finding> indices(Mesh mesh, Function<Mesh, ShapePath> pathOf) {
        List<Finding> found = new ArrayList<>();
        BitSet primitives = Undrawable.of(mesh).brokenPrimitives();
        if (!primitives.isEmpty()) {
            int[] broken = primitives.stream().toArray();
            String message = "Primitive " + broken[0] + " of " + name(mesh) + " names a position outside the "
                    + Words.grouped(mesh.positions().array().rows())
                    + " that exist, and is left out. The file may be cut short; export it again.";
            found.add(Finding.of(MeshRules.INDEX_OUT_OF_RANGE, broken.length, message)
                    .about(Reference.parts(pathOf.apply(mesh), Reference.Domain.PRIMITIVE, broken)));
        }
        BitSet vertices = new BitSet();
        String first = "";
        for (Attribute attribute : mesh.attributes()) {
            if ((attribute.indices() != mesh.positions().indices()
                            || attribute.array().rows()
                                    < mesh.positions().array().rows())
                    && markOutOfRange(attribute, vertices)
                    && first.isEmpty()) {
                first = attribute.label() + " indices of " + name(mesh) + " point outside the "
                        + Words.count(attribute.array().rows(), "row") + " of their array";
            }
        }
        if (!first.isEmpty()) {
            found.add(Finding.of(
                            MeshRules.ATTRIBUTE_INDEX_OUT_OF_RANGE,
                            vertices.cardinality(),
                            first + ", and count as absent. Export the file again.")
                    .about(Reference.parts(
                            pathOf.apply(mesh),
                            Reference.Domain.VERTEX,
                            vertices.stream().toArray())));
        }
        return found;
    }

    private static String name(Mesh mesh) {
        return mesh.name().isEmpty() ? "an unnamed mesh" : Words.quoted(mesh.name());
    }

    private static boolean markOutOfRange(Attribute attribute, BitSet entries) {
        int[] indices = attribute.indices();
        int rows = attribute.array().rows();
        if (indices == null || Blocks.within(indices, Attribute.ABSENT, rows)) {
            return false;
        }
        for (int k = 0; k < indices.length; k++) {
            if (indices[k] >= rows || indices[k] < Attribute.ABSENT) {
                entries.set(k);
            }
        }
        return true;
    }
}
