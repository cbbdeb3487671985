package scenelens.geometry.spatial;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A circle in space. {@code axis} is of unit length. */
public record Circle(Vector3dc center, double radius, Vector3dc axis) {
    /** Points whose angle has a smaller sine lie on a line, to within the rounding of floats. */
    private static final double STRAIGHT = 1e-6;

    /** The circumcircle; null for points on one line. */
    public static @Nullable Circle through(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d u = b.sub(a, new Vector3d());
        Vector3d v = c.sub(a, new Vector3d());
        Vector3d normal = u.cross(v, new Vector3d());
        if (!(normal.length() > STRAIGHT * u.length() * v.length())) {
            return null;
        }
        Vector3d offset = normal.cross(u, new Vector3d())
                .mul(v.lengthSquared())
                .fma(u.lengthSquared(), v.cross(normal, new Vector3d()))
                .div(2 * normal.lengthSquared());
        return new Circle(a.add(offset, new Vector3d()), offset.length(), normal.normalize());
    }

    /** A point of the circle, turned about the axis by an angle in radians. */
    public Vector3d turned(Vector3dc point, double angle) {
        return point.sub(center, new Vector3d())
                .rotateAxis(angle, axis.x(), axis.y(), axis.z())
                .add(center);
    }
}
