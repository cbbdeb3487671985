package scenelens.check.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/**
 * What one mesh or groom is to a renderer, wherever it is placed.
 *
 * @param vertexBytes with four bytes for each number
 * @param buffers arrays that are uploaded as they are, and so only once if another mesh has the same; else empty
 * @param batches what is drawn in one call: the faces, the segments or the points that name one material
 */
record Upload(long vertices, long vertexBytes, long indexBytes, List<DataArray> buffers, List<Batch> batches) {
    private static final int MOST_SHORT_INDICES = 1 << 16;

    /** {@code material} is the index that primitives name, or -1. */
    record Batch(int material, long triangles) {}

    static Upload of(Shape shape, Progress progress) {
        return shape.match(mesh -> of(mesh, progress), Upload::of, volume -> new Upload(0, 0, 0, List.of(), List.of()));
    }

    long triangles() {
        return batches.stream().mapToLong(Batch::triangles).sum();
    }

    private static Upload of(Hair hair) {
        List<DataArray> arrays = Stream.of(hair.points(), hair.radii(), hair.colors())
                .filter(Objects::nonNull)
                .toList();
        return of(hair.points().rows(), arrays, 0, true, List.of(new Batch(-1, 0)));
    }

    private static Upload of(Mesh mesh, Progress progress) {
        int vertices = UploadedVertices.of(mesh, progress);
        List<DataArray> arrays = mesh.attributes().stream()
                .filter(UploadedVertices::varies)
                .map(Attribute::array)
                .toList();
        boolean asStored = UploadedVertices.isAsStored(mesh);
        long indexBytes = asStored
                ? mesh.sets().stream()
                        .mapToLong(set -> set instanceof PrimitiveSet.Indexed indexed
                                ? (long) set.length() * indexed.indexBytes()
                                : 0)
                        .sum()
                : listIndices(mesh) * (vertices > MOST_SHORT_INDICES ? Integer.BYTES : Short.BYTES);
        return of(vertices, arrays, indexBytes, asStored, batches(mesh));
    }

    private static Upload of(
            int vertices, List<DataArray> arrays, long indexBytes, boolean asStored, List<Batch> batches) {
        long numbers = arrays.stream().mapToLong(DataArray::components).sum();
        return new Upload(
                vertices, vertices * numbers * Float.BYTES, indexBytes, asStored ? arrays : List.of(), batches);
    }

    private static long listIndices(Mesh mesh) {
        return 3 * triangles(mesh.faces(), 0, mesh.faces().count())
                + mesh.segments().cornerCount();
    }

    private static long triangles(Elements faces, int from, int to) {
        return (long) faces.start(to) - faces.start(from) - 2L * (to - from);
    }

    private static List<Batch> batches(Mesh mesh) {
        List<Batch> batches = new ArrayList<>(1);
        IntRuns runs = mesh.materials();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            if (elements.count() == 0) {
                continue;
            }
            Map<Integer, Long> byMaterial = new TreeMap<>();
            for (int run = 0; run < runs.runCount(); run++) {
                int from = elements.firstOfPrimitive(runs.runStart(run));
                int to = run + 1 < runs.runCount()
                        ? elements.firstOfPrimitive(runs.runStart(run + 1))
                        : elements.count();
                if (to > from) {
                    byMaterial.merge(
                            runs.runValue(run),
                            kind == Elements.Kind.FACE ? triangles(elements, from, to) : 0,
                            Long::sum);
                }
            }
            byMaterial.forEach((material, triangles) -> batches.add(new Batch(material, triangles)));
        }
        return batches;
    }
}
