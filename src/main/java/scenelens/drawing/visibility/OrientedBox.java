package scenelens.drawing.visibility;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A box in page space that is turned to lie along a direction. Page space has the page's x and y, and a depth under
 * which planes stay planes. The box's second axis lies in the page, so it bounds the box's picture too.
 */
final class OrientedBox {
    private final Vector3d[] axes;
    private final double[] middles = new double[3];
    private final double[] halves = new double[3];
    private final Vector3d center = new Vector3d();

    /** Around the first {@code count} points, given as x, y and depth, with a margin. */
    OrientedBox(Vector3dc along, double[] points, int count, double margin) {
        Vector3d across = new Vector3d(-along.y(), along.x(), 0);
        boolean turned = across.lengthSquared() > 1e-18 * along.lengthSquared();
        Vector3d first = turned ? along.normalize(new Vector3d()) : new Vector3d(1, 0, 0);
        Vector3d second = turned ? across.normalize() : new Vector3d(0, 1, 0);
        axes = new Vector3d[] {first, second, first.cross(second, new Vector3d())};
        for (int k = 0; k < 3; k++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int at = 0; at < 3 * count; at += 3) {
                double place = axes[k].dot(points[at], points[at + 1], points[at + 2]);
                low = place < low ? place : low;
                high = place > high ? place : high;
            }
            middles[k] = (low + high) / 2;
            halves[k] = (high - low) / 2 + margin;
            center.fma(middles[k], axes[k]);
        }
    }

    /** False only if the boxes lie apart, by the axes of both and the one across their lengths. */
    boolean overlaps(OrientedBox other) {
        for (int k = 2; k >= 0; k--) {
            if (separates(axes[k], other) || separates(other.axes[k], other)) {
                return false;
            }
        }
        return !separates(axes[0].cross(other.axes[0], new Vector3d()), other);
    }

    /** False only if the box lies beside or behind the segment. */
    boolean mayCover(double x0, double y0, double depth0, double x1, double y1, double depth1) {
        for (int k = 0; k < 3; k++) {
            double start = axes[k].dot(x0, y0, depth0) - middles[k];
            double end = axes[k].dot(x1, y1, depth1) - middles[k];
            if ((axes[k].z <= 0 && start > halves[k] && end > halves[k])
                    || (axes[k].z >= 0 && start < -halves[k] && end < -halves[k])) {
                return false;
            }
        }
        return true;
    }

    /** Whether the box's picture may hold a point of the page. */
    boolean mayHold(double x, double y) {
        return Math.abs(axes[1].x * x + axes[1].y * y - middles[1]) <= halves[1];
    }

    private boolean separates(Vector3d axis, OrientedBox other) {
        return Math.abs(axis.dot(center) - axis.dot(other.center)) > reach(axis) + other.reach(axis) + 1e-9;
    }

    private double reach(Vector3d axis) {
        return halves[0] * Math.abs(axis.dot(axes[0]))
                + halves[1] * Math.abs(axis.dot(axes[1]))
                + halves[2] * Math.abs(axis.dot(axes[2]));
    }
}
