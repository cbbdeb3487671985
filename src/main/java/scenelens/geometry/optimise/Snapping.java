package scenelens.geometry.optimise;

import java.util.BitSet;
import scenelens.scene.shape.DataArray;
import scenelens.util.Hashing;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * Moves each row of an array onto an earlier one within a tolerance. Rows that others have moved to stay put, so nothing
 * moves further than the tolerance, and few of them fit in one cell of the grid that finds them: the cost is linear.
 */
final class Snapping {
    private static final int NONE = LongIntMap.MISSING;

    private final DataArray array;
    private final double tolerance;
    private final int axes;
    /** The last row that stayed in each cell, and for each such row the one before it. */
    private final LongIntMap last = new LongIntMap();

    private final int[] before;

    private Snapping(DataArray array, double tolerance) {
        this.array = array;
        this.tolerance = tolerance;
        axes = Math.min(3, array.components());
        before = new int[array.rows()];
    }

    /** An array of the same length, in which only the {@code used} rows move or attract. */
    static DataArray apply(DataArray array, BitSet used, double tolerance, Progress progress) {
        Snapping snapping = new Snapping(array, tolerance);
        BitSet nonFinite = array.nonFiniteRows();
        int[] targets = new int[array.rows()];
        for (int row = 0; row < targets.length; row++) {
            if (row % 4096 == 0) {
                progress.checkCancelled();
            }
            targets[row] = used.get(row) && !nonFinite.get(row) ? snapping.target(row) : row;
        }
        return array.select(targets);
    }

    /** A cell is twice the tolerance wide, so the corners of the box about a row lie in all the cells that matter. */
    private int target(int row) {
        for (int corner = 0; corner < 1 << axes; corner++) {
            for (int other = last.get(cell(row, corner, tolerance)); other != NONE; other = before[other]) {
                if (isNear(row, other)) {
                    return other;
                }
            }
        }
        long cell = cell(row, 0, 0);
        before[row] = last.get(cell);
        last.put(cell, row);
        return row;
    }

    private long cell(int row, int corner, double reach) {
        long hash = 0;
        for (int axis = 0; axis < axes; axis++) {
            double value = array.get(row, axis) + ((corner >> axis & 1) == 0 ? -reach : reach);
            double cell = Math.floor(value / (2 * tolerance));
            hash = Hashing.mix(hash ^ Double.doubleToLongBits((Double.isFinite(cell) ? cell : value) + 0.0));
        }
        return hash;
    }

    private boolean isNear(int a, int b) {
        double squared = 0;
        for (int c = 0; c < array.components(); c++) {
            double step = (array.get(a, c) - array.get(b, c)) / tolerance;
            squared += step * step;
        }
        return squared <= 1;
    }
}
