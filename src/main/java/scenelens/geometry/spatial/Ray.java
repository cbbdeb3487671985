package scenelens.geometry.spatial;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The points {@code origin + t * direction} for t from {@code near} to {@code far}, and a cone around them within
 * which lines and points count as hit.
 *
 * @param direction of unit length in world space, so that t is a distance there
 * @param radius the cone's radius at the origin
 * @param spread what the radius grows by per unit of t
 */
public record Ray(Vector3dc origin, Vector3dc direction, double near, double far, double radius, double spread) {
    /** Rounding must not let a ray slip between two triangles that share an edge. */
    private static final double EDGE_SLACK = 1e-9;

    /** A ray without width or end. */
    public static Ray of(Vector3dc origin, Vector3dc direction) {
        return new Ray(origin, direction, 0, Double.POSITIVE_INFINITY, 0, 0);
    }

    public Vector3d at(double t) {
        return origin.fma(t, direction, new Vector3d());
    }

    /** The cone's radius at t. */
    public double reach(double t) {
        return radius + spread * t;
    }

    /** The part of this ray that also lies between two values of t. */
    public Ray between(double from, double to) {
        return new Ray(origin, direction, Math.max(near, from), Math.min(far, to), radius, spread);
    }

    public Ray thin() {
        return new Ray(origin, direction, near, far, 0, 0);
    }

    /** This ray in another space, with the same t at each point and a cone that is at least as wide. */
    public Ray transformed(Matrix4dc transform) {
        double stretch = radius == 0 && spread == 0
                ? 0
                : transform.getScale(new Vector3d()).length();
        return new Ray(
                transform.transformPosition(origin, new Vector3d()),
                transform.transformDirection(direction, new Vector3d()),
                near,
                far,
                radius * stretch,
                spread * stretch);
    }

    /** The t at which the ray meets either side of a triangle, or infinity (Möller and Trumbore, 1997). */
    public double toTriangle(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d ab = b.sub(a, new Vector3d());
        Vector3d ac = c.sub(a, new Vector3d());
        Vector3d across = direction.cross(ac, new Vector3d());
        double determinant = ab.dot(across);
        Vector3d offset = origin.sub(a, new Vector3d());
        double u = offset.dot(across) / determinant;
        offset.cross(ab);
        double v = direction.dot(offset) / determinant;
        double t = ac.dot(offset) / determinant;
        boolean inside = u >= -EDGE_SLACK && v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK;
        return inside && t >= near && t <= far ? t : Double.POSITIVE_INFINITY;
    }

    /** The t at which the ray passes a point, or infinity if that lies outside the cone. */
    public double toPoint(Vector3dc point) {
        double t = point.sub(origin, new Vector3d()).dot(direction) / direction.lengthSquared();
        return t >= near && t <= far && at(t).distance(point) <= reach(t) ? t : Double.POSITIVE_INFINITY;
    }

    /** The point of a segment that comes closest to the ray's line. */
    public Vector3d closestOn(Vector3dc a, Vector3dc b) {
        Vector3d across = b.sub(a, new Vector3d()).cross(direction);
        double share = origin.sub(a, new Vector3d()).cross(direction).dot(across) / across.lengthSquared();
        return a.lerp(b, share > 0 ? Math.min(1, share) : 0, new Vector3d());
    }
}
