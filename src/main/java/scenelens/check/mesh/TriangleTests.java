package scenelens.check.mesh;

import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Whether two triangles share more than their borders. A triangle is nine numbers, x, y and z per corner. {@code slack}
 * is the depth to which they may overlap and still count as touching.
 */
final class TriangleTests {
    private TriangleTests() {}

    /** In the xy plane, by separating axes: two triangles are apart if one lies outside an edge of the other. */
    static boolean overlapInPlane(double[] a, double[] b, double slack) {
        return !hasSeparatingEdge(a, b, slack) && !hasSeparatingEdge(b, a, slack);
    }

    private static boolean hasSeparatingEdge(double[] a, double[] b, double slack) {
        double side = Math.signum((a[3] - a[0]) * (a[7] - a[1]) - (a[4] - a[1]) * (a[6] - a[0]));
        for (int from = 6, to = 0; to < 9; from = to, to += 3) {
            double x = side * (a[from + 1] - a[to + 1]);
            double y = side * (a[to] - a[from]);
            double inside = x * a[from] + y * a[from + 1] + slack * (Math.abs(x) + Math.abs(y));
            if (x * b[0] + y * b[1] <= inside && x * b[3] + y * b[4] <= inside && x * b[6] + y * b[7] <= inside) {
                return true;
            }
        }
        return false;
    }

    /**
     * In space (Möller, "A Fast Triangle-Triangle Intersection Test", 1997): each must have corners on both sides of
     * the other's plane, and their cuts must overlap on the line in which the planes meet.
     *
     * @param planeA its {@link #plane}
     * @param planeB room for that
     */
    static boolean cross(double[] a, double[] planeA, double[] b, double[] planeB, double slack) {
        if (!straddles(b, a, planeA) || !straddles(a, b, plane(b, slack, planeB))) {
            return false;
        }
        Vector3d normalA = new Vector3d(planeA);
        Vector3d normalB = new Vector3d(planeB);
        Vector3d line = normalA.cross(normalB, new Vector3d()).normalize();
        Vector2d cutA = cut(a, normalB, b, line);
        Vector2d cutB = cut(b, normalA, a, line);
        return Math.min(cutA.y, cutB.y) - Math.max(cutA.x, cutB.x) > slack;
    }

    /** Fills in a triangle's normal, and the height along it from which a corner lies off its plane. */
    static double[] plane(double[] t, double slack, double[] into) {
        double ux = t[3] - t[0];
        double uy = t[4] - t[1];
        double uz = t[5] - t[2];
        double vx = t[6] - t[0];
        double vy = t[7] - t[1];
        double vz = t[8] - t[2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        into[0] = x;
        into[1] = y;
        into[2] = z;
        into[3] = slack * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        return into;
    }

    /** Whether {@code t} has corners on both sides of a triangle with that {@link #plane}. Most neighbours end here. */
    private static boolean straddles(double[] t, double[] of, double[] plane) {
        boolean above = false;
        boolean below = false;
        for (int at = 0; at < 9; at += 3) {
            double height =
                    plane[0] * (t[at] - of[0]) + plane[1] * (t[at + 1] - of[1]) + plane[2] * (t[at + 2] - of[2]);
            above |= height > plane[3];
            below |= height < -plane[3];
        }
        return above && below;
    }

    /** Where along {@code line} the triangle's cut with the plane starts (x) and ends (y). */
    private static Vector2d cut(double[] t, Vector3d normal, double[] plane, Vector3d line) {
        Vector2d range = new Vector2d(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
        for (int from = 6, to = 0; to < 9; from = to, to += 3) {
            double first = normal.dot(t[from] - plane[0], t[from + 1] - plane[1], t[from + 2] - plane[2]);
            double second = normal.dot(t[to] - plane[0], t[to + 1] - plane[1], t[to + 2] - plane[2]);
            if ((first < 0) != (second < 0)) {
                double start = line.dot(t[from], t[from + 1], t[from + 2]);
                double end = line.dot(t[to], t[to + 1], t[to + 2]);
                double at = start + (end - start) * first / (first - second);
                range.set(Math.min(range.x, at), Math.max(range.y, at));
            }
        }
        return range;
    }
}
