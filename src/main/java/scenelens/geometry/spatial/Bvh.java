package scenelens.geometry.spatial;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * A bounding volume hierarchy over numbered items, such as a mesh's {@link Triangles}. Each node halves its items at
 * the median of their longest axis, so the tree is balanced whatever the input and needs no links: node {@code n} has
 * the children {@code 2n} and {@code 2n + 1}. Building takes n log n time, and queries are safe on any thread.
 */
public final class Bvh {
    private static final int LEAF_SIZE = 8;
    private static final int PIVOT_SAMPLE = 15;
    /** The subtrees from this level down are built side by side. */
    private static final int PARALLEL_LEVEL = 6;

    private final int[] order;
    private final int levels;
    /** Minimum and maximum x, y, z per node, from {@link #origin} and rounded outwards. */
    private final float[] boxes;

    private final Vector3d origin = new Vector3d();

    /** Says where items are. Called from several threads. */
    @FunctionalInterface
    public interface Items {
        /** Adds the item's corners to the box. An item that adds nothing is never found for its own sake. */
        void cover(int item, Bounds.Builder box);
    }

    private Bvh(int count, Items items, Progress progress) {
        order = new int[count];
        Arrays.setAll(order, item -> item);
        levels = count <= LEAF_SIZE ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros((count - 1) / LEAF_SIZE);
        boxes = new float[6 * (2 << levels)];
        Bounds middle = count == 0 ? Bounds.EMPTY : boundsOf(items, count / 2, count / 2 + 1);
        if (!middle.isEmpty()) {
            origin.set(middle.center());
        }
        float[] centers = levels == 0 ? new float[0] : centers(items, progress);
        int top = levels < 2 * PARALLEL_LEVEL ? 0 : PARALLEL_LEVEL;
        for (int level = 0; level < top; level++) {
            int first = 1 << level;
            Parallel.each(first, progress, i -> split(first + i, centers));
        }
        Parallel.each(1 << top, progress, i -> build((1 << top) + i, centers, items));
        for (int node = (1 << top) - 1; node >= 1; node--) {
            join(node);
        }
    }

    /** The hierarchy over {@code Triangles.of(mesh)}, in the mesh's own space; built once. */
    public static Bvh of(Mesh mesh) {
        return of(mesh, Progress.NONE);
    }

    public static Bvh of(Mesh mesh, Progress progress) {
        return mesh.derived(Bvh.class, unused -> {
            Triangles triangles = Triangles.of(mesh);
            DataArray positions = mesh.positions().array();
            Items corners = (triangle, box) -> {
                Vector3d point = new Vector3d();
                for (int k = 0; k < 3; k++) {
                    positions.get(triangles.row(triangle, k), point);
                    box.add(point.x, point.y, point.z);
                }
            };
            return new Bvh(triangles.count(), corners, progress);
        });
    }

    public static Bvh over(int count, Items items, Progress progress) {
        return new Bvh(count, items, progress);
    }

    /** Offers every item whose box touches {@code box}, and a few of their neighbours, until it is told false. */
    public boolean near(Bounds box, IntPredicate visitor) {
        return near(1, box, visitor);
    }

    /** The item at a place in the tree's order, in which neighbours in space mostly follow each other. */
    public int item(int place) {
        return order[place];
    }

    /**
     * Offers the items that the ray's cone may touch, roughly front to back, and passes over those behind the best.
     *
     * @param distance the t at which the ray hits an item, or infinity
     * @return the least such t
     */
    public double nearest(Ray ray, IntToDoubleFunction distance) {
        Walk walk = new Walk(ray, distance);
        walk.visit(1, walk.entry(1));
        return walk.best;
    }

    private boolean near(int node, Bounds box, IntPredicate visitor) {
        int at = 6 * node;
        boolean touches = boxes[at] <= box.maxX() - origin.x
                && boxes[at + 1] <= box.maxY() - origin.y
                && boxes[at + 2] <= box.maxZ() - origin.z
                && boxes[at + 3] >= box.minX() - origin.x
                && boxes[at + 4] >= box.minY() - origin.y
                && boxes[at + 5] >= box.minZ() - origin.z;
        if (touches && !isLeaf(node)) {
            return near(2 * node, box, visitor) && near(2 * node + 1, box, visitor);
        }
        for (int i = start(node), end = touches ? end(node) : 0; i < end; i++) {
            if (!visitor.test(order[i])) {
                return false;
            }
        }
        return true;
    }

