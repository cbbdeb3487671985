package scenelens.check.mesh;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.Bvh;
import scenelens.scene.Bounds;
import scenelens.scene.DataArray;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Finds the triangles that meet another. Each asks a {@link Bvh} for its neighbours, and stops at its first hit or after
 * a fixed number, so that stacked faces and the hubs of huge fans cost n log n too. The result does not depend on the
 * number of threads, because no search looks at what another has found.
 */
final class TrianglePairs {
    /** Each triangle may look at this many others, and more in a small mesh. */
    private static final int LEAST_EFFORT = 160;

    private static final int TOTAL_EFFORT = 40_000_000;
    private static final int TRIANGLES_PER_TASK = 4096;

    private final DataArray points;
    private final int[] rows;
    private final boolean flat;
    private final IntBiPredicate related;
    private final int count;
    private final Bvh bvh;
    /** Minimum and maximum x, y, z per triangle, from {@link #origin}. Rounding is monotonic, so no overlap is lost. */
    private final float[] boxes;

    private final Vector3d origin = new Vector3d();
    private final boolean[] found;

    private TrianglePairs(DataArray points, int[] rows, boolean flat, IntBiPredicate related, Progress progress) {
        this.points = points;
        this.rows = rows;
        this.flat = flat;
        this.related = related;
        count = rows.length / 3;
        found = new boolean[count];
        boxes = new float[6 * count];
        if (count > 0) {
            points.get(rows[0], origin).mul(1, 1, flat ? 0 : 1);
        }
        Parallel.ranges(count, TRIANGLES_PER_TASK, progress, this::measure);
        bvh = Bvh.over(count, this::cover, progress);
    }

    /** The triangles, of three {@code rows} each, that pass through a {@code related} one. */
    static IntStream crossing(DataArray points, int[] rows, IntBiPredicate related, Progress progress) {
        return new TrianglePairs(points, rows, false, related, progress).search(progress);
    }

    /** The triangles that cover part of a {@code related} one, going by the first two components. */
    static IntStream overlappingInPlane(DataArray points, int[] rows, IntBiPredicate related, Progress progress) {
        return new TrianglePairs(points, rows, true, related, progress).search(progress);
    }

    private IntStream search(Progress progress) {
        Parallel.ranges(count, TRIANGLES_PER_TASK, progress, (from, to) -> {
            Search search = new Search();
            for (int place = from; place < to; place++) {
                progress.checkCancelled();
                search.run(bvh.item(place));
            }
        });
        return IntStream.range(0, count).filter(triangle -> found[triangle]);
    }

    private void measure(int from, int to) {
        double[] t = new double[9];
        for (int triangle = from; triangle < to; triangle++) {
            load(triangle, t);
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * triangle + axis] = (float) Math.min(t[axis], Math.min(t[3 + axis], t[6 + axis]));
                boxes[6 * triangle + 3 + axis] = (float) Math.max(t[axis], Math.max(t[3 + axis], t[6 + axis]));
            }
        }
    }

    private void cover(int triangle, Bounds.Builder box) {
        int at = 6 * triangle;
        box.add(boxes[at], boxes[at + 1], boxes[at + 2]);
        box.add(boxes[at + 3], boxes[at + 4], boxes[at + 5]);
    }

    private void load(int triangle, double[] into) {
        for (int k = 0; k < 3; k++) {
            int row = rows[3 * triangle + k];
            into[3 * k] = points.get(row, 0) - origin.x;
            into[3 * k + 1] = points.get(row, 1) - origin.y;
            into[3 * k + 2] = flat ? 0 : points.get(row, 2) - origin.z;
        }
    }

    /** One thread's search for one triangle at a time. */
    private final class Search implements IntPredicate {
        private final double[] own = new double[9];
        private final double[] other = new double[9];
        private int triangle;
        private int effortLeft;
        private double slack;

        void run(int next) {
            triangle = next;
            effortLeft = Math.max(LEAST_EFFORT, TOTAL_EFFORT / count);
            load(triangle, own);
            int at = 6 * triangle;
            Bounds box =
                    new Bounds(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
            double size = box.diagonal();
            double reach = Vector3d.length(own[0] + origin.x, own[1] + origin.y, own[2] + origin.z) + size;
            // Files hold six or seven digits, and what only touches must not count.
            slack = 1e-4 * size + 2 * (points.isDouble() ? Math.ulp(reach) : Math.ulp((float) reach));
            bvh.near(box, this);
        }

        /** Returns whether to go on. */
        @Override
        public boolean test(int candidate) {
            if (candidate != triangle && boxesOverlap(6 * triangle, 6 * candidate)) {
                load(candidate, other);
                boolean meet =
                        flat ? TriangleTests.overlapInPlane(own, other, slack) : TriangleTests.cross(own, other, slack);
                if (meet && related.test(triangle, candidate)) {
                    found[triangle] = true;
                    found[candidate] = true;
                    return false;
                }
            }
            return --effortLeft > 0;
        }

        /** Boxes that only touch hold triangles that at most touch. */
        private boolean boxesOverlap(int a, int b) {
            return boxes[a] < boxes[b + 3]
                    && boxes[b] < boxes[a + 3]
                    && boxes[a + 1] < boxes[b + 4]
                    && boxes[b + 1] < boxes[a + 4]
                    && (flat || (boxes[a + 2] < boxes[b + 5] && boxes[b + 2] < boxes[a + 5]));
        }
    }
}
