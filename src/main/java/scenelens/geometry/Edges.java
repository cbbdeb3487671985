package scenelens.geometry;

import java.util.Arrays;
import java.util.BitSet;
import scenelens.scene.Attribute;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.work.Progress;

/**
 * The polygons' own edges, told apart by their position indices. A face corner stands for the edge from it to the
 * face's next corner, and the corners on one edge form a ring. Built by a counting sort, in near linear time.
 */
public final class Edges {
    /** For a corner whose face has a position index out of range, or whose edge ends where it starts. */
    public static final int NONE = -1;

    private final Elements faces;
    private final int[] ring;
    private final BitSet firsts = new BitSet();

    private Edges(Mesh mesh, Progress progress) {
        faces = mesh.faces();
        ring = new int[faces.cornerCount()];
        UsedRows used = UsedRows.of(mesh);
        int[] bucketEnds = new int[used.count() + 1];
        forEachEdge(mesh, used, progress, (corner, low, high) -> bucketEnds[low + 1]++);
        for (int id = 0; id < used.count(); id++) {
            bucketEnds[id + 1] += bucketEnds[id];
        }
        long[] keys = new long[bucketEnds[used.count()]];
        forEachEdge(mesh, used, progress, (corner, low, high) -> keys[bucketEnds[low]++] = (long) high << 32 | corner);
        Arrays.fill(ring, NONE);
        for (int id = 0, from = 0; id < used.count(); from = bucketEnds[id++]) {
            progress.checkCancelled();
            Arrays.sort(keys, from, bucketEnds[id]);
            link(keys, from, bucketEnds[id]);
        }
    }

    public static Edges of(Mesh mesh) {
        return of(mesh, Progress.NONE);
    }

    public static Edges of(Mesh mesh, Progress progress) {
        return mesh.derived(Edges.class, unused -> new Edges(mesh, progress));
    }

    /** Each edge once, as its lowest corner. */
    public BitSet firstCorners() {
        return firsts;
    }

    /** The next corner on the same edge, which is the corner itself on a boundary; or {@link #NONE}. */
    public int neighbour(int corner) {
        return ring[corner];
    }

    /** How many face corners run along this corner's edge. */
    public int faceCount(int corner) {
        int count = ring[corner] == NONE ? 0 : 1;
        for (int other = ring[corner]; other != corner && other != NONE; other = ring[other]) {
            count++;
        }
        return count;
    }

    /** The face corner at which this corner's edge ends. */
    public int end(int corner) {
        return faces.nextCorner(corner);
    }

    private void link(long[] keys, int from, int to) {
        int first = from;
        for (int i = from; i < to; i++) {
            boolean last = i + 1 == to || keys[i + 1] >>> 32 != keys[i] >>> 32;
            ring[(int) keys[i]] = (int) keys[last ? first : i + 1];
            if (last) {
                firsts.set((int) keys[first]);
                first = i + 1;
            }
        }
    }

    private interface EdgeAction {
        void accept(int corner, int lowId, int highId);
    }

    private static void forEachEdge(Mesh mesh, UsedRows used, Progress progress, EdgeAction action) {
        Elements faces = mesh.faces();
        Attribute positions = mesh.positions();
        BitSet broken = Undrawable.of(mesh).outOfRange(Elements.Kind.FACE);
        for (int face = broken.nextClearBit(0); face < faces.count(); face = broken.nextClearBit(face + 1)) {
            progress.checkCancelled();
            int start = faces.start(face);
            int to = used.id(positions.row(faces.vertex(start)));
            for (int corner = faces.start(face + 1) - 1; corner >= start; corner--) {
                int from = used.id(positions.row(faces.vertex(corner)));
                if (from != to) {
                    action.accept(corner, Math.min(from, to), Math.max(from, to));
                }
                to = from;
            }
        }
    }
}
