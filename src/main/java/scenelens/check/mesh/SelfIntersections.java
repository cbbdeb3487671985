package scenelens.check.mesh;

import java.util.BitSet;
import java.util.function.Supplier;
import scenelens.check.Fault;
import scenelens.geometry.topology.IntBiPredicate;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.finding.MeshRules;
import scenelens.work.Progress;

/** Finds faces that pass through each other. Separate objects do so in most scenes, and are not compared. */
final class SelfIntersections {
    private static final Fault CROSSING = new Fault(
            MeshRules.SELF_INTERSECTION,
            "face passes through another",
            "faces pass through others",
            "Pull them apart before booleans, simulation or printing.");

    private SelfIntersections() {}

    static void report(Surface surface, Supplier<Shells> shells, SurfaceHits hits, Progress progress) {
        Triangles triangles = Triangles.of(surface.mesh());
        int[] rows = new int[3 * triangles.count()];
        triangles.rows(0, triangles.count(), rows);
        IntBiPredicate related = (first, second) -> {
            int a = triangles.face(first);
            int b = triangles.face(second);
            return a != b
                    && (surface.part(a) == surface.part(b)
                            || shells.get().shell(a) == shells.get().shell(b));
        };
        BitSet faces = new BitSet();
        TrianglePairs.crossing(surface.mesh().positions().array(), rows, related, progress)
                .forEach(triangle -> faces.set(triangles.face(triangle)));
        hits.faces(CROSSING, faces);
    }
}
