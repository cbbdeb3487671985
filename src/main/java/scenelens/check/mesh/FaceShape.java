package scenelens.check.mesh;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** Measures one face of a mesh at a time. The face must be drawable. */
final class FaceShape {
    /** A face this much longer than wide is a sliver. */
    private static final double SLIVER_RATIO = 1000;
    /** Rounding excuses no face that is wider than this share of its length. */
    private static final double WIDEST_ROUNDING = 1e-5;

    private final Elements faces;
    private final Attribute positions;
    private final Vector3d origin = new Vector3d();
    private final Vector3d previous = new Vector3d();
    private final Vector3d current = new Vector3d();
    private final Vector3d next = new Vector3d();
    private final Vector3d cross = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int start;
    private int size;
    private double longest;
    private double width;

    FaceShape(Mesh mesh) {
        faces = mesh.faces();
        positions = mesh.positions();
    }

    void measure(int face) {
        start = faces.start(face);
        size = faces.size(face);
        position(0, origin);
        position(1, previous);
        // In scalars, since several rules measure every face.
        double ax = previous.x - origin.x;
        double ay = previous.y - origin.y;
        double az = previous.z - origin.z;
        normal.x = normal.y = normal.z = 0;
        double longestSquared = ax * ax + ay * ay + az * az;
        // Unsigned, so that the two halves of a crossed polygon do not cancel.
        double doubleArea = 0;
        for (int k = 2; k < size; k++) {
            position(k, current);
            double bx = current.x - origin.x;
            double by = current.y - origin.y;
            double bz = current.z - origin.z;
            double x = ay * bz - az * by;
            double y = az * bx - ax * bz;
            double z = ax * by - ay * bx;
            normal.x += x;
            normal.y += y;
            normal.z += z;
            doubleArea += Math.sqrt(x * x + y * y + z * z);
            double side = (bx - ax) * (bx - ax) + (by - ay) * (by - ay) + (bz - az) * (bz - az);
            longestSquared = side > longestSquared ? side : longestSquared;
            ax = bx;
            ay = by;
            az = bz;
        }
        double last = ax * ax + ay * ay + az * az;
        longest = Math.sqrt(last > longestSquared ? last : longestSquared);
        width = longest == 0 ? 0 : doubleArea / longest;
    }

    private double rounding() {
        double reach = Math.abs(origin.get(origin.maxComponent())) + longest;
        return 2 * (positions.array().isDouble() ? Math.ulp(reach) : Math.ulp((float) reach));
    }

    /** Newell's normal, twice as long as the face is large. */
    Vector3dc normal() {
        return normal;
    }

    boolean isDegenerate() {
        return width <= WIDEST_ROUNDING * longest && width <= rounding();
    }

    /** Also true of a degenerate face. */
    boolean isSliver() {
        return width * SLIVER_RATIO <= longest;
    }

    /** Whether a corner turns against the face's winding by more than rounding explains. */
    boolean isConcave() {
        if (size == 3) {
            return false;
        }
        double length = normal.length();
        double rounding = rounding();
        for (int k = 0; k < size; k++) {
            position(k, current);
            position((k + size - 1) % size, previous).sub(current);
            position((k + 1) % size, next).sub(current);
            double slack = 1e-3 * previous.length() * next.length() + rounding * (previous.length() + next.length());
            if (length == 0 || next.cross(previous, cross).dot(normal) < -slack * length) {
                return true;
            }
        }
        return false;
    }

    boolean isNonPlanar() {
        double low = 0;
        double high = 0;
        for (int k = 1; size > 3 && k < size; k++) {
            double height = position(k, current).sub(origin).dot(normal);
            low = Math.min(low, height);
            high = Math.max(high, height);
        }
        return high > low && high - low > (0.02 * longest + rounding()) * normal.length();
    }

    private Vector3d position(int k, Vector3d into) {
        return positions.array().get(positions.row(faces.vertex(start + k)), into);
    }
}
