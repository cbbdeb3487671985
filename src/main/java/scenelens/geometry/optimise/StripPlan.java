package scenelens.geometry.optimise;

import java.util.BitSet;
import java.util.SplittableRandom;
import scenelens.work.Progress;

/**
 * Decides which edges strips cross. A strip passes through a triangle by two of its edges, so a plan names the third,
 * <b>closed</b> edge of each triangle, and two neighbours are linked where neither closes the edge between them.
 *
 * <p>A link saves four indices: two that start a strip, and two that join it to the last. It saves only three where both
 * triangles turn about the same vertex, as that takes a swap. The saving is thus a sum over pairs of neighbours, which
 * dynamic programming maximises exactly on any set of triangles that form a tree (Hamze and de Freitas, "From fields to
 * trees", 2004). The plan starts from the longest straight strips (Evans, Skiena and Varshney, "Optimizing triangle
 * strips for fast rendering", 1996), and each pass improves it on random trees. Linear, and the same on every run.
 */
final class StripPlan {
    private static final int LINK = 4 << 8;
    private static final int LINK_WITH_SWAP = 3 << 8;
    private static final int TREE_SIZE = 256;
    private static final int MIN_PASSES = 1;
    private static final int MAX_PASSES = 32;
    private static final int NOISE = 15;
    /** Small meshes get more passes, up to this many triangles in all. */
    private static final int EFFORT = 500_000;

    private final int[] twins;
    private final byte[] closed;
    private final int[] mark;
    private int lastMark;

    private final int[] tree = new int[TREE_SIZE];
    /** For each entry of the tree but the first, its corner whose edge leads to the parent, and that parent's entry. */
    private final int[] upward = new int[TREE_SIZE];

    private final int[] parent = new int[TREE_SIZE];
    /** For each entry and choice of closed edge, the most that it and the entries below it can save. */
    private final int[] saving = new int[3 * TREE_SIZE];

    private final SplittableRandom random = new SplittableRandom(1);

    StripPlan(int[] twins, Progress progress) {
        this.twins = twins;
        int count = twins.length / 3;
        closed = new byte[count];
        mark = new int[count];
        layStraightStrips();
        int passes = Math.max(MIN_PASSES, Math.min(MAX_PASSES, EFFORT / Math.max(1, count)));
        for (int pass = 0; pass < passes; pass++) {
            int marksBefore = lastMark;
            for (int triangle = 0; triangle < count; triangle++) {
                if (mark[triangle] <= marksBefore) {
                    progress.checkCancelled();
                    improve(growTree(triangle));
                }
            }
            progress.step(pass + 1, passes);
        }
    }

    /** The corner across the edge that leaves {@code corner}, if a strip crosses there, or {@link Twins#NONE}. */
    int link(int corner) {
        int twin = twins[corner];
        return twin != Twins.NONE && side(corner) != 0 && side(twin) != 0 ? twin : Twins.NONE;
    }

    /** The corner whose edge is the triangle's closed one. */
    int closedCorner(int triangle) {
        return 3 * triangle + closed[triangle];
    }

    /** 0 if the corner's edge is closed, else 1 or 2: how many edges further on the closed one lies. */
    int side(int corner) {
        return (closed[corner / 3] + 3 - corner % 3) % 3;
    }

    private void layStraightStrips() {
        BitSet taken = new BitSet(closed.length);
        for (int seed = 0; seed < closed.length; seed = taken.nextClearBit(seed)) {
            int best = 0;
            int longest = 0;
            for (int edge = 0; edge < 3; edge++) {
                int length = walkStraight(seed, edge, taken, false);
                if (length > longest) {
                    longest = length;
                    best = edge;
                }
            }
            walkStraight(seed, best, taken, true);
        }
    }

    /** Measures or takes the strip without swaps that runs both ways from a triangle with that closed edge. */
    private int walkStraight(int seed, int edge, BitSet taken, boolean take) {
        mark[seed] = ++lastMark;
        int length = 1;
        if (take) {
            closed[seed] = (byte) edge;
            taken.set(seed);
        }
        for (int firstSide = 1; firstSide <= 2; firstSide++) {
            int side = firstSide;
            int entry = twins[Twins.turn(3 * seed + edge, 3 - side, 3)];
            while (entry != Twins.NONE && mark[entry / 3] != lastMark && !taken.get(entry / 3)) {
                mark[entry / 3] = lastMark;
                length++;
                if (take) {
                    closed[entry / 3] = (byte) ((entry + side) % 3);
                    taken.set(entry / 3);
                }
                side = 3 - side;
                entry = twins[Twins.turn(entry, side, 3)];
            }
        }
        return length;
    }

    /** Marks triangles about the seed, of which no two are neighbours unless one is the other's parent. */
    private int growTree(int seed) {
        mark[seed] = ++lastMark;
        tree[0] = seed;
        int size = 1;
        for (int entry = 0; entry < size; entry++) {
            int first = random.nextInt() >>> 2;
            for (int k = 0; k < 3 && size < TREE_SIZE; k++) {
                int corner = twins[3 * tree[entry] + (first + k) % 3];
                if (corner != Twins.NONE
                        && mark[corner / 3] != lastMark
                        && !leadsIntoTree(Twins.turn(corner, 1, 3))
                        && !leadsIntoTree(Twins.turn(corner, 2, 3))) {
                    mark[corner / 3] = lastMark;
                    tree[size] = corner / 3;
                    upward[size] = corner;
                    parent[size++] = entry;
                }
            }
        }
        return size;
    }

    private boolean leadsIntoTree(int corner) {
        return twins[corner] != Twins.NONE && mark[twins[corner] / 3] == lastMark;
    }

    private void improve(int size) {
        for (int entry = 0; entry < size; entry++) {
            countLinksOutOfTree(entry);
        }
        for (int entry = size - 1; entry > 0; entry--) {
            int down = twins[upward[entry]];
            for (int side = 0; side < 3; side++) {
                saving[3 * parent[entry] + (down + side) % 3] += bestChoice(entry, upward[entry], side) >> 2;
            }
        }
        closed[tree[0]] = (byte) (bestChoice(0, 0, 0) & 3);
        for (int entry = 1; entry < size; entry++) {
            closed[tree[entry]] = (byte) (bestChoice(entry, upward[entry], side(twins[upward[entry]])) & 3);
        }
    }

    /** A little noise picks at random among equally good plans, which lets the ends of strips wander and meet. */
    private void countLinksOutOfTree(int entry) {
        int noise = random.nextInt();
        for (int edge = 0; edge < 3; edge++) {
            saving[3 * entry + edge] = noise >> 8 * edge & NOISE;
        }
        for (int edge = 0; edge < 3; edge++) {
            int twin = twins[3 * tree[entry] + edge];
            if (twin != Twins.NONE && mark[twin / 3] != lastMark && side(twin) != 0) {
                saving[3 * entry + (edge + side(twin)) % 3] += LINK;
                saving[3 * entry + (edge + 3 - side(twin)) % 3] += LINK_WITH_SWAP;
            }
        }
    }

    /** The entry's best saving times four, plus the closed edge that gives it, given the side across {@code corner}. */
    private int bestChoice(int entry, int corner, int sideAcross) {
        int best = 0;
        for (int side = 0; side < 3; side++) {
            int edge = (corner + side) % 3;
            int link = side == 0 || sideAcross == 0 ? 0 : side == sideAcross ? LINK : LINK_WITH_SWAP;
            best = Math.max(best, (saving[3 * entry + edge] + link) << 2 | edge);
        }
        return best;
    }
}
