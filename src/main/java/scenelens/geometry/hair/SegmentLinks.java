package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import scenelens.geometry.topology.Undrawable;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/**
 * Decides which of a mesh's segments follow each other. Segment {@code s} has the ends {@code 2s}, its start, and
 * {@code 2s + 1}; these are also its corners in {@link Mesh#segments()}. Each end links to at most one other.
 */
final class SegmentLinks {
    static final int NONE = -1;

    private final Mesh mesh;
    private final Elements segments;
    private final UsedRows used;
    /** Per end, the id of its position; {@link #NONE} in a segment with a broken index. */
    private final int[] ids;

    private final int[] degrees;
    private final int[] links;

    SegmentLinks(Mesh mesh, Progress progress) {
        this.mesh = mesh;
        segments = mesh.segments();
        used = UsedRows.of(mesh);
        ids = new int[2 * segments.count()];
        degrees = new int[used.count()];
        BitSet broken = Undrawable.of(mesh).outOfRange(Elements.Kind.SEGMENT);
        for (int end = 0; end < ids.length; end++) {
            ids[end] = broken.get(end / 2) ? NONE : used.id(mesh.positions().row(segments.vertex(end)));
            if (ids[end] != NONE) {
                degrees[ids[end]]++;
            }
        }
        links = filled(ids.length);
        for (Runnable pass :
                List.<Runnable>of(this::linkInOrder, this::linkByVertex, this::linkFlipped, this::linkByPlace)) {
            progress.checkCancelled();
            pass.run();
        }
    }

    int next(int end) {
        return links[end];
    }

    boolean isBroken(int segment) {
        return ids[2 * segment] == NONE;
    }

    /** The number of positions where three or more segments meet. */
    int forks() {
        return (int) Arrays.stream(degrees).filter(degree -> degree > 2).count();
    }

    boolean isAtFork(int end) {
        return degrees[ids[end]] > 2;
    }

    private void linkInOrder() {
        for (int tail = 1; tail + 1 < ids.length; tail += 2) {
            if (ids[tail] != NONE && ids[tail] == ids[tail + 1]) {
                link(tail, tail + 1);
            }
        }
    }

    /** A segment continues in the first free one that starts at its last vertex, wherever the file lists that. */
    private void linkByVertex() {
        int[] firstWaiting = filled(degrees.length);
        int[] nextWaiting = new int[segments.count()];
        for (int head = ids.length - 2; head >= 0; head -= 2) {
            if (isFree(head)) {
                nextWaiting[head / 2] = firstWaiting[ids[head]];
                firstWaiting[ids[head]] = head;
            }
        }
        for (int tail = 1; tail < ids.length; tail += 2) {
            int head = isFree(tail) ? firstWaiting[ids[tail]] : NONE;
            if (head != NONE && head != tail - 1) {
                firstWaiting[ids[tail]] = nextWaiting[head / 2];
                link(tail, head);
            }
        }
    }

    /** Modelling tools keep no direction on a loose edge, so two that alone share a vertex belong together. */
    private void linkFlipped() {
        int[] waiting = filled(degrees.length);
        for (int end = 0; end < ids.length; end++) {
            if (isFree(end) && degrees[ids[end]] == 2 && isLoose(end / 2)) {
                if (waiting[ids[end]] == NONE) {
                    waiting[ids[end]] = end;
                } else if (waiting[ids[end]] / 2 != end / 2) {
                    link(waiting[ids[end]], end);
                }
            }
        }
    }

    /** Unindexed lines repeat the point at which the segment before ended. */
    private void linkByPlace() {
        DataArray positions = mesh.positions().array();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        for (int tail = 1; tail + 1 < ids.length; tail += 2) {
            int head = tail + 1;
            if (isFree(tail)
                    && isFree(head)
                    && isLoose(tail / 2)
                    && isLoose(head / 2)
                    && positions.get(used.row(ids[tail]), a).distanceSquared(positions.get(used.row(ids[head]), b))
                            == 0) {
                link(tail, head);
            }
        }
    }

    /** Whether a segment is a whole primitive, and not part of a longer line that says where it ends. */
    private boolean isLoose(int segment) {
        int primitive = segments.primitive(segment);
        return (segment == 0 || segments.primitive(segment - 1) != primitive)
                && (segment + 1 == segments.count() || segments.primitive(segment + 1) != primitive);
    }

    private boolean isFree(int end) {
        return ids[end] != NONE && links[end] == NONE;
    }

    private void link(int a, int b) {
        links[a] = b;
        links[b] = a;
    }

    private static int[] filled(int length) {
        int[] values = new int[length];
        Arrays.fill(values, NONE);
        return values;
    }
}
