package scenelens.check.diff;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.util.Hashing;
import scenelens.util.LongIntMap;

/** Works out which vertices of a mesh moved, and which only changed their place in the list. */
final class VertexMatch {
    /** Of a mesh's size. Floats that are coarser than this deform it, which is a change. */
    private static final double MOST_ROUNDING = 1e-3;

    private final PlacedMesh before;
    private final PlacedMesh after;
    private final double tolerance;
    private final LongIntMap cells = new LongIntMap();
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final int[] oldIds;
    private final int[] newIds;
    private final BitSet moved = new BitSet();
    private int reordered;
    private double farthest;

    /** With {@code sameIndices}, primitives name the same vertices in both, so no vertex can have changed its place. */
    VertexMatch(PlacedMesh before, PlacedMesh after, boolean sameIndices) {
        this.before = before;
        this.after = after;
        tolerance = tolerance(before, after);
        oldIds = IntStream.range(0, before.vertexCount()).toArray();
        newIds = IntStream.range(0, after.vertexCount()).toArray();
        boolean sameCount = oldIds.length == newIds.length;
        if (sameCount && (sameIndices || IntStream.range(0, newIds.length).allMatch(this::stayed))) {
            IntStream.range(0, newIds.length).filter(vertex -> !stayed(vertex)).forEach(this::countMove);
            return;
        }
        Arrays.setAll(oldIds, vertex -> {
            int earlier = find(before.position(vertex, a));
            return cells.putIfAbsent(cell(a, -1), earlier < 0 ? vertex : earlier);
        });
        for (int vertex = 0; vertex < newIds.length; vertex++) {
            int old = sameCount && stayed(vertex) ? oldIds[vertex] : find(after.position(vertex, a));
            newIds[vertex] = old < 0 && sameCount ? oldIds[vertex] : old;
            if (old < 0) {
                countMove(vertex);
            } else if (sameCount && !stayed(vertex)) {
                reordered++;
            }
        }
    }

    /** The new vertices that lie where the old mesh had none, or where it had another if the indices are the same. */
    BitSet moved() {
        return moved;
    }

    /** Whether each vertex has kept its number, so that a moved one came from the old one of that number. */
    boolean keepsNumbers() {
        return oldIds.length == newIds.length && reordered == 0;
    }

    /** The longest move, where the vertex counts agree. */
    double farthest() {
        return farthest;
    }

    int reordered() {
        return reordered;
    }

    /** The old mesh's vertices in numbers that both meshes share. */
    int[] sharedOld(int[] vertices) {
        return Arrays.stream(vertices)
                .map(vertex -> vertex < 0 ? -1 : oldIds[vertex])
                .toArray();
    }

    int[] sharedNew(int[] vertices) {
        return Arrays.stream(vertices)
                .map(vertex -> vertex < 0 ? -1 : newIds[vertex])
                .toArray();
    }

    /** Floats far from their own origin are coarser than the mesh's size suggests. A far transform costs nothing. */
    private static double tolerance(PlacedMesh before, PlacedMesh after) {
        Bounds box = Totals.of(before.instance()).bounds();
        double reach = box.isEmpty()
                ? 0
                : Arrays.stream(box.toArray()).map(Math::abs).max().orElse(0);
        double rounding = Math.min(before.rounding() + after.rounding(), MOST_ROUNDING * box.diagonal());
        // A single point has no size to go by.
        return Rounding.PRECISION * (box.diagonal() > 0 ? box.diagonal() : Math.min(reach, 1))
                + rounding
                + 4 * Math.ulp(reach);
    }

    private boolean stayed(int vertex) {
        before.position(vertex, a);
        after.position(vertex, b);
        return a.isFinite() ? a.distance(b) <= tolerance : !b.isFinite();
    }

    private void countMove(int vertex) {
        moved.set(vertex);
        double distance = vertex < oldIds.length ? before.position(vertex, a).distance(after.position(vertex, b)) : 0;
        farthest = distance > farthest ? distance : farthest;
    }

    /** An old vertex in the point's cell of a fine grid, or in one that lies within the tolerance; or -1. */
    private int find(Vector3d point) {
        int found = cells.get(cell(point, -1));
        for (int octant = 0; found < 0 && octant < 8; octant++) {
            found = cells.get(cell(point, octant));
        }
        return found;
    }

    /** The cell of the point, after a step of the tolerance into an octant unless that is -1. */
    private long cell(Vector3d point, int octant) {
        return Hashing.mix(index(point, 0, octant), index(point, 1, octant), index(point, 2, octant));
    }

    private long index(Vector3d point, int axis, int octant) {
        double step = octant < 0 ? 0 : (octant >> axis & 1) - 0.5;
        return (long) Math.floor(point.get(axis) / (2 * tolerance) + step);
    }
}
