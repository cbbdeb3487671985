package scenelens.geometry.topology;

import java.util.Arrays;
import java.util.BitSet;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;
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

    /** {@code ids} has a number below {@code idCount} for the position at each corner, or {@link #NONE} for a whole face. */
    public Edges(Elements faces, int[] ids, int idCount, Progress progress) {
        this.faces = faces;
        ring = nextIds(faces, ids);
        int[] bucketEnds = bucketStarts(ids, ring, idCount);
        progress.checkCancelled();
        long[] keys = distribute(ids, ring, bucketEnds);
        Arrays.fill(ring, NONE);
        for (int id = 0, from = 0; id < idCount; from = bucketEnds[id++]) {
            if (id % 4096 == 0) {
                progress.checkCancelled();
            }
            Sorted.sort(keys, from, bucketEnds[id]);
            link(keys, from, bucketEnds[id]);
        }
    }

    public static Edges of(Mesh mesh) {
        return of(mesh, Progress.NONE);
    }

    public static Edges of(Mesh mesh, Progress progress) {
        return mesh.derived(
                Edges.class,
                unused -> new Edges(mesh.faces(), ids(mesh), UsedRows.of(mesh).count(), progress));
    }

    /** Each edge once, as its lowest corner. */
    public BitSet firstCorners() {
        return firsts;
    }

    /** The next corner on the same edge, which is the corner itself on a boundary; or {@link #NONE}. */
    public int neighbour(int corner) {
        return ring[corner];
    }

    /** The other corner of an edge that has exactly two, or {@link #NONE}. */
    public int opposite(int corner) {
        int other = ring[corner];
        return other != NONE && other != corner && ring[other] == corner ? other : NONE;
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

    private static int[] ids(Mesh mesh) {
        UsedRows used = UsedRows.of(mesh);
        Elements faces = mesh.faces();
        int[] ids = mesh.positions().rows(faces);
        for (int corner = 0; corner < ids.length; corner++) {
            ids[corner] = ids[corner] < 0 ? NONE : used.id(ids[corner]);
        }
        Undrawable.of(mesh).outOfRange(Elements.Kind.FACE).stream()
                .forEach(face -> Arrays.fill(ids, faces.start(face), faces.start(face + 1), NONE));
        return ids;
    }

    /** The id at which each corner's edge ends. */
    private static int[] nextIds(Elements faces, int[] ids) {
        int[] next = new int[ids.length];
        System.arraycopy(ids, Math.min(1, ids.length), next, 0, Math.max(0, ids.length - 1));
        for (int face = 0; face < faces.count(); face++) {
            next[faces.start(face + 1) - 1] = ids[faces.start(face)];
        }
        return next;
    }

    /** An edge goes into the bucket of its lower id. */
    private static int[] bucketStarts(int[] from, int[] to, int idCount) {
        int[] starts = new int[idCount + 1];
        for (int corner = 0; corner < from.length; corner++) {
            if (from[corner] != to[corner]) {
                starts[Math.min(from[corner], to[corner]) + 1]++;
            }
        }
        Sorted.accumulate(starts);
        return starts;
    }

    /** Each edge's higher id and corner, by bucket. Moves each bucket's start to its end. */
    private static long[] distribute(int[] from, int[] to, int[] buckets) {
        long[] keys = new long[buckets[buckets.length - 1]];
        for (int corner = 0; corner < from.length; corner++) {
            if (from[corner] != to[corner]) {
                keys[buckets[Math.min(from[corner], to[corner])]++] =
                        LongIntMap.pair(Math.max(from[corner], to[corner]), corner);
            }
        }
        return keys;
    }
}
