package scenelens.check.mesh;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import scenelens.check.Fault;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.FirstEqual;
import scenelens.geometry.topology.Renumbering;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.DisjointSets;
import scenelens.work.Progress;

/** Finds bow-tie and unwelded vertices. */
final class VertexFaults {
    private static final Fault BOW_TIE = new Fault(
            MeshRules.BOW_TIE_VERTEX,
            "vertex joins fans of faces that share no edge",
            "vertices join fans of faces that share no edge",
            "Split them before subdividing or printing.");
    private static final Fault UNWELDED = new Fault(
            MeshRules.UNWELDED_VERTEX,
            "vertex on a boundary repeats an earlier one",
            "vertices on boundaries repeat earlier ones",
            "Weld them if the surface should be continuous there.");

    private VertexFaults() {}

    static void report(Surface surface, SurfaceHits hits, Progress progress) {
        hits.vertices(BOW_TIE, bowTies(surface, progress));
        int[] firstCorners = firstCorners(surface, corner -> true);
        int[] targets = weldTargets(surface);
        BitSet unwelded = new BitSet();
        for (int point = 0; point < targets.length; point++) {
            if (targets[point] != point) {
                unwelded.set(firstCorners[point]);
            }
        }
        hits.vertices(UNWELDED, unwelded);
    }

    /**
     * For each point, the one that it can be welded to, or itself. Twins stay apart if they differ in a value that goes
     * with the position's row: a colour, or any per-vertex value where positions have no indices of their own.
     */
    static int[] weldTargets(Surface surface) {
        int[] twins = surface.twins();
        BitSet repeated = new BitSet();
        for (int point = 0; point < twins.length; point++) {
            if (twins[point] != point) {
                repeated.set(point);
                repeated.set(twins[point]);
            }
        }
        List<Attribute> byRow = surface.parts().stream()
                .flatMap(part -> Renumbering.byPositionRow((Mesh) part.shape()))
                .distinct()
                .toList();
        return FirstEqual.among(
                repeated,
                twins.length,
                point -> FirstEqual.hashVertex(byRow, surface.row(point)),
                (a, b) -> FirstEqual.sameVertex(byRow, surface.row(a), surface.row(b)));
    }

    private static int[] firstCorners(Surface surface, IntPredicate counts) {
        int[] first = new int[surface.pointCount()];
        for (int corner = surface.cornerCount() - 1; corner >= 0; corner--) {
            if (counts.test(corner)) {
                first[surface.point(corner)] = corner;
            }
        }
        return first;
    }

    /** Joins corners into fans across edges, and across seams, so that a UV seam alone makes no bow tie. */
    private static BitSet bowTies(Surface surface, Progress progress) {
        Surface welded = surface.welded();
        Edges edges = welded.edges();
        DisjointSets fans = new DisjointSets(surface.cornerCount());
        for (int face = 0; face < surface.faceCount(); face++) {
            Progress.checkAt(face, progress);
            for (int corner = surface.start(face), end = surface.start(face + 1); corner < end; corner++) {
                int next = corner + 1 == end ? surface.start(face) : corner + 1;
                int other = edges.neighbour(corner);
                if (other == Edges.NONE) {
                    fans.join(corner, next);
                } else if (other > corner) {
                    boolean sameWay = welded.point(other) == welded.point(corner);
                    fans.join(sameWay ? corner : next, other);
                    fans.join(sameWay ? next : corner, edges.end(other));
                }
            }
        }
        // A face that has collapsed to one point has no edge, and is no fan.
        IntPredicate hasEdge = corner -> edges.neighbour(corner) != Edges.NONE;
        int[] firstCorners = firstCorners(surface, hasEdge);
        BitSet found = new BitSet();
        for (int corner = 0; corner < surface.cornerCount(); corner++) {
            Progress.checkAt(corner, progress);
            int first = firstCorners[surface.point(corner)];
            if (hasEdge.test(corner) && fans.find(corner) != fans.find(first)) {
                found.set(first);
            }
        }
        return found;
    }
}
