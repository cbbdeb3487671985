package scenelens.drawing.planar;

import scenelens.util.IntList;

/** Douglas and Peucker's simplification of a line. */
public final class Simplifier {
    /** Longer stretches are halved first, which bounds the method's quadratic worst case. */
    private static final int LONGEST = 2048;

    private Simplifier() {}

    /** The places of the points, the ends among them, that keep the line within its slack. */
    static IntList knots(Polyline line) {
        IntList kept = new IntList();
        kept.add(0);
        between(line, 0, line.last(), kept);
        kept.add(line.last());
        return kept;
    }

    /** From a point to the segment that runs from the origin to {@code dx}, {@code dy}. */
    public static double distanceSquared(double x, double y, double dx, double dy) {
        double length = dx * dx + dy * dy;
        double along = x * dx + y * dy;
        double share = along <= 0 ? 0 : along >= length ? 1 : along / length;
        return (x - share * dx) * (x - share * dx) + (y - share * dy) * (y - share * dy);
    }

    private static void between(Polyline line, int first, int last, IntList kept) {
        double x = line.xs[first];
        double y = line.ys[first];
        int furthest = -1;
        double most = 1;
        for (int i = first + 1; i < last; i++) {
            double excess = distanceSquared(line.xs[i] - x, line.ys[i] - y, line.xs[last] - x, line.ys[last] - y)
                    / (line.slacks[i] * line.slacks[i]);
            if (excess > most) {
                most = excess;
                furthest = i;
            }
        }
        if (furthest >= 0) {
            int split = last - first > LONGEST ? (first + last) >>> 1 : furthest;
            between(line, first, split, kept);
            kept.add(split);
            between(line, split, last, kept);
        }
    }
}
