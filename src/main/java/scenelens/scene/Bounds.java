package scenelens.scene;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box. It is empty where a minimum exceeds its maximum. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static final Bounds EMPTY = new Builder().build();

    public boolean isEmpty() {
        return minX > maxX;
    }

    public Vector3d center() {
        return new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
    }

    public Vector3d size() {
        return new Vector3d(maxX - minX, maxY - minY, maxZ - minZ);
    }

    public double diagonal() {
        return isEmpty() ? 0 : Vector3d.length(maxX - minX, maxY - minY, maxZ - minZ);
    }

    /** One of the eight corners: bits 0, 1 and 2 choose the maximum of x, y and z. */
    public Vector3d corner(int index) {
        return new Vector3d(
                (index & 1) == 0 ? minX : maxX, (index & 2) == 0 ? minY : maxY, (index & 4) == 0 ? minZ : maxZ);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Bounds moved(Vector3dc by) {
        return by.isFinite()
                ? new Bounds(minX + by.x(), minY + by.y(), minZ + by.z(), maxX + by.x(), maxY + by.y(), maxZ + by.z())
                : EMPTY;
    }

    /** The box around this one's transformed corners. */
    public Bounds transformed(Matrix4dc transform) {
        Bounds box = new Bounds(
                least(transform.m00(), transform.m10(), transform.m20(), transform.m30()),
                least(transform.m01(), transform.m11(), transform.m21(), transform.m31()),
                least(transform.m02(), transform.m12(), transform.m22(), transform.m32()),
                greatest(transform.m00(), transform.m10(), transform.m20(), transform.m30()),
                greatest(transform.m01(), transform.m11(), transform.m21(), transform.m31()),
                greatest(transform.m02(), transform.m12(), transform.m22(), transform.m32()));
        return !isEmpty() && Double.isFinite(box.minX + box.minY + box.minZ + box.maxX + box.maxY + box.maxZ)
                ? box
                : EMPTY;
    }

    /** Of a linear function over the corners. */
    private double least(double x, double y, double z, double offset) {
        return x * (x < 0 ? maxX : minX) + (y * (y < 0 ? maxY : minY) + (z * (z < 0 ? maxZ : minZ) + offset));
    }

    private double greatest(double x, double y, double z, double offset) {
        return x * (x < 0 ? minX : maxX) + (y * (y < 0 ? minY : maxY) + (z * (z < 0 ? minZ : maxZ) + offset));
    }

    /** Minimum x, y, z, then maximum x, y, z. */
    public double[] toArray() {
        return new double[] {minX, minY, minZ, maxX, maxY, maxZ};
    }

    /** Grows around points, passing over those that are not finite. */
    public static final class Builder {
        private double minX = Double.POSITIVE_INFINITY;
        private double minY = Double.POSITIVE_INFINITY;
        private double minZ = Double.POSITIVE_INFINITY;
        private double maxX = Double.NEGATIVE_INFINITY;
        private double maxY = Double.NEGATIVE_INFINITY;
        private double maxZ = Double.NEGATIVE_INFINITY;

        public void add(Vector3dc point) {
            add(point.x(), point.y(), point.z());
        }

        public void add(double x, double y, double z) {
            if (!(x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ)) {
                grow(x, y, z);
            }
        }

        private void grow(double x, double y, double z) {
            if (Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z)) {
                minX = x < minX ? x : minX;
                minY = y < minY ? y : minY;
                minZ = z < minZ ? z : minZ;
                maxX = x > maxX ? x : maxX;
                maxY = y > maxY ? y : maxY;
                maxZ = z > maxZ ? z : maxZ;
            }
        }

        /** Adds the first {@code count} points of x, y, z each; for hot loops. */
        public void add(double[] points, int count) {
            for (int at = 0; at < 3 * count; at += 3) {
                add(points[at], points[at + 1], points[at + 2]);
            }
        }

        public void add(Bounds box) {
            if (!box.isEmpty()) {
                add(box.minX, box.minY, box.minZ);
                add(box.maxX, box.maxY, box.maxZ);
            }
        }

        public Bounds build() {
            return new Bounds(minX, minY, minZ, maxX, maxY, maxZ);
        }
    }
}
