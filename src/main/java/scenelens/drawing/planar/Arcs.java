package scenelens.drawing.planar;

import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Spline;

/** Fits circles by linear least squares (Kåsa, 1976), and judges them as they will be written, rounded to the grid. */
final class Arcs {
    /** A flatter arc than this radius over its length is left to a Bézier: renderers draw it badly. */
    private static final double FLATTEST = 8;

    private Arcs() {}

    /** An arc between the ends of the samples, or null if none fits. */
    static @Nullable Spline arc(Samples samples) {
        double endX = samples.endX();
        double endY = samples.endY();
        double half = Vector2d.length(endX, endY) / 2;
        if (half < 2) {
            return null;
        }
        // The centre lies on the chord's bisector, at an offset in which each sample's power is linear.
        double acrossX = -endY / 2 / half;
        double acrossY = endX / 2 / half;
        double weighted = 0;
        double squares = 0;
        double bulge = 0;
        for (int i = 0; i < samples.count; i++) {
            double x = samples.xs[i] - endX / 2;
            double y = samples.ys[i] - endY / 2;
            double side = x * acrossX + y * acrossY;
            weighted += side * (x * x + y * y - half * half);
            squares += 2 * side * side;
            bulge += side;
        }
        double offset = weighted / squares;
        double radius = Math.max(Math.ceil(half), Math.rint(Vector2d.length(half, offset)));
        if (!(radius < FLATTEST * samples.length)) {
            return null;
        }
        offset = Math.copySign(Math.sqrt(radius * radius - half * half), offset);
        boolean large = offset * bulge > 0;
        double turn = 2 * StrictMath.asin(half / radius);
        double length = radius * (large ? 2 * Math.PI - turn : turn);
        if (!fits(samples, endX / 2 + offset * acrossX, endY / 2 + offset * acrossY, radius, length)) {
            return null;
        }
        Spline.Builder arc = new Spline.Builder(samples.originX, samples.originY);
        arc.arc((int) radius, large, bulge < 0, samples.gridX(endX), samples.gridY(endY));
        return arc.build();
    }

    /** A whole circle that runs the same way round as the closed samples, or null if none fits. */
    static @Nullable Spline circle(Samples samples) {
        double xx = 0;
        double xy = 0;
        double yy = 0;
        double sumX = 0;
        double sumY = 0;
        Vector3d solution = new Vector3d();
        double area = 0;
        for (int i = 1; i < samples.count; i++) {
            double x = samples.xs[i];
            double y = samples.ys[i];
            xx += x * x;
            xy += x * y;
            yy += y * y;
            sumX += x;
            sumY += y;
            solution.add(x * (x * x + y * y), y * (x * x + y * y), x * x + y * y);
            area += samples.xs[i - 1] * y - samples.ys[i - 1] * x;
        }
        Matrix3d normal = new Matrix3d(xx, xy, sumX, xy, yy, sumY, sumX, sumY, samples.count - 1);
        normal.invert().transform(solution);
        double x = Math.rint(solution.x / 2);
        double y = Math.rint(solution.y / 2);
        double nearest = Double.POSITIVE_INFINITY;
        double farthest = 0;
        for (int i = 0; i < samples.count; i++) {
            double squared = Vector2d.distanceSquared(samples.xs[i], samples.ys[i], x, y);
            nearest = squared < nearest ? squared : nearest;
            farthest = squared > farthest ? squared : farthest;
        }
        double radius = Math.rint((Math.sqrt(nearest) + Math.sqrt(farthest)) / 2);
        if (!(radius >= 2) || !fits(samples, x, y, radius, 2 * Math.PI * radius)) {
            return null;
        }
        Spline.Builder circle = new Spline.Builder(samples.gridX(x - radius), samples.gridY(y));
        circle.arc((int) radius, false, area > 0, samples.gridX(x + radius), samples.gridY(y));
        circle.arc((int) radius, false, area > 0, samples.gridX(x - radius), samples.gridY(y));
        return circle.build();
    }

    /** Equal lengths show that the samples go along the arc once, and not along the rest of its circle. */
    private static boolean fits(Samples samples, double x, double y, double radius, double length) {
        for (int i = 0; i < samples.count; i++) {
            if (!(Math.abs(Vector2d.distance(samples.xs[i], samples.ys[i], x, y) - radius) <= samples.slacks[i])) {
                return false;
            }
        }
        return length < 1.02 * samples.length + 1 && length > 0.85 * samples.length;
    }
}
