package scenelens.format.usd.schema;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Blocks;
import scenelens.util.Words;

/**
 * A mesh's polygons, counter-clockwise.
 *
 * @param points each corner's point
 * @param turned whether the file has each face's corners the other way round
 * @param statedCorners how many indices the file has, which for a broken mesh is more than are used
 */
record Faces(PrimitiveSet set, int count, int[] points, boolean turned, int statedCorners) {
    static final String COUNTS = "faceVertexCounts";
    static final String INDICES = "faceVertexIndices";

    static Faces read(Values values, Report report) {
        int[] sizes = values.ints(COUNTS);
        int[] indices = values.ints(INDICES);
        int size = sizes.length > 0 ? sizes[0] : 0;
        boolean listed = (size == 3 || size == 4)
                && (long) size * sizes.length == indices.length
                && Blocks.within(sizes, size, size + 1);
        PrimitiveSet set = listed
                ? new PrimitiveSet.Range(size == 3 ? Mode.TRIANGLES : Mode.QUADS, 0, indices.length)
                : new PrimitiveSet.Runs(Mode.POLYGON, 0, starts(sizes, indices.length, COUNTS, INDICES, report));
        boolean turned = values.text("orientation", "").equals("leftHanded");
        Faces stated = new Faces(
                set,
                listed ? sizes.length : set.runCount(),
                set.length() == indices.length ? indices : Arrays.copyOf(indices, set.length()),
                turned,
                indices.length);
        return turned
                ? new Faces(set, stated.count, stated.perCorner(corner -> indices[corner]), true, indices.length)
                : stated;
    }

    /** Where each run begins, and at last where they end, for as many as fit into {@code total}. */
    static int[] starts(int[] sizes, int total, String name, String counted, Report report) {
        int[] starts = new int[sizes.length + 1];
        int fitting = 0;
        for (; fitting < sizes.length && sizes[fitting] >= 0 && sizes[fitting] <= total - starts[fitting]; fitting++) {
            starts[fitting + 1] = starts[fitting] + sizes[fitting];
        }
        if (fitting < sizes.length || (starts[fitting] < total && sizes.length > 0)) {
            report.add(
                    UsdSchemaRules.TOPOLOGY,
                    name,
                    name,
                    "." + name + " adds up to "
                            + Words.grouped(Arrays.stream(sizes).asLongStream().sum()) + ", but " + counted + " has "
                            + Words.count(total, "entry", "entries")
                            + ". Only what fits is shown, and renderers may show nothing.");
        }
        return fitting == sizes.length ? starts : Arrays.copyOf(starts, fitting + 1);
    }

    /** The same faces with the points as their vertices, if one list of indices can say that; else null. */
    @Nullable
    PrimitiveSet indexed() {
        return set.mode() == Mode.POLYGON ? null : new PrimitiveSet.Indexed(set.mode(), points, Integer.BYTES);
    }

    int start(int face) {
        return set.mode() == Mode.POLYGON
                ? set.runStart(face)
                : face * set.mode().listSize();
    }

    /** For each corner, what the file has for it. A turned face keeps its first corner. */
    int[] perCorner(IntUnaryOperator stated) {
        int[] rows = new int[points.length];
        for (int face = 0; face < count; face++) {
            int first = start(face);
            int end = start(face + 1);
            for (int corner = first; corner < end; corner++) {
                rows[corner] = stated.applyAsInt(turned && corner > first ? first + end - corner : corner);
            }
        }
        return rows;
    }
}
