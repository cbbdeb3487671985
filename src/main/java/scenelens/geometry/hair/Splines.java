package scenelens.geometry.hair;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;

/** Evaluates and converts the curves that strands' points stand for. Strands keep their numbers, and all their values follow. */
public final class Splines {
    private static final int STEPS = 4;

    /** A groom gets fewer steps than would take it beyond this. */
    private static final int MOST_POINTS = 4_000_000;

    private static final double MOST_UNEVEN = 3;

    private Splines() {}

    /** A new point as a sum of four neighbouring old ones. */
    private interface Stencil {
        /** Fills the weights, and returns the first neighbour's place in the strand. Places wrap round. */
        int at(int strand, int point, double[] weights);
    }

    public static boolean isPolyline(Hair hair) {
        return hair.basis() == Hair.Basis.LINEAR && !hair.isPeriodic();
    }

    /** The segments that take the place of one between control points, so that as many points stay within a budget. */
    public static int steps(long points, long budget) {
        return (int) Math.max(1, Math.min(STEPS, budget / Math.max(1, points)));
    }

    /** About how many segments {@link #flattened} gives. */
    public static long flatSegments(Hair hair) {
        return flatSegments(hair, steps(hair));
    }

    public static long flatSegments(Hair hair, int steps) {
        return (long) (hair.points().rows() - hair.strandCount()) * (hair.basis() == Hair.Basis.LINEAR ? 1 : steps);
    }

    /** Polylines whose points lie on the curves; the same hair if it is that. A strand that is too short for its basis stays. */
    public static Hair flattened(Hair given) {
        return inSteps(given, steps(given));
    }

    /** The same with that many {@link #steps}. */
    public static Hair inSteps(Hair given, int stepsPerSegment) {
        if (isPolyline(given)) {
            return given;
        }
        Hair hair =
                switch (given.basis()) {
                    case PINNED_B_SPLINE -> bSplines(given);
                    case PINNED_CATMULL_ROM ->
                        mirrored(given, Hair.Basis.CATMULL_ROM, strand -> given.size(strand) < 2);
                    default -> unrolled(given);
                };
        Hair.Basis basis = hair.basis();
        int stride = basis == Hair.Basis.BEZIER ? 3 : 1;
        int steps = stride * stepsPerSegment;
        IntUnaryOperator spans =
                strand -> basis == Hair.Basis.LINEAR || hair.size(strand) < 4 || (hair.size(strand) - 1) % stride != 0
                        ? 0
                        : (hair.size(strand) - 4) / stride + 1;
        return rebuilt(
                hair,
                Hair.Basis.LINEAR,
                strand -> spans.applyAsInt(strand) == 0 ? hair.size(strand) : spans.applyAsInt(strand) * steps + 1,
                (strand, point, weights) -> {
                    int span = Math.min(point / steps, spans.applyAsInt(strand) - 1);
                    if (span < 0) {
                        return copy(point, weights);
                    }
                    weigh(basis, (double) point / steps - span, weights);
                    return stride * span;
                });
    }

    /**
     * The control points of uniform cubic B-splines, at least four for a strand that has a segment. Polylines become
     * splines through their points, with a mirrored point beyond each end so that they reach their root and tip.
     */
    public static Hair bSplines(Hair given) {
        boolean interpolates = given.basis() == Hair.Basis.BEZIER
                || given.basis() == Hair.Basis.CATMULL_ROM
                || given.basis() == Hair.Basis.PINNED_CATMULL_ROM;
        Hair open = interpolates ? flattened(given) : unrolled(given);
        Hair hair = open.basis() == Hair.Basis.LINEAR
                ? open.mapArrays(
                        open.starts(), array -> array == open.points() ? controlPoints(open) : array, array -> array)
                : open;
        IntPredicate kept =
                strand -> hair.size(strand) < 2 || (hair.basis() == Hair.Basis.B_SPLINE && hair.size(strand) > 3);
        return mirrored(hair, Hair.Basis.B_SPLINE, kept);
    }

    private static Hair mirrored(Hair hair, Hair.Basis basis, IntPredicate kept) {
        return rebuilt(
                hair, basis, strand -> hair.size(strand) + (kept.test(strand) ? 0 : 2), (strand, point, weights) -> {
                    if (kept.test(strand) || (point > 0 && point <= hair.size(strand))) {
                        return copy(kept.test(strand) ? point : point - 1, weights);
                    }
                    set(weights, point == 0 ? 2 : -1, point == 0 ? -1 : 2, 0, 0);
                    return point == 0 ? 0 : point - 3;
                });
    }

