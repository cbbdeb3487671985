package scenelens.drawing.planar;

import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Spline;
import scenelens.util.IntList;

/**
 * Turns a polyline into few lines, arcs and Béziers that stay within its slack. The line is simplified first. From each
 * knot that is left, the curve that spans the most knots without passing a corner takes their place.
 */
final class CurveFitter {
    /** The cosine of the sharpest turn that a curve may smooth over. */
    private static final double CORNER = 0.45;

    private static final int MOST_KNOTS = 96;

    private final Polyline line;
    private final IntList knots;
    private final Spline.Builder out;
    private final Samples samples = new Samples();

    private CurveFitter(Polyline line) {
        this.line = line;
        knots = Simplifier.knots(line);
        out = new Spline.Builder(line.xs[0], line.ys[0]);
    }

    /** The spline has the polyline's ends. */
    static Spline fit(Polyline line, boolean curves) {
        CurveFitter fitter = new CurveFitter(line);
        int last = fitter.knots.size() - 1;
        for (int knot = 0; knot < last; ) {
            knot = curves && knot + 1 < last ? fitter.longest(knot) : fitter.straight(knot);
        }
        return fitter.out.build();
    }

    /** The same for a loop that meets no other line, and so may start anywhere and be one circle. */
    static Spline fitLoop(Polyline loop, boolean curves) {
        Spline circle = curves && loop.last() >= 8 ? Arcs.circle(new Samples().of(loop, 0, loop.last())) : null;
        return circle != null ? circle : fit(loop, curves);
    }

    private int straight(int knot) {
        out.line(line.xs[knots.get(knot + 1)], line.ys[knots.get(knot + 1)]);
        return knot + 1;
    }

    /** Doubles the span until no curve fits, and then bisects. */
    private int longest(int knot) {
        int fails = knot + 2;
        while (fails < knots.size() && fails - knot <= MOST_KNOTS && !isCorner(fails - 1)) {
            fails++;
        }
        Spline best = null;
        int fits = knot + 1;
        boolean growing = true;
        while (fits + 1 < fails) {
            int end = growing ? Math.min(fails - 1, knot + Math.max(3, 2 * (fits - knot))) : (fits + fails) >>> 1;
            Spline curve = curve(knot, end);
            if (curve == null) {
                fails = end;
                growing = false;
            } else {
                fits = end;
                best = curve;
            }
        }
        if (best == null) {
            return straight(knot);
        }
        best.visit(out);
        return fits;
    }

    private @Nullable Spline curve(int firstKnot, int lastKnot) {
        int from = knots.get(firstKnot);
        int to = knots.get(lastKnot);
        // Two straight edges that the model has are not an arc.
        if (to - from < 3) {
            return null;
        }
        Spline arc = Arcs.arc(samples.of(line, from, to));
        return arc != null || lastKnot - firstKnot < 3 ? arc : Beziers.cubic(samples);
    }

    private boolean isCorner(int knot) {
        int before = knots.get(knot - 1);
        int at = knots.get(knot);
        int after = knots.get(knot + 1);
        double dot = (double) (line.xs[at] - line.xs[before]) * (line.xs[after] - line.xs[at])
                + (double) (line.ys[at] - line.ys[before]) * (line.ys[after] - line.ys[at]);
        return dot < CORNER * line.distance(before, at) * line.distance(at, after);
    }
}
