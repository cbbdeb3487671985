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
    private static final Elements.Kind[] KINDS = Elements.Kind.values();
    private static final int MOST_SHORT_INDICES = 1 << 16;

    /** {@code material} is the index that primitives name, or -1. */
    record Batch(int material, long triangles) {}

    static Upload of(Shape shape, Progress progress) {
        return shape.match(mesh -> of(mesh, progress), Upload::of, volume -> new Upload(0, 0, 0, List.of(), List.of()));
    }

    long triangles() {
        long sum = 0;
        for (Batch batch : batches) {
            sum += batch.triangles;
        }
        return sum;
    }

    private static Upload of(Hair hair) {
        List<DataArray> arrays = Stream.of(hair.points(), hair.radii(), hair.colors())
                .filter(Objects::nonNull)
                .toList();
        return of(hair.points().rows(), arrays, 0, true, List.of(new Batch(-1, 0)));
    }

    /** Runs for each of perhaps 100,000 small meshes, where streams would cost more than the work. */
    private static Upload of(Mesh mesh, Progress progress) {
        List<DataArray> arrays = new ArrayList<>();
        for (Attribute attribute : mesh.attributes()) {
            if (UploadedVertices.varies(attribute)) {
                arrays.add(attribute.array());
            }
        }
        long storedIndexBytes = 0;
        for (PrimitiveSet set : mesh.sets()) {
            storedIndexBytes +=
                    set instanceof PrimitiveSet.Indexed indexed ? (long) set.length() * indexed.indexBytes() : 0;
        }
        List<Elements> drawn = new ArrayList<>(1);
        List<Batch> batches = new ArrayList<>(1);
        long listIndices = 0;
        for (Elements.Kind kind : KINDS) {
            Elements elements = mesh.elements(kind);
            if (elements.count() == 0) {
                continue;
            }
            drawn.add(elements);
            addBatches(mesh.materials(), elements, kind, batches);
            listIndices += switch (kind) {
                case FACE -> 3 * triangles(elements, 0, elements.count());
                case SEGMENT -> elements.cornerCount();
                case POINT -> 0;
            };
        }
        if (UploadedVertices.isAsStored(mesh)) {
            return of(mesh.positions().length(), arrays, storedIndexBytes, true, batches);
        }
        int vertices = UploadedVertices.of(mesh, drawn, progress);
        return of(
                vertices,
                arrays,
                listIndices * (vertices > MOST_SHORT_INDICES ? Integer.BYTES : Short.BYTES),
                false,
                batches);
    }

    private static Upload of(
            int vertices, List<DataArray> arrays, long indexBytes, boolean asStored, List<Batch> batches) {
        long numbers = 0;
        for (DataArray array : arrays) {
            numbers += array.components();
        }
        return new Upload(
                vertices, vertices * numbers * Float.BYTES, indexBytes, asStored ? arrays : List.of(), batches);
    }

    private static long triangles(Elements faces, int from, int to) {
        return (long) faces.start(to) - faces.start(from) - 2L * (to - from);
    }

    private static void addBatches(IntRuns materials, Elements elements, Elements.Kind kind, List<Batch> batches) {
        Map<Integer, Long> byMaterial = new TreeMap<>();
        for (int run = 0; run < materials.runCount(); run++) {
            int from = elements.firstOfPrimitive(materials.runStart(run));
            int to = run + 1 < materials.runCount()
                    ? elements.firstOfPrimitive(materials.runStart(run + 1))
                    : elements.count();
            if (to > from) {
                byMaterial.merge(
                        materials.runValue(run),
                        kind == Elements.Kind.FACE ? triangles(elements, from, to) : 0,
                        Long::sum);
            }
        }
        byMaterial.forEach((material, triangles) -> batches.add(new Batch(material, triangles)));
    }
}
