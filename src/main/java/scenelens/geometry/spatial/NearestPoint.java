package scenelens.geometry.spatial;

import java.util.stream.IntStream;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;
import scenelens.work.Progress;

/**
 * The distance to the nearest of many points, by branch and bound over boxes around runs of a {@link Bvh}'s order.
 * Points that are not finite are passed over. Safe on any thread.
 */
public final class NearestPoint {
    private static final int LEAF = 8;

    /** x, y and z, in the tree's order. */
    private final double[] points;

    /** As in a binary heap: the halves of entry n are 2n + 1 and 2n + 2. */
    private final Bounds[] boxes;

    /** {@code xyz} has three numbers for each point. */
    public NearestPoint(double[] xyz, Progress progress) {
        int[] finite = IntStream.range(0, xyz.length / 3)
                .filter(i -> Double.isFinite(xyz[3 * i] + xyz[3 * i + 1] + xyz[3 * i + 2]))
                .toArray();
        Bvh order = Bvh.over(
                finite.length,
                (item, box) -> box.add(xyz[3 * finite[item]], xyz[3 * finite[item] + 1], xyz[3 * finite[item] + 2]),
                progress);
        points = new double[3 * finite.length];
        for (int place = 0; place < finite.length; place++) {
            System.arraycopy(xyz, 3 * finite[order.item(place)], points, 3 * place, 3);
        }
        boxes = new Bounds[4 * Integer.highestOneBit(finite.length / LEAF + 1)];
        measure(0, 0, finite.length);
    }

    /** Infinity where there are no points, or {@code from} is not finite. */
    public double distance(Vector3dc from) {
        return Math.sqrt(search(0, 0, points.length / 3, from, Double.POSITIVE_INFINITY));
    }

    private Bounds measure(int node, int from, int to) {
        if (to - from > LEAF) {
            int middle = (from + to) >>> 1;
            boxes[node] = measure(2 * node + 1, from, middle).union(measure(2 * node + 2, middle, to));
        } else {
            Bounds.Builder box = new Bounds.Builder();
            for (int at = 3 * from; at < 3 * to; at += 3) {
                box.add(points[at], points[at + 1], points[at + 2]);
            }
            boxes[node] = box.build();
        }
        return boxes[node];
    }

    /** Distances are squared. */
    private double search(int node, int from, int to, Vector3dc point, double known) {
        if (!(gap(node, point) < known)) {
            return known;
        }
        double best = known;
        if (to - from <= LEAF) {
            for (int at = 3 * from; at < 3 * to; at += 3) {
                best = Math.min(best, point.distanceSquared(points[at], points[at + 1], points[at + 2]));
            }
            return best;
        }
        int middle = (from + to) >>> 1;
        int low = 2 * node + 1;
        return gap(low, point) <= gap(low + 1, point)
                ? search(low + 1, middle, to, point, search(low, from, middle, point, best))
                : search(low, from, middle, point, search(low + 1, middle, to, point, best));
    }

    private double gap(int node, Vector3dc point) {
        Bounds box = boxes[node];
        return point.distanceSquared(
                Math.max(box.minX(), Math.min(box.maxX(), point.x())),
                Math.max(box.minY(), Math.min(box.maxY(), point.y())),
                Math.max(box.minZ(), Math.min(box.maxZ(), point.z())));
    }
}