    private boolean isLeaf(int node) {
        return node >= 1 << levels;
    }

    private int start(int node) {
        return boundary(node, 0);
    }

    private int end(int node) {
        return boundary(node, 1);
    }

    private int boundary(int node, int side) {
        int first = Integer.highestOneBit(node);
        return (int) ((long) (node - first + side) * order.length >> Integer.numberOfTrailingZeros(first));
    }

    private Bounds boundsOf(Items items, int from, int to) {
        Bounds.Builder box = new Bounds.Builder();
        for (int i = from; i < to; i++) {
            items.cover(order[i], box);
        }
        return box.build();
    }

    private float[] centers(Items items, Progress progress) {
        float[] centers = new float[Math.multiplyExact(3, order.length)];
        Parallel.ranges(order.length, 1 << 16, progress, (from, to) -> {
            for (int item = from; item < to; item++) {
                Bounds box = boundsOf(items, item, item + 1);
                if (!box.isEmpty()) {
                    centers[3 * item] = (float) (box.minX() / 2 + box.maxX() / 2 - origin.x);
                    centers[3 * item + 1] = (float) (box.minY() / 2 + box.maxY() / 2 - origin.y);
                    centers[3 * item + 2] = (float) (box.minZ() / 2 + box.maxZ() / 2 - origin.z);
                }
            }
        });
        return centers;
    }

