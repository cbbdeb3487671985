package scenelens.volume;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/** The lines along which a slice has given values, by marching squares. Neighbouring segments share their vertex. */
public final class Contours {
    private final Slice slice;
    private final FloatList positions = new FloatList();
    private final IntList segments = new IntList();

    private Contours(Slice slice) {
        this.slice = slice;
    }

    /** A mesh of lines in the volume's space. */
    public static Mesh of(Slice slice, double[] levels, Progress progress) {
        Contours contours = new Contours(slice);
        for (int i = 0; i < levels.length; i++) {
            progress.step(i, levels.length);
            contours.trace(levels[i]);
        }
        DataArray positions = DataArray.of("positions", 3, contours.positions.toArray());
        return new Mesh(
                slice.field().name(),
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, positions, null)),
                List.of(PrimitiveSet.Indexed.narrowest(Mode.LINES, contours.segments.toArray())));
    }

    /** {@code count} values that divide the slice's finite range evenly, each in the middle of its share. */
    public static double[] evenLevels(ValueRange range, int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> range.at((i + 0.5) / count))
                .toArray();
    }

    private void trace(double level) {
        LongIntMap vertexOfEdge = new LongIntMap();
        int[] crossed = new int[4];
        for (int row = 0; row + 1 < slice.rows(); row++) {
            for (int column = 0; column + 1 < slice.columns(); column++) {
                double first = slice.value(column, row);
                double sum = first
                        + slice.value(column + 1, row)
                        + slice.value(column, row + 1)
                        + slice.value(column + 1, row + 1);
                if (!Double.isFinite(sum)) {
                    continue;
                }
                // Bottom, right, top and left.
                int count = 0;
                for (int side = 0; side < 4; side++) {
                    int vertex = crossing(
                            column + (side == 1 ? 1 : 0), row + (side == 2 ? 1 : 0), side % 2, level, vertexOfEdge);
                    if (vertex >= 0) {
                        crossed[count++] = vertex;
                    }
                }
                // At a saddle, the middle decides which corners are joined.
                int turn = count == 4 && (sum / 4 > level) != (first > level) ? 1 : 0;
                for (int i = 0; i < count; i++) {
                    segments.add(crossed[(i + turn) % count]);
                }
            }
        }
    }

    /** The vertex on the edge from a point to the next column, or to the next row if {@code up} is 1; or -1. */
    private int crossing(int column, int row, int up, double level, LongIntMap vertexOfEdge) {
        double from = slice.value(column, row);
        double to = slice.value(column + 1 - up, row + up);
        if (from > level == to > level) {
            return -1;
        }
        int next = positions.size() / 3;
        int vertex = vertexOfEdge.putIfAbsent(LongIntMap.pair(row, 2 * column + up), next);
        if (vertex == next) {
            double t = (level - from) / (to - from);
            Vector3d point = slice.worldAt(column + t * (1 - up), row + t * up);
            positions.add((float) point.x, (float) point.y, (float) point.z);
        }
        return vertex;
    }
}
