package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import scenelens.geometry.topology.IntBiPredicate;
import scenelens.scene.shape.DataArray;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Finds the triangles that meet another. Batches of neighbouring triangles are compared with the batches around them,
 * each pair once. In a crowd, such as stacked faces or the hub of a huge fan, that would be quadratic: there each
 * triangle searches alone, and stops at its first hit or after a fixed effort. No result depends on another thread's.
 */
final class TrianglePairs {
    private static final int BATCH = 16;
    /** A batch with more triangles than this near it is in a crowd. */
    private static final int CROWD = 512;
    /** In a crowd, each triangle may look at this many others, and at up to a crowd in a small mesh. */
    private static final int LEAST_EFFORT = 64;

    private static final int TOTAL_EFFORT = 8_000_000;
    private static final int BATCHES_PER_TASK = 256;

    private final TriangleBoxes boxes;
    private final boolean flat;
    private final IntBiPredicate related;
    /** There are two to this power batches, so that each is a node of the tree. */
    private final int levels;

    private final BitSet crowded = new BitSet();
    private final boolean[] found;

    private TrianglePairs(DataArray points, int[] rows, boolean flat, IntBiPredicate related, Progress progress) {
        this.flat = flat;
        this.related = related;
        boxes = new TriangleBoxes(points, rows, flat, progress);
        levels = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, boxes.count() - 1) / BATCH);
        found = new boolean[boxes.count()];
    }

    /** The triangles, of three {@code rows} each, that pass through a {@code related} one. */
    static IntStream crossing(DataArray points, int[] rows, IntBiPredicate related, Progress progress) {
        return new TrianglePairs(points, rows, false, related, progress).search(progress);
    }

    /** The triangles that cover part of a {@code related} one, going by the first two components. */
    static IntStream overlappingInPlane(DataArray points, int[] rows, IntBiPredicate related, Progress progress) {
        if (rows.length > Math.max(CROWD, points.rows() / 16)) {
            int[] suspects = IslandRims.suspects(points, rows, progress);
            int[] theirRows = new int[3 * suspects.length];
            Arrays.setAll(theirRows, corner -> rows[3 * suspects[corner / 3] + corner % 3]);
            IntBiPredicate theirs = (a, b) -> related.test(suspects[a], suspects[b]);
            if (theirRows.length < rows.length / 2
                    && new TrianglePairs(points, theirRows, true, theirs, progress)
                            .search(progress)
                            .findAny()
                            .isEmpty()) {
                return IntStream.empty();
            }
        }
        return new TrianglePairs(points, rows, true, related, progress).search(progress);
    }

    private IntStream search(Progress progress) {
        int batches = boxes.count() < 2 ? 0 : 1 << levels;
        List<Optional<int[]>> around = new ArrayList<>(Collections.nCopies(batches, Optional.empty()));
        Parallel.ranges(batches, BATCHES_PER_TASK, progress, (from, to) -> {
            IntList places = new IntList(4 * BATCH);
            for (int batch = from; batch < to; batch++) {
                around.set(batch, around(batch, places));
            }
        });
        for (int batch = 0; batch < batches; batch++) {
            if (around.get(batch).isEmpty()) {
                crowded.set(start(batch), start(batch + 1));
            }
        }
        Parallel.ranges(batches, BATCHES_PER_TASK, progress, (from, to) -> {
            Tester tester = new Tester();
            for (int batch = from; batch < to; batch++) {
                progress.checkCancelled();
                tester.run(start(batch), start(batch + 1), around.get(batch));
            }
        });
        IntList triangles = new IntList();
        for (int place = 0; place < found.length; place++) {
            if (found[place]) {
                triangles.add(boxes.triangle(place));
            }
        }
        return Arrays.stream(triangles.backing(), 0, triangles.size());
    }

    private int start(int batch) {
        return (int) ((long) batch * boxes.count() >> levels);
    }

    /** The places whose boxes overlap the batch's, or nothing in a crowd. */
    private Optional<int[]> around(int batch, IntList places) {
        float[] box = boxes.box(start(batch), start(batch + 1));
        places.truncate(0);
        int[] offered = {0};
        boolean all = boxes.near(box, (from, to) -> {
            for (int place = from; place < to; place++) {
                if (boxes.overlaps(place, box)) {
                    places.add(place);
                }
            }
            offered[0] += to - from;
            return offered[0] <= CROWD;
        });
        return all ? Optional.of(places.toArray()) : Optional.empty();
    }

    /** One thread's room for a batch and one other triangle. */
    private final class Tester {
        private final double[][] own = new double[BATCH][9];
        private final double[] slacks = new double[BATCH];
        private final double[][] planes = new double[BATCH][4];
        private final double[] other = new double[9];
        private final double[] otherPlane = new double[4];
        private int first;
        private int effortLeft;

        void run(int from, int to, Optional<int[]> around) {
            first = from;
            for (int place = from; place < to; place++) {
                boxes.load(place, own[place - from]);
                slacks[place - from] = boxes.slack(place);
                TriangleTests.plane(own[place - from], slacks[place - from], planes[place - from]);
            }
            if (around.isPresent()) {
                for (int candidate : around.get()) {
                    // A pair is tested by its earlier triangle, unless that one is in a crowd.
                    compare(crowded.get(candidate) ? to : Math.min(to, candidate), candidate);
                }
            } else {
                IntStream.range(from, to).forEach(this::searchAlone);
            }
        }

        private void compare(int to, int candidate) {
            int bits = boxes.overlapping(first, to, candidate);
            if (bits != 0) {
                boxes.load(candidate, other);
            }
            for (int place = first; bits != 0; place++, bits >>>= 1) {
                if ((bits & 1) != 0 && !(found[place] && found[candidate])) {
                    meet(place, candidate);
                }
            }
        }

        private void searchAlone(int place) {
            effortLeft = Math.max(LEAST_EFFORT, Math.min(CROWD, TOTAL_EFFORT / boxes.count()));
            boxes.near(boxes.box(place, place + 1), (from, to) -> {
                for (int candidate = from; candidate < to && effortLeft > 0; candidate++, effortLeft--) {
                    if (candidate != place && boxes.overlap(place, candidate)) {
                        boxes.load(candidate, other);
                        effortLeft = meet(place, candidate) ? 0 : effortLeft;
                    }
                }
                return effortLeft > 0;
            });
        }

        private boolean meet(int place, int candidate) {
            double[] triangle = own[place - first];
            double slack = slacks[place - first];
            boolean meet = (flat
                            ? TriangleTests.overlapInPlane(triangle, other, slack)
                            : TriangleTests.cross(triangle, planes[place - first], other, otherPlane, slack))
                    && related.test(boxes.triangle(place), boxes.triangle(candidate));
            if (meet) {
                found[place] = true;
                found[candidate] = true;
            }
            return meet;
        }
    }
}
