package scenelens.geometry.spatial;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.topology.IntBiPredicate;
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

    /** Writes an item's box as {@link #boxes} holds a node's. */
    @FunctionalInterface
    private interface ItemBoxes {
        void load(int item, float[] into);
    }

    private Bvh(int count, Vector3dc origin, ItemBoxes items, Progress progress) {
        this.origin.set(origin);
        order = new int[count];
        Arrays.setAll(order, item -> item);
        levels = count <= LEAF_SIZE ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros((count - 1) / LEAF_SIZE);
        boxes = new float[6 * (2 << levels)];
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
            return over(triangles.count(), corners, progress);
        });
    }

    public static Bvh over(int count, Items items, Progress progress) {
        Bounds.Builder sample = new Bounds.Builder();
        if (count > 0) {
            items.cover(count / 2, sample);
        }
        Vector3d origin =
                sample.build().isEmpty() ? new Vector3d() : sample.build().center();
        ItemBoxes rounded = (item, into) -> {
            Bounds.Builder builder = new Bounds.Builder();
            items.cover(item, builder);
            Bounds box = builder.build();
            into[0] = (float) (box.minX() - origin.x);
            into[1] = (float) (box.minY() - origin.y);
            into[2] = (float) (box.minZ() - origin.z);
            into[3] = (float) (box.maxX() - origin.x);
            into[4] = (float) (box.maxY() - origin.y);
            into[5] = (float) (box.maxZ() - origin.z);
        };
        return new Bvh(count, origin, rounded, progress);
    }

    /** Over items whose boxes are at hand: the minimum x, y, z and the maximum x, y, z of each. */
    public static Bvh over(float[] boxes, Progress progress) {
        return new Bvh(
                boxes.length / 6,
                new Vector3d(),
                (item, into) -> System.arraycopy(boxes, 6 * item, into, 0, 6),
                progress);
    }

    /** Offers every item whose box touches {@code box}, and a few of their neighbours, until it is told false. */
    public boolean near(Bounds box, IntPredicate visitor) {
        return placesNear(box, (from, to) -> {
            int place = from;
            while (place < to && visitor.test(order[place])) {
                place++;
            }
            return place == to;
        });
    }

    /** The same a leaf at a time, as its first place in the tree's order and the place after its last. */
    public boolean placesNear(Bounds box, IntBiPredicate visitor) {
        return near(1, box.moved(origin.negate(new Vector3d())), visitor);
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

    private boolean near(int node, Bounds box, IntBiPredicate visitor) {
        int at = 6 * node;
        boolean touches = boxes[at] <= box.maxX()
                && boxes[at + 1] <= box.maxY()
                && boxes[at + 2] <= box.maxZ()
                && boxes[at + 3] >= box.minX()
                && boxes[at + 4] >= box.minY()
                && boxes[at + 5] >= box.minZ();
        return !touches
                || (isLeaf(node)
                        ? visitor.test(start(node), end(node))
                        : near(2 * node, box, visitor) && near(2 * node + 1, box, visitor));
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

    private float[] centers(ItemBoxes items, Progress progress) {
        float[] centers = new float[Math.multiplyExact(3, order.length)];
        Parallel.ranges(order.length, 1 << 16, progress, (from, to) -> {
            float[] box = new float[6];
            for (int item = from; item < to; item++) {
                items.load(item, box);
                for (int axis = 0; axis < 3; axis++) {
                    float center = box[axis] / 2 + box[3 + axis] / 2;
                    centers[3 * item + axis] = Float.isNaN(center) ? 0 : center;
                }
            }
        });
        return centers;
    }

    private void build(int node, float[] centers, ItemBoxes items) {
        if (isLeaf(node)) {
            fill(node, items);
            return;
        }
        split(node, centers);
        build(2 * node, centers, items);
        build(2 * node + 1, centers, items);
        join(node);
    }

    private void fill(int leaf, ItemBoxes items) {
        int at = 6 * leaf;
        float[] box = new float[6];
        Arrays.fill(boxes, at, at + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(boxes, at + 3, at + 6, Float.NEGATIVE_INFINITY);
        for (int i = start(leaf), end = end(leaf); i < end; i++) {
            items.load(order[i], box);
            for (int axis = 0; axis < 3; axis++) {
                boxes[at + axis] = box[axis] < boxes[at + axis] ? box[axis] : boxes[at + axis];
                boxes[at + 3 + axis] = box[3 + axis] > boxes[at + 3 + axis] ? box[3 + axis] : boxes[at + 3 + axis];
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = Math.nextDown(boxes[at + axis]);
            boxes[at + 3 + axis] = Math.nextUp(boxes[at + 3 + axis]);
        }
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
