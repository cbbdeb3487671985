package scenelens.check.mesh;

import java.util.Arrays;
import org.joml.Vector3d;
import scenelens.geometry.spatial.Bvh;
import scenelens.geometry.topology.IntBiPredicate;
import scenelens.scene.Bounds;
import scenelens.scene.shape.DataArray;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Triangles in the order of a {@link Bvh}, with their boxes. A <b>place</b> is a triangle's number in that order. */
final class TriangleBoxes {
    private static final int PER_TASK = 1 << 14;

    private final DataArray points;
    private final int[] rows;
    private final boolean flat;
    private final Vector3d origin = new Vector3d();
    private final Bvh bvh;
    /** Minimum and maximum x, y, z per place, from {@link #origin}. */
    private final float[] boxes;

    /** Each triangle is three {@code rows}. Where {@code flat}, only two components count. */
    TriangleBoxes(DataArray points, int[] rows, boolean flat, Progress progress) {
        this.points = points;
        this.rows = rows;
        this.flat = flat;
        int count = rows.length / 3;
        if (count > 0 && points.isDouble()) {
            points.get(rows[0], origin);
        }
        float[] unsorted = new float[Math.multiplyExact(6, count)];
        Parallel.ranges(count, PER_TASK, progress, (from, to) -> measure(from, to, unsorted));
        bvh = Bvh.over(unsorted, progress);
        float[] sorted = new float[unsorted.length];
        Parallel.ranges(count, PER_TASK, progress, (from, to) -> {
            for (int place = from; place < to; place++) {
                System.arraycopy(unsorted, 6 * bvh.item(place), sorted, 6 * place, 6);
            }
        });
        boxes = sorted;
    }

    int count() {
        return rows.length / 3;
    }

    int triangle(int place) {
        return bvh.item(place);
    }

    /** Fills {@code into} with x, y and z of the three corners. */
    void load(int place, double[] into) {
        loadTriangle(bvh.item(place), into);
    }

    /** The box around the places {@code from} to {@code to - 1}. */
    float[] box(int from, int to) {
        float[] box = Arrays.copyOfRange(boxes, 6 * from, 6 * from + 6);
        for (int at = 6 * from + 6; at < 6 * to; at += 6) {
            for (int axis = 0; axis < 3; axis++) {
                box[axis] = boxes[at + axis] < box[axis] ? boxes[at + axis] : box[axis];
                box[3 + axis] = boxes[at + 3 + axis] > box[3 + axis] ? boxes[at + 3 + axis] : box[3 + axis];
            }
        }
        return box;
    }

    /** Offers runs of places in and near a box until it is told false, and returns whether it got through them all. */
    boolean near(float[] box, IntBiPredicate visitor) {
        return bvh.placesNear(new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]), visitor);
    }

    /** A bit for each of the places {@code from} to {@code to - 1} whose box overlaps the other's, the lowest for {@code from}. */
    int overlapping(int from, int to, int other) {
        float[] all = boxes;
        float minX = all[6 * other];
        float minY = all[6 * other + 1];
        float minZ = all[6 * other + 2];
        float maxX = all[6 * other + 3];
        float maxY = all[6 * other + 4];
        float maxZ = all[6 * other + 5];
        int bits = 0;
        for (int at = 6 * from, bit = 1; at < 6 * to; at += 6, bit <<= 1) {
            // All six differences are negative. A branch on each would be guessed wrongly half of the time.
            int signs = Float.floatToRawIntBits(all[at] - maxX)
                    & Float.floatToRawIntBits(all[at + 1] - maxY)
                    & Float.floatToRawIntBits(all[at + 2] - maxZ)
                    & Float.floatToRawIntBits(minX - all[at + 3])
                    & Float.floatToRawIntBits(minY - all[at + 4])
                    & Float.floatToRawIntBits(minZ - all[at + 5]);
            bits |= bit & (signs >> 31);
        }
        return bits;
    }

    boolean overlaps(int place, float[] box) {
        return overlap(boxes, 6 * place, box, 0);
    }

    boolean overlap(int place, int other) {
        return overlap(boxes, 6 * place, boxes, 6 * other);
    }

    /** How deep a triangle may overlap another and only touch it: files hold six or seven digits. */
    double slack(int place) {
        double size = 0;
        double reach = 0;
        for (int axis = 0, at = 6 * place; axis < (flat ? 2 : 3); axis++) {
            size += boxes[at + 3 + axis] - boxes[at + axis];
            reach += Math.abs(boxes[at + axis] + origin.get(axis));
        }
        return 1e-4 * size + 2 * (points.isDouble() ? Math.ulp(reach) : Math.ulp((float) reach));
    }

    /** Boxes that only touch hold triangles that at most touch. */
    private static boolean overlap(float[] a, int i, float[] b, int j) {
        return a[i] < b[j + 3]
                && b[j] < a[i + 3]
                && a[i + 1] < b[j + 4]
                && b[j + 1] < a[i + 4]
                && a[i + 2] < b[j + 5]
                && b[j + 2] < a[i + 5];
    }

    private void measure(int from, int to, float[] into) {
        double[] t = new double[9];
        for (int triangle = from; triangle < to; triangle++) {
            loadTriangle(triangle, t);
            for (int axis = 0; axis < 3; axis++) {
                double low = t[axis] < t[3 + axis] ? t[axis] : t[3 + axis];
                double high = t[axis] < t[3 + axis] ? t[3 + axis] : t[axis];
                into[6 * triangle + axis] = (float) (t[6 + axis] < low ? t[6 + axis] : low);
                into[6 * triangle + 3 + axis] = (float) (t[6 + axis] > high ? t[6 + axis] : high);
            }
            // Flat boxes get a depth, or none would overlap.
            into[6 * triangle + 5] += flat ? 1 : 0;
        }
    }

    private void loadTriangle(int triangle, double[] into) {
        float[] floats = points.floats();
        for (int k = 0; k < 3; k++) {
            int row = rows[3 * triangle + k];
            if (floats.length > 0 && !flat) {
                into[3 * k] = floats[row * points.components()];
                into[3 * k + 1] = floats[row * points.components() + 1];
                into[3 * k + 2] = floats[row * points.components() + 2];
                continue;
            }
            into[3 * k] = points.get(row, 0) - origin.x;
            into[3 * k + 1] = points.get(row, 1) - origin.y;
            into[3 * k + 2] = flat ? 0 : points.get(row, 2) - origin.z;
        }
    }
}
