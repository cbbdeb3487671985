package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.stream.IntStream;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;

/**
 * Curves as USD and Alembic list them, and the strands that they become, which are those with any point. A
 * <b>varying</b> value belongs to the end of a curve's piece, and not to a control point.
 */
public final class CurveLayout {
    private final int[] starts;
    private final int[] varyingStarts;
    private final Hair.Basis basis;

    /**
     * @param starts each curve's first point, and the number of points at the end
     * @param piecePerPoint whether a cubic curve is periodic or pinned, and so has a varying value for each point
     */
    public CurveLayout(int[] starts, Hair.Basis basis, boolean piecePerPoint) {
        this.starts = starts;
        this.basis = basis;
        varyingStarts = new int[starts.length];
        for (int curve = 0; curve + 1 < starts.length; curve++) {
            int size = starts[curve + 1] - starts[curve];
            varyingStarts[curve + 1] = varyingStarts[curve]
                    + (basis == Hair.Basis.BEZIER
                            ? (size + 2) / 3
                            : piecePerPoint || basis == Hair.Basis.LINEAR
                                    ? size
                                    : Math.max(Math.min(size, 1), size - 2));
        }
    }

    public static DataArray radii(DataArray widths) {
        float[] radii = new float[widths.rows()];
        for (int row = 0; row < radii.length; row++) {
            radii[row] = (float) widths.get(row, 0) / 2;
        }
        return DataArray.of("radii", 1, radii);
    }

    int pointCount() {
        return starts[starts.length - 1];
    }

    public int varyingCount() {
        return varyingStarts[starts.length - 1];
    }

    /** The curve of each strand. */
    int[] curves() {
        return IntStream.range(0, starts.length - 1)
                .filter(curve -> starts[curve + 1] > starts[curve])
                .toArray();
    }

    /** As {@link Hair#starts}. */
    public int[] strandStarts() {
        return IntStream.range(0, starts.length)
                .filter(at -> at == 0 || starts[at] > starts[at - 1])
                .map(at -> starts[at])
                .toArray();
    }

    int[] curveOfEachPoint() {
        int[] curves = new int[pointCount()];
        for (int curve = 0; curve + 1 < starts.length; curve++) {
            Arrays.fill(curves, starts[curve], starts[curve + 1], curve);
        }
        return curves;
    }

    /** The varying value that lies nearest to each point. */
    int[] varyingOfEachPoint() {
        int[] entries = new int[pointCount()];
        for (int curve = 0; curve + 1 < starts.length; curve++) {
            int size = starts[curve + 1] - starts[curve];
            int varying = varyingStarts[curve + 1] - varyingStarts[curve];
            for (int i = 0; i < size; i++) {
                int piece = varying == size ? i : basis == Hair.Basis.BEZIER ? (i + 1) / 3 : i - 1;
                entries[starts[curve] + i] = varyingStarts[curve] + Math.max(0, Math.min(piece, varying - 1));
            }
        }
        return entries;
    }
}
