package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Turns triangles into strips along a {@link StripPlan}. A swap repeats a vertex, in a triangle that draws nothing. */
final class Strips {
    private final int[] triangles;
    private final StripPlan plan;
    private final BitSet done = new BitSet();
    /** The corner by whose edge the current path leaves each of its triangles. */
    private final IntList exits = new IntList();

    private final IntList indices = new IntList();

    private Strips(int[] triangles, StripPlan plan) {
        this.triangles = triangles;
        this.plan = plan;
    }

    /** Strips that draw each of the triangles once, facing the same way. No triangle may repeat a vertex. */
    static List<int[]> of(int[] triangles, int vertexCount, long job, Progress progress) {
        Strips strips = new Strips(triangles, new StripPlan(Twins.of(triangles, 3, vertexCount), job, progress));
        List<int[]> found = new ArrayList<>();
        for (int triangle = 0; triangle < triangles.length / 3; triangle = strips.done.nextClearBit(triangle)) {
            progress.checkCancelled();
            strips.follow(strips.startOfPath(triangle));
            found.add(strips.shorterWay());
        }
        return found;
    }

    /**
     * One strip that draws them all; each join repeats two vertices. A strip that starts at an odd place is turned inside
     * out, and so is one of odd length that is written backwards. With the even ones first, the two always cancel.
     */
    static int[] joined(List<int[]> strips) {
        IntList all = new IntList();
        for (int parity = 0; parity < 2; parity++) {
            for (int[] strip : strips) {
                if (strip.length % 2 == parity) {
                    append(strip, all);
                }
            }
        }
        return all.toArray();
    }

    private static void append(int[] strip, IntList all) {
        boolean backwards = all.size() % 2 != 0;
        if (!all.isEmpty()) {
            all.add(all.last());
            all.add(strip[backwards ? strip.length - 1 : 0]);
        }
        for (int i = 0; i < strip.length; i++) {
            all.add(strip[backwards ? strip.length - 1 - i : i]);
        }
    }

    /** The entry of the path through a triangle. A closed loop is cut at a swap, if it has one. */
    private int startOfPath(int triangle) {
        int first = Twins.turn(plan.closedCorner(triangle), 1, 3);
        int cut = first;
        int corner = first;
        do {
            int across = plan.link(corner);
            if (across == Twins.NONE) {
                return corner;
            } else if (plan.side(across) != plan.side(corner)) {
                cut = corner;
            }
            corner = otherOpenEdge(across);
        } while (corner != first);
        return cut;
    }

    private void follow(int start) {
        exits.truncate(0);
        for (int entry = start; entry != Twins.NONE && !done.get(entry / 3); entry = plan.link(exits.last())) {
            done.set(entry / 3);
            exits.add(otherOpenEdge(entry));
        }
    }

    private int otherOpenEdge(int corner) {
        return Twins.turn(corner, 3 - plan.side(corner), 3);
    }

    /** A strip's second triangle must turn one way, or it costs a swap; so the two directions can differ by one. */
    private int[] shorterWay() {
        int[] forward = write();
        if (exits.size() < 3) {
            return forward;
        }
        int[] path = exits.toArray();
        for (int i = 0; i < path.length; i++) {
            exits.set(path.length - 1 - i, otherOpenEdge(path[i]));
        }
        int[] backward = write();
        return backward.length < forward.length ? backward : forward;
    }

    private int[] write() {
        indices.truncate(0);
        int first = exits.get(0);
        indices.add(vertex(first, 2), vertex(first, 0), vertex(first, 1));
        for (int i = 1; i < exits.size(); i++) {
            int exit = exits.get(i);
            int newest = indices.last();
            boolean leavesByNewest = vertex(exit, 0) == newest || vertex(exit, 1) == newest;
            if (!leavesByNewest && i < exits.size() - 1) {
                // The swap: ... a b c becomes ... a b c b, so that the next triangle ends in b and its new vertex.
                indices.add(indices.get(indices.size() - 2));
            }
            indices.add(vertex(otherOpenEdge(exit), 2));
        }
        return indices.toArray();
    }

    private int vertex(int corner, int steps) {
        return triangles[Twins.turn(corner, steps, 3)];
    }
}
