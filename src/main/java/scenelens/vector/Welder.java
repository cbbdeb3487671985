package scenelens.vector;

import org.joml.Vector3d;

/** Numbers points, giving equal ones the same number. */
final class Welder {
    private final double[] points;

    /** Each point's number plus one, by hash. */
    private final int[] slots;

    private int count;

    Welder(int most) {
        points = new double[3 * most];
        slots = new int[Integer.highestOneBit(Math.max(1, most)) << 2];
    }

    int add(Vector3d point) {
        // Adding zero turns -0 into 0.
        long hash = Double.doubleToRawLongBits(point.x + 0.0) * 0x9E3779B97F4A7C15L;
        hash = (Long.rotateLeft(hash, 29) + Double.doubleToRawLongBits(point.y + 0.0)) * 0x9E3779B97F4A7C15L;
        hash = (Long.rotateLeft(hash, 29) + Double.doubleToRawLongBits(point.z + 0.0)) * 0x9E3779B97F4A7C15L;
        if (!point.isFinite()) {
            return append(point);
        }
        int slot = (int) (hash >>> 32) & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int at = 3 * (slots[slot] - 1);
            if (points[at] == point.x && points[at + 1] == point.y && points[at + 2] == point.z) {
                return slots[slot] - 1;
            }
        }
        slots[slot] = count + 1;
        return append(point);
    }

    /** x, y, z by number, with zeros after the last. */
    double[] points() {
        return points;
    }

    private int append(Vector3d point) {
        points[3 * count] = point.x;
        points[3 * count + 1] = point.y;
        points[3 * count + 2] = point.z;
        return count++;
    }
}