    private void build(int node, float[] centers, Items items) {
        if (isLeaf(node)) {
            double[] box = boundsOf(items, start(node), end(node)).toArray();
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * node + axis] = Math.nextDown((float) (box[axis] - origin.get(axis)));
                boxes[6 * node + 3 + axis] = Math.nextUp((float) (box[3 + axis] - origin.get(axis)));
            }
            return;
        }
        split(node, centers);
        build(2 * node, centers, items);
        build(2 * node + 1, centers, items);
        join(node);
    }

    private void join(int node) {
        for (int at = 0; at < 3; at++) {
            boxes[6 * node + at] = Math.min(boxes[12 * node + at], boxes[12 * node + 6 + at]);
            boxes[6 * node + 3 + at] = Math.max(boxes[12 * node + 3 + at], boxes[12 * node + 9 + at]);
        }
    }

    /** Hoare's selection, with pivots from a fixed pseudo-random sequence so that ordered input is no worst case. */
    private void split(int node, float[] centers) {
        int low = start(node);
        int high = end(node) - 1;
        int middle = end(2 * node);
        int axis = longestAxis(centers, low, high);
        for (int random = node; low < high; ) {
            random = random * 1664525 + 1013904223;
            float pivot = pivot(centers, axis, low, high, middle, random);
            int left = low;
            int right = high;
            while (left <= right) {
                while (centers[3 * left + axis] < pivot) {
                    left++;
                }
                while (centers[3 * right + axis] > pivot) {
                    right--;
                }
                if (left <= right) {
                    swap(centers, left++, right--);
                }
            }
            low = right < middle ? left : low;
            high = middle < left ? right : high;
        }
    }

    /** In a long range, the value whose rank in a sample is that of {@code wanted} in the range. */
    private static float pivot(float[] centers, int axis, int low, int high, int wanted, int random) {
        int size = high - low + 1;
        if (size < 16 * PIVOT_SAMPLE) {
            return centers[3 * (low + (random >>> 1) % size) + axis];
        }
        float[] sample = new float[PIVOT_SAMPLE];
        int step = size / PIVOT_SAMPLE;
        for (int i = 0, at = low + (random >>> 1) % step; i < PIVOT_SAMPLE; i++, at += step) {
            sample[i] = centers[3 * at + axis];
        }
        Arrays.sort(sample);
        return sample[(int) ((long) (wanted - low) * PIVOT_SAMPLE / size)];
    }

    /** Judged from a sample, which is as good for the tree and much quicker. */
    private static int longestAxis(float[] centers, int low, int high) {
        int longest = 0;
        float longestSize = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = centers[3 * high + axis];
            float max = min;
            for (int i = low, step = 1 + (high - low) / 11; i < high; i += step) {
                float center = centers[3 * i + axis];
                min = center < min ? center : min;
                max = center > max ? center : max;
            }
            if (max - min > longestSize) {
                longest = axis;
                longestSize = max - min;
            }
        }
        return longest;
    }

    private void swap(float[] centers, int a, int b) {
        int item = order[a];
        order[a] = order[b];
        order[b] = item;
        float x = centers[3 * a];
        float y = centers[3 * a + 1];
        float z = centers[3 * a + 2];
        centers[3 * a] = centers[3 * b];
        centers[3 * a + 1] = centers[3 * b + 1];
        centers[3 * a + 2] = centers[3 * b + 2];
        centers[3 * b] = x;
        centers[3 * b + 1] = y;
        centers[3 * b + 2] = z;
    }

    /** One ray's way down the tree. */
    private final class Walk {
        private final Ray ray;
        private final IntToDoubleFunction distance;
        private final double[] from = new double[3];
        private final double[] perUnit = new double[3];
        private double best = Double.POSITIVE_INFINITY;

        Walk(Ray ray, IntToDoubleFunction distance) {
            this.ray = ray;
            this.distance = distance;
            for (int axis = 0; axis < 3; axis++) {
                from[axis] = ray.origin().get(axis) - origin.get(axis);
                perUnit[axis] = 1 / ray.direction().get(axis);
            }
        }

        void visit(int node, double entry) {
            if (entry >= best) {
                return;
            }
            if (isLeaf(node)) {
                for (int i = start(node), end = end(node); i < end; i++) {
                    best = Math.min(best, distance.applyAsDouble(order[i]));
                }
                return;
            }
            double left = entry(2 * node);
            double right = entry(2 * node + 1);
            int nearer = left <= right ? 2 * node : 2 * node + 1;
            visit(nearer, Math.min(left, right));
            visit(nearer ^ 1, Math.max(left, right));
        }

        /** The t at which the ray enters the node's box, grown by the cone's radius at its far side; or infinity. */
        double entry(int node) {
            int at = 6 * node;
            if (boxes[at] > boxes[at + 3]) {
                return Double.POSITIVE_INFINITY;
            }
            double margin = ray.spread() == 0 ? ray.radius() : ray.reach(Math.max(0, farSide(at)));
            double enter = ray.near();
            double leave = ray.far();
            for (int axis = 0; axis < 3; axis++) {
                double a = (boxes[at + axis] - margin - from[axis]) * perUnit[axis];
                double b = (boxes[at + 3 + axis] + margin - from[axis]) * perUnit[axis];
                double first = a < b ? a : b;
                double last = a < b ? b : a;
                enter = first > enter ? first : enter;
                leave = last < leave ? last : leave;
            }
            return enter <= leave ? enter : Double.POSITIVE_INFINITY;
        }

        private double farSide(int at) {
            double along = 0;
            for (int axis = 0; axis < 3; axis++) {
                double step = ray.direction().get(axis);
                along += (boxes[at + (step > 0 ? 3 : 0) + axis] - from[axis]) * step;
            }
            return along / ray.direction().lengthSquared();
        }
    }

    /** The least distance that an item reports. Items whose box lies further from the point than that are passed over. */
    public double closest(Vector3dc point, IntToDoubleFunction distance) {
        return closest(1, point, distance, Double.POSITIVE_INFINITY);
    }

    private double closest(int node, Vector3dc point, IntToDoubleFunction distance, double known) {
        double best = known;
        if (isLeaf(node)) {
            for (int i = start(node), end = end(node); i < end; i++) {
                double found = distance.applyAsDouble(order[i]);
                best = found < best ? found : best;
            }
            return best;
        }
        double left = gap(2 * node, point);
        double right = gap(2 * node + 1, point);
        int nearer = left <= right ? 2 * node : 2 * node + 1;
        best = Math.min(left, right) < best ? closest(nearer, point, distance, best) : best;
        return Math.max(left, right) < best ? closest(nearer ^ 1, point, distance, best) : best;
    }

    private double gap(int node, Vector3dc point) {
        double squares = 0;
        for (int axis = 0; axis < 3; axis++) {
            double at = point.get(axis) - origin.get(axis);
            double outside = Math.max(0, Math.max(boxes[6 * node + axis] - at, at - boxes[6 * node + 3 + axis]));
            squares += outside * outside;
        }
        return Math.sqrt(squares);
    }
}
