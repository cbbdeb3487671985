package scenelens.check.mesh;

import java.util.Arrays;
import java.util.BitSet;
import scenelens.check.Fault;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.FirstEqual;
import scenelens.scene.finding.MeshRules;
import scenelens.util.Hashing;

/** Finds faces with the same points as an earlier one, in any order. */
final class DuplicateFaces {
    private static final Fault DUPLICATE = new Fault(
            MeshRules.DUPLICATE_FACE,
            "face has the same vertices as an earlier one",
            "faces have the same vertices as earlier ones",
            "Remove the copies, unless they are the back of a two-sided surface.");

    private DuplicateFaces() {}

    static void report(Surface surface, SurfaceHits hits) {
        hits.faces(DUPLICATE, find(surface));
    }

    static BitSet find(Surface surface) {
        BitSet candidates = new BitSet();
        Edges edges = surface.edges();
        for (int face = 0; face < surface.faceCount(); face++) {
            FaceFaults.mark(candidates, face, mayHaveTwin(surface, edges, face));
        }
        int[] first = FirstEqual.among(
                candidates,
                surface.faceCount(),
                face -> hash(surface, face),
                (a, b) -> Arrays.equals(sortedPoints(surface, a), sortedPoints(surface, b)));
        BitSet found = new BitSet();
        for (int face = 0; face < first.length; face++) {
            if (first[face] != face) {
                found.set(face);
            }
        }
        return found;
    }

    /** A triangle's twin shares its edges, which rules out nearly all triangles without a table. */
    private static boolean mayHaveTwin(Surface surface, Edges edges, int face) {
        int corner = surface.start(face);
        if (surface.start(face + 1) - corner != 3) {
            return true;
        }
        int other = edges.opposite(corner);
        return other == Edges.NONE
                ? edges.neighbour(corner) != corner
                : surface.face(other) == face || hash(surface, surface.face(other)) == hash(surface, face);
    }

    private static long hash(Surface surface, int face) {
        long sum = 0;
        for (int corner = surface.start(face); corner < surface.start(face + 1); corner++) {
            sum += Hashing.mix(surface.point(corner));
        }
        return sum;
    }

    private static int[] sortedPoints(Surface surface, int face) {
        int[] points = new int[surface.start(face + 1) - surface.start(face)];
        Arrays.setAll(points, k -> surface.point(surface.start(face) + k));
        Arrays.sort(points);
        return points;
    }
}
