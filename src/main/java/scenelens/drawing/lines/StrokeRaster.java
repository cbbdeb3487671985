package scenelens.drawing.lines;

import scenelens.drawing.planar.Simplifier;
import scenelens.util.IntList;

/** A grid of samples over the page, by which strokes find the others that they overlap. */
final class StrokeRaster {
    private static final double FINEST = 0.5;
    private static final double MOST_SAMPLES = 1 << 22;

    /** The distance between samples in pixels. */
    final double cell;

    private final int columns;
    private final int rows;

    /** The samples that {@link #find} found. */
    final IntList found = new IntList();

    /** {@code thinnest} is the least width of a stroke: wide ones need few samples. */
    StrokeRaster(double width, double height, double thinnest) {
        cell = Math.max(Math.max(FINEST, thinnest / 6), Math.sqrt(width * height / MOST_SAMPLES));
        columns = (int) (width / cell) + 1;
        rows = (int) (height / cell) + 1;
    }

    int size() {
        return columns * rows;
    }

    /** The sample nearest to a point. */
    int at(double x, double y) {
        int row = (int) Math.max(0, Math.min(rows - 1, Math.rint(y / cell)));
        return row * columns + (int) Math.max(0, Math.min(columns - 1, Math.rint(x / cell)));
    }

    /** Finds the samples within a radius of a short segment. */
    void find(double x0, double y0, double x1, double y1, double radius) {
        found.truncate(0);
        double dx = x1 - x0;
        double dy = y1 - y0;
        double reach =
                Math.abs(dy) < 1e-9 ? Double.POSITIVE_INFINITY : radius * Math.sqrt(dx * dx + dy * dy) / Math.abs(dy);
        int lastRow = (int) Math.min(rows - 1, (Math.max(y0, y1) + radius) / cell);
        for (int row = (int) Math.max(0, Math.ceil((Math.min(y0, y1) - radius) / cell)); row <= lastRow; row++) {
            double y = row * cell - y0;
            double middle = Math.abs(dy) < 1e-9 ? 0 : y * dx / dy;
            int last = (int) Math.min(columns - 1, (x0 + Math.min(Math.max(0, dx) + radius, middle + reach)) / cell);
            for (int column = (int)
                            Math.max(0, Math.ceil((x0 + Math.max(Math.min(0, dx) - radius, middle - reach)) / cell));
                    column <= last;
                    column++) {
                if (Simplifier.distanceSquared(column * cell - x0, y, dx, dy) <= radius * radius) {
                    found.add(row * columns + column);
                }
            }
        }
    }
}
