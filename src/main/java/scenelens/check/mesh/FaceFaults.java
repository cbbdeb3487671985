package scenelens.check.mesh;

import java.util.BitSet;
import scenelens.check.Fault;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.shape.Elements;
import scenelens.work.Progress;

/** Sorts out the faces that are degenerate, slivers, concave or not planar. */
final class FaceFaults {
    private static final Fault DEGENERATE = new Fault(
            MeshRules.DEGENERATE_FACE,
            "face has no area",
            "faces have no area",
            "Such faces have no normal; remove them.");
    private static final Fault SLIVER = new Fault(
            MeshRules.SLIVER,
            "face is over 1,000 times as long as wide",
            "faces are over 1,000 times as long as wide",
            "Collapse or flip their edges if they shade badly.");
    private static final Fault CONCAVE = new Fault(
            MeshRules.CONCAVE_POLYGON,
            "polygon is concave",
            "polygons are concave",
            "Triangulate on export if the target splits polygons as fans.");
    private static final Fault NON_PLANAR = new Fault(
            MeshRules.NON_PLANAR_POLYGON,
            "polygon is not planar",
            "polygons are not planar",
            "Triangulate before baking, so that every program splits them alike.");

    private final BitSet degenerate = new BitSet();
    private final BitSet slivers = new BitSet();
    private final BitSet concave = new BitSet();
    private final BitSet nonPlanar = new BitSet();

    FaceFaults(Surface surface, Progress progress) {
        BitSet skipped = Undrawable.of(surface.mesh()).skipped(Elements.Kind.FACE);
        FaceShape shape = new FaceShape(surface.mesh());
        for (int face = skipped.nextClearBit(0); face < surface.faceCount(); face = skipped.nextClearBit(face + 1)) {
            Progress.checkAt(face, progress);
            shape.measure(face);
            if (shape.isDegenerate()) {
                degenerate.set(face);
            } else if (shape.isSliver()) {
                slivers.set(face);
            } else {
                mark(concave, face, shape.isConcave());
                mark(nonPlanar, face, shape.isNonPlanar());
            }
        }
    }

    /** Clearing a bit makes a BitSet search for its last set one, which is quadratic over a whole mesh. */
    static void mark(BitSet marks, int index, boolean condition) {
        if (condition) {
            marks.set(index);
        }
    }

    BitSet degenerate() {
        return degenerate;
    }

    void report(SurfaceHits hits) {
        hits.faces(DEGENERATE, degenerate);
        hits.faces(SLIVER, slivers);
        hits.faces(CONCAVE, concave);
        hits.faces(NON_PLANAR, nonPlanar);
    }
}
