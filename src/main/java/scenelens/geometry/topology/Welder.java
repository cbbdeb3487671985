package scenelens.geometry.topology;

import java.util.Arrays;
import org.joml.Vector3dc;
import scenelens.util.Hashing;

/** Numbers points as they come, giving equal ones the same number. One that is not finite equals no other. */
public final class Welder {
    private double[] points;

    /** Each point's number plus one, by hash; never more than half full. */
    private int[] slots;

    private int count;

    /** It grows past the {@code expected} number of distinct points. */
    public Welder(int expected) {
        points = new double[3 * Math.max(1, expected)];
        slots = new int[Integer.highestOneBit(Math.max(1, expected)) << 2];
    }

    public int add(Vector3dc point) {
        return add(point.x(), point.y(), point.z());
    }

    public int add(double x, double y, double z) {
        if (3 * count == points.length) {
            grow();
        }
        if (Double.isFinite(x + y + z)) {
            int slot = slot(x, y, z);
            if (slots[slot] != 0) {
                return slots[slot] - 1;
            }
            slots[slot] = count + 1;
        }
        points[3 * count] = x;
        points[3 * count + 1] = y;
        points[3 * count + 2] = z;
        return count++;
    }

    public int count() {
        return count;
    }

    /** x, y, z by number, with zeros after the last. */
    public double[] points() {
        return points;
    }

    private int slot(double x, double y, double z) {
        // Adding zero turns -0 into 0.
        long hash = Hashing.mix(
                Double.doubleToRawLongBits(x + 0.0),
                Double.doubleToRawLongBits(y + 0.0),
                Double.doubleToRawLongBits(z + 0.0));
        int slot = (int) hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int at = 3 * (slots[slot] - 1);
            if (points[at] == x && points[at + 1] == y && points[at + 2] == z) {
                break;
            }
        }
        return slot;
    }

    private void grow() {
        points = Arrays.copyOf(points, Math.multiplyExact(points.length, 2));
        slots = new int[Math.multiplyExact(slots.length, 2)];
        for (int at = 0; at < 3 * count; at += 3) {
            if (Double.isFinite(points[at] + points[at + 1] + points[at + 2])) {
                slots[slot(points[at], points[at + 1], points[at + 2])] = at / 3 + 1;
            }
        }
    }
}
