package scenelens.geometry.optimise;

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
    private static final int MAX_PASSES = 32;
    private static final int NOISE = 15;

    /** Small jobs get more passes, up to this many triangles in all. */
    private static final int EFFORT = 500_000;

    /** The remainders by 3, which cost less to look up than to work out. */
    private static final int[] AROUND = {0, 1, 2, 0, 1, 2};

    /**
     * Four numbers for each triangle. An <b>edge</b> is the place of one of the first three, which holds the edge across
     * or {@link Twins#NONE}. The fourth is the triangle's mark times four, plus its closed edge.
     */
    private final int[] cells;

    private int lastMark;

    /** For each entry of the tree, its edge that leads to the parent, and that parent's entry. The root has its first. */
    private final int[] upward = new int[TREE_SIZE];

    private final int[] parent = new int[TREE_SIZE];

    /** For each entry and choice of closed edge, the most that it and the entries below it can save. */
    private final int[] saving = new int[3 * TREE_SIZE];

    /** For each entry and {@link #side} of its parent, the closed edge that saves the most. */
    private final int[] choices = new int[3 * TREE_SIZE];

    private final SplittableRandom random = new SplittableRandom(1);

    /** {@code job} is the number of triangles, these among them, that share the effort. */
    StripPlan(int[] twins, long job, Progress progress) {
        cells = new int[Math.multiplyExact(4, twins.length / 3)];
        for (int corner = 0; corner < twins.length; corner++) {
            cells[edge(corner)] = twins[corner] == Twins.NONE ? Twins.NONE : edge(twins[corner]);
        }
        layStraightStrips();
        int passes = (int) Math.max(1, Math.min(MAX_PASSES, EFFORT / Math.max(1, job)));
        for (int pass = 0; pass < passes; pass++) {
            for (int first = 0; first < cells.length; first += 4) {
                cells[first | 3] &= 3;
            }
            lastMark = 0;
            for (int first = 0; first < cells.length; first += 4) {
                if (markOf(first) == 0) {
                    progress.checkCancelled();
                    improve(growTree(first));
                }
            }
            progress.step(pass + 1, passes);
        }
    }

    /** The corner across the edge that leaves {@code corner}, if a strip crosses there, or {@link Twins#NONE}. */
    int link(int corner) {
        int edge = edge(corner);
        int twin = cells[edge];
        return twin != Twins.NONE && sideOf(edge) != 0 && sideOf(twin) != 0 ? twin - (twin >> 2) : Twins.NONE;
    }

    /** The corner whose edge is the triangle's closed one. */
    int closedCorner(int triangle) {
        return 3 * triangle + (cells[4 * triangle + 3] & 3);
    }

    /** 0 if the corner's edge is closed, else 1 or 2: how many edges further on the closed one lies. */
    int side(int corner) {
        return sideOf(edge(corner));
    }

    private static int edge(int corner) {
        return corner + corner / 3;
    }

    private static int turn(int edge, int steps) {
        return (edge & ~3) | AROUND[(edge & 3) + steps];
    }

    private int sideOf(int edge) {
        return AROUND[(cells[edge | 3] & 3) + 3 - (edge & 3)];
    }

    private int markOf(int edge) {
        return cells[edge | 3] >>> 2;
    }

    private void mark(int edge) {
        cells[edge | 3] = lastMark << 2 | (cells[edge | 3] & 3);
    }

    private void close(int edge) {
        cells[edge | 3] = (cells[edge | 3] & ~3) | (edge & 3);
    }

    private void layStraightStrips() {
        boolean[] taken = new boolean[cells.length / 4];
        for (int seed = 0; seed < taken.length; seed++) {
            if (!taken[seed]) {
                int best = 0;
                int longest = 0;
                for (int edge = 4 * seed; edge < 4 * seed + 3; edge++) {
                    int length = walkStraight(edge, taken, false);
                    if (length > longest) {
                        longest = length;
                        best = edge;
                    }
                }
                walkStraight(best, taken, true);
            }
        }
    }

    /** Measures or takes the strip without swaps that runs both ways from a triangle with that closed edge. */
    private int walkStraight(int edge, boolean[] taken, boolean take) {
        lastMark++;
        mark(edge);
        int length = 1;
        if (take) {
            close(edge);
            taken[edge >> 2] = true;
        }
        for (int firstSide = 1; firstSide <= 2; firstSide++) {
            int side = firstSide;
            int entry = cells[turn(edge, 3 - side)];
            while (entry != Twins.NONE && markOf(entry) != lastMark && !taken[entry >> 2]) {
                mark(entry);
                length++;
                if (take) {
                    close(turn(entry, side));
                    taken[entry >> 2] = true;
                }
                side = 3 - side;
                entry = cells[turn(entry, side)];
            }
        }
        return length;
    }

    /** Marks triangles about the seed, of which no two are neighbours unless one is the other's parent. */
    private int growTree(int seed) {
        lastMark++;
        mark(seed);
        upward[0] = seed;
        int size = 1;
        for (int entry = 0; entry < size && size < TREE_SIZE; entry++) {
            int first = (random.nextInt() >>> 2) * 3 >>> 30;
            for (int k = 0; k < 3 && size < TREE_SIZE; k++) {
                int edge = cells[(upward[entry] & ~3) | AROUND[first + k]];
                if (edge != Twins.NONE
                        && markOf(edge) != lastMark
                        && !leadsIntoTree(turn(edge, 1))
                        && !leadsIntoTree(turn(edge, 2))) {
                    mark(edge);
                    upward[size] = edge;
                    parent[size++] = entry;
                }
            }
        }
        return size;
    }

    private boolean leadsIntoTree(int edge) {
        int twin = cells[edge];
        return twin != Twins.NONE && markOf(twin) == lastMark;
    }

    private void improve(int size) {
        for (int entry = 0; entry < size; entry++) {
            countLinksOutOfTree(entry);
        }
        for (int entry = size - 1; entry >= 0; entry--) {
            choose(entry);
        }
        close(upward[0] | choices[0]);
        for (int entry = 1; entry < size; entry++) {
            close((upward[entry] & ~3) | choices[3 * entry + sideOf(cells[upward[entry]])]);
        }
    }

    /** A little noise picks at random among equally good plans, which lets the ends of strips wander and meet. */
    private void countLinksOutOfTree(int entry) {
        int noise = random.nextInt();
        for (int k = 0; k < 3; k++) {
            saving[3 * entry + k] = noise >> 8 * k & NOISE;
        }
        for (int k = 0; k < 3; k++) {
            int twin = cells[(upward[entry] & ~3) | k];
            int side = twin == Twins.NONE || markOf(twin) == lastMark ? 0 : sideOf(twin);
            if (side != 0) {
                saving[3 * entry + AROUND[k + side]] += LINK;
                saving[3 * entry + AROUND[k + 3 - side]] += LINK_WITH_SWAP;
            }
        }
    }

    /** Finds the entry's best closed edge for each side that its parent may take, and hands the savings up. */
    private void choose(int entry) {
        int up = upward[entry] & 3;
        // Each is a saving times four, plus the closed edge that gives it.
        int unlinked = saving[3 * entry + up] << 2 | up;
        int first = saving[3 * entry + AROUND[up + 1]] << 2 | AROUND[up + 1];
        int second = saving[3 * entry + AROUND[up + 2]] << 2 | AROUND[up + 2];
        handUp(entry, 0, unlinked, first, second);
        handUp(entry, 1, unlinked, first + (LINK << 2), second + (LINK_WITH_SWAP << 2));
        handUp(entry, 2, unlinked, first + (LINK_WITH_SWAP << 2), second + (LINK << 2));
    }

    private void handUp(int entry, int side, int unlinked, int first, int second) {
        int best = Math.max(unlinked, Math.max(first, second));
        choices[3 * entry + side] = best & 3;
        if (entry > 0) {
            saving[3 * parent[entry] + AROUND[(cells[upward[entry]] & 3) + side]] += best >> 2;
        }
    }
}
