package scenelens.check.mesh;

import java.util.BitSet;
import scenelens.check.Fault;
import scenelens.geometry.topology.Edges;
import scenelens.scene.finding.MeshRules;

/** Sorts edges by how many faces they have, and which way those run. */
final class EdgeFaults {
    private static final Fault BOUNDARY = new Fault(
            MeshRules.BOUNDARY_EDGE,
            "edge has only one face",
            "edges have only one face",
            "Fill the holes if the model should be closed.");
    private static final Fault SEAM = new Fault(
            MeshRules.BOUNDARY_EDGE,
            "edge has only one face",
            "edges have only one face",
            "None is a hole: each meets another at split vertices.");
    private static final Fault NON_MANIFOLD = new Fault(
            MeshRules.NON_MANIFOLD_EDGE,
            "edge has more than two faces",
            "edges have more than two faces",
            "Delete the inner faces, or split the edges.");
    private static final Fault WINDING = new Fault(
            MeshRules.INCONSISTENT_WINDING,
            "edge lies between faces that are wound opposite ways",
            "edges lie between faces that are wound opposite ways",
            "Unify the winding, or back-face culling will show holes.");
    private static final Fault SEAM_WINDING = new Fault(
            MeshRules.SEAM_WINDING,
            "edge on a seam lies between faces that are wound opposite ways",
            "edges on seams lie between faces that are wound opposite ways",
            "Unify the winding if they are one surface.");

    private EdgeFaults() {}

    static void report(Surface surface, SurfaceHits hits) {
        Edges edges = surface.edges();
        Surface welded = surface.welded();
        Edges weldedEdges = welded.edges();
        BitSet boundary = new BitSet();
        BitSet nonManifold = new BitSet();
        BitSet winding = new BitSet();
        BitSet seamWinding = new BitSet();
        boolean anyHole = false;
        BitSet firsts = edges.firstCorners();
        for (int corner = firsts.nextSetBit(0); corner >= 0; corner = firsts.nextSetBit(corner + 1)) {
            int other = edges.neighbour(corner);
            if (other == corner) {
                boundary.set(corner);
                anyHole |= weldedEdges.neighbour(corner) == corner;
                int across = opposite(weldedEdges, corner);
                if (across > corner && welded.point(across) == welded.point(corner)) {
                    seamWinding.set(corner);
                }
            } else if (edges.neighbour(other) != corner) {
                nonManifold.set(corner);
            } else if (surface.point(other) == surface.point(corner)) {
                winding.set(corner);
            }
        }
        hits.edges(anyHole ? BOUNDARY : SEAM, boundary);
        hits.edges(NON_MANIFOLD, nonManifold);
        hits.edges(WINDING, winding);
        hits.edges(SEAM_WINDING, seamWinding);
    }

    /** The other corner of an edge that has exactly two, or {@link Edges#NONE}. */
    static int opposite(Edges edges, int corner) {
        int other = edges.neighbour(corner);
        return other != Edges.NONE && other != corner && edges.neighbour(other) == corner ? other : Edges.NONE;
    }
}
