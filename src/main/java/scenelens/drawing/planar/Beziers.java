package scenelens.drawing.planar;

import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Spline;

/**
 * Fits one cubic Bézier between the ends of some samples: least squares for the two handles, in turn with a Newton step
 * for each sample's parameter (Schneider, "An Algorithm for Automatically Fitting Digitized Curves", 1990).
 */
final class Beziers {
    private static final int ROUNDS = 8;

    /** A fit that misses by this many slacks, over the number of rounds so far, will not recover. */
    private static final double HOPELESS = 14;

    private final Samples samples;
    private final double[] parameters;
    private double x1;
    private double y1;
    private double x2;
    private double y2;

    private Beziers(Samples samples) {
        this.samples = samples;
        parameters = samples.shares;
    }

    /** Null if none fits. */
    static @Nullable Spline cubic(Samples samples) {
        Beziers fit = new Beziers(samples);
        for (int round = 1; round <= ROUNDS; round++) {
            fit.placeHandles();
            double miss = fit.slide();
            if (miss <= 1) {
                return fit.isTame() ? fit.spline() : null;
            } else if (!(miss < HOPELESS / round + 1)) {
                return null;
            }
        }
        return null;
    }

    private void placeHandles() {
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double ax = 0;
        double ay = 0;
        double bx = 0;
        double by = 0;
        for (int i = 1; i < samples.count - 1; i++) {
            double t = parameters[i];
            double weight = 1 / samples.slacks[i];
            double a = 3 * (1 - t) * (1 - t) * t * weight;
            double b = 3 * (1 - t) * t * t * weight;
            double x = (samples.xs[i] - t * t * t * samples.endX()) * weight;
            double y = (samples.ys[i] - t * t * t * samples.endY()) * weight;
            aa += a * a;
            ab += a * b;
            bb += b * b;
            ax += a * x;
            ay += a * y;
            bx += b * x;
            by += b * y;
        }
        double determinant = aa * bb - ab * ab;
        x1 = Math.rint((ax * bb - bx * ab) / determinant);
        y1 = Math.rint((ay * bb - by * ab) / determinant);
        x2 = Math.rint((bx * aa - ax * ab) / determinant);
        y2 = Math.rint((by * aa - ay * ab) / determinant);
    }

    /** Moves each parameter towards its sample, and returns the greatest distance in slacks. */
    private double slide() {
        double worst = 0;
        for (int i = 1; i < samples.count - 1; i++) {
            double t = parameters[i];
            double dx = slope(t, x1, x2, samples.endX());
            double dy = slope(t, y1, y2, samples.endY());
            t -= ((x(t) - samples.xs[i]) * dx + (y(t) - samples.ys[i]) * dy) / (dx * dx + dy * dy + 1e-9);
            t = t < 0 ? 0 : t > 1 ? 1 : t;
            parameters[i] = t;
            double miss = Vector2d.distanceSquared(x(t), y(t), samples.xs[i], samples.ys[i])
                    / (samples.slacks[i] * samples.slacks[i]);
            worst = miss <= worst ? worst : miss;
        }
        return Math.sqrt(worst);
    }

    /** Whether the curve also keeps to the polyline between the samples. */
    private boolean isTame() {
        for (int i = 1; i < samples.count; i++) {
            double t = (parameters[i - 1] + parameters[i]) / 2;
            double slack = Math.max(samples.slacks[i - 1], samples.slacks[i]);
            double miss = Simplifier.distanceSquared(
                    x(t) - samples.xs[i - 1],
                    y(t) - samples.ys[i - 1],
                    samples.xs[i] - samples.xs[i - 1],
                    samples.ys[i] - samples.ys[i - 1]);
            if (!(miss <= slack * slack)) {
                return false;
            }
        }
        return true;
    }

    private Spline spline() {
        Spline.Builder curve = new Spline.Builder(samples.originX, samples.originY);
        curve.cubic(
                samples.gridX(x1),
                samples.gridY(y1),
                samples.gridX(x2),
                samples.gridY(y2),
                samples.gridX(samples.endX()),
                samples.gridY(samples.endY()));
        return curve.build();
    }

    private double x(double t) {
        return t * (3 * (1 - t) * ((1 - t) * x1 + t * x2) + t * t * samples.endX());
    }

    private double y(double t) {
        return t * (3 * (1 - t) * ((1 - t) * y1 + t * y2) + t * t * samples.endY());
    }

    private static double slope(double t, double first, double second, double end) {
        return 3 * ((1 - t) * (1 - t) * first + 2 * (1 - t) * t * (second - first) + t * t * (end - second));
    }
}
