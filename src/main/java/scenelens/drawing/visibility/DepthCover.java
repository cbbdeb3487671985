package scenelens.drawing.visibility;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * A coarse depth buffer that errs on the safe side: a cell has a depth only if one surface is opaque all over it. It
 * stands in for the solid parts of textures with holes, which hide nothing as triangles, so that the layers of foliage
 * behind the first few cost nothing.
 */
public final class DepthCover {
    private static final double SMALLEST_CELL = 1;
    private static final double MOST_CELLS = 1 << 21;

    /** The side of a cell in pixels. */
    public final double cell;

    private final int columns;
    private final int rows;

    /** The bits of positive floats, which order as the floats do. */
    private final AtomicIntegerArray depths;

    public DepthCover(double width, double height) {
        cell = Math.max(SMALLEST_CELL, Math.sqrt(width * height / MOST_CELLS));
        columns = (int) (width / cell) + 1;
        rows = (int) (height / cell) + 1;
        int[] far = new int[columns * rows];
        Arrays.fill(far, Float.floatToIntBits(Float.POSITIVE_INFINITY));
        depths = new AtomicIntegerArray(far);
    }

    /** Notes that all of a cell is covered from a depth on. Safe on any thread. */
    public void cover(int column, int row, double depth) {
        if (column >= 0 && column < columns && row >= 0 && row < rows && depth > 0) {
            depths.accumulateAndGet(
                    row * columns + column, Float.floatToIntBits(Math.nextUp((float) depth)), Math::min);
        }
    }

    /** Whether the box between two points of the page is covered at this depth. */
    public boolean hides(double x0, double y0, double x1, double y1, double depth) {
        int lastColumn = (int) Math.min(columns - 1, Math.max(x0, x1) / cell);
        int lastRow = (int) Math.min(rows - 1, Math.max(y0, y1) / cell);
        boolean any = false;
        for (int row = (int) Math.max(0, Math.min(y0, y1) / cell); row <= lastRow; row++) {
            for (int column = (int) Math.max(0, Math.min(x0, x1) / cell); column <= lastColumn; column++) {
                if (Float.intBitsToFloat(depths.get(row * columns + column)) >= depth) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }
}