    /**
     * Solves {@code c[i-1] + 4 c[i] + c[i+1] = 6 p[i]} between each root and tip, by Thomas's algorithm, so that curls keep
     * their size. A strand of very uneven segments would swing out, so its points serve as they are.
     */
    private static DataArray controlPoints(Hair hair) {
        DataArray points = hair.points();
        float[] values = new float[3 * points.rows()];
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            int root = hair.starts()[strand];
            int last = hair.size(strand) - 1;
            boolean even = IntStream.range(root + 1, root + last).allMatch(row -> {
                double ratio = Strands.segmentLength(points, row) / Strands.segmentLength(points, row - 1);
                return ratio >= 1 / MOST_UNEVEN && ratio <= MOST_UNEVEN;
            });
            double[] factors = new double[last + 1];
            double[] solved = new double[last + 1];
            for (int c = 0; c < 3; c++) {
                for (int i = 0; i <= last; i++) {
                    boolean free = even && i > 0 && i < last;
                    factors[i] = free ? 1 / (4 - factors[i - 1]) : 0;
                    solved[i] =
                            free ? (6 * points.get(root + i, c) - solved[i - 1]) * factors[i] : points.get(root + i, c);
                }
                for (int i = last; i >= 0; i--) {
                    solved[i] -= factors[i] == 0 ? 0 : factors[i] * solved[i + 1];
                    values[3 * (root + i) + c] = (float) solved[i];
                }
            }
        }
        return DataArray.of(points.name(), 3, values);
    }

    /** Periodic strands with their first points repeated at the end, unless the exporter has done that, as Maya does. */
    private static Hair unrolled(Hair hair) {
        if (!hair.isPeriodic()) {
            return hair;
        }
        int overlap = hair.basis() == Hair.Basis.B_SPLINE || hair.basis() == Hair.Basis.CATMULL_ROM ? 3 : 1;
        DataArray points = hair.points();
        return rebuilt(
                hair,
                hair.basis(),
                strand -> {
                    int size = hair.size(strand);
                    int root = hair.starts()[strand];
                    return size < 3 || (size > overlap && points.sameRow(root, points, root + size - overlap))
                            ? size
                            : size + overlap;
                },
                (strand, point, weights) -> copy(point, weights));
    }

    private static void weigh(Hair.Basis basis, double t, double[] weights) {
        double s = 1 - t;
        switch (basis) {
            case BEZIER -> set(weights, s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t);
            case CATMULL_ROM ->
                set(weights, -t * s * s / 2, 1 + t * t * (1.5 * t - 2.5), 1 + s * s * (1.5 * s - 2.5), -s * t * t / 2);
            default ->
                set(
                        weights,
                        s * s * s / 6,
                        2.0 / 3 + t * t * (t / 2 - 1),
                        2.0 / 3 + s * s * (s / 2 - 1),
                        t * t * t / 6);
        }
    }

    private static int copy(int point, double[] weights) {
        set(weights, 1, 0, 0, 0);
        return point;
    }

    private static void set(double[] weights, double a, double b, double c, double d) {
        weights[0] = a;
        weights[1] = b;
        weights[2] = c;
        weights[3] = d;
    }

    private static Hair rebuilt(Hair hair, Hair.Basis basis, IntUnaryOperator size, Stencil stencil) {
        int[] starts = new int[hair.starts().length];
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            starts[strand + 1] = Math.addExact(starts[strand], size.applyAsInt(strand));
        }
        return hair.mapArrays(starts, array -> blended(hair, array, starts, stencil), array -> array)
                .withBasis(basis)
                .withPeriodic(false);
    }

    private static DataArray blended(Hair hair, DataArray array, int[] starts, Stencil stencil) {
        int components = array.components();
        float[] values = new float[Math.multiplyExact(starts[starts.length - 1], components)];
        double[] weights = new double[4];
        // A negative weight may carry a radius or a colour below nothing.
        double least = array == hair.radii() || array == hair.colors() ? 0 : Double.NEGATIVE_INFINITY;
        for (int strand = 0, at = 0; strand < hair.strandCount(); strand++) {
            int root = hair.starts()[strand];
            int size = hair.size(strand);
            for (int point = 0; point < starts[strand + 1] - starts[strand]; point++) {
                int first = stencil.at(strand, point, weights) % size;
                for (int c = 0; c < components; c++) {
                    double sum = 0;
                    for (int k = 0; k < weights.length; k++) {
                        sum += weights[k] == 0 ? 0 : weights[k] * array.get(root + first + k, c);
                    }
                    values[at++] = (float) Math.max(least, sum);
                }
            }
        }
        return DataArray.of(array.name(), components, values).inSpace(array.colorSpace());
    }

    /** Those that {@link #flattened} takes. */
    public static int steps(Hair hair) {
        return steps(hair.points().rows(), MOST_POINTS);
    }
}
