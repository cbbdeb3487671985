package scenelens.check.mesh;

import java.util.BitSet;
import java.util.List;
import scenelens.check.Fault;
import scenelens.geometry.topology.Edges;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.util.Words;

/** Sorts edges by how many faces they have, and which way those run. */
final class EdgeFaults {
    private static final Fault OPEN = new Fault(
            MeshRules.BOUNDARY_EDGE,
            "edge borders a hole or an open rim",
            "edges border holes or open rims",
            "Fill them if the model should be closed.");
    private static final Fault SEAM = new Fault(
            MeshRules.BOUNDARY_EDGE,
            "edge lies on a seam, where vertices are split",
            "edges lie on seams, where vertices are split",
            "Seams are not holes.");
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
        BitSet open = new BitSet();
        BitSet seams = new BitSet();
        BitSet nonManifold = new BitSet();
        BitSet winding = new BitSet();
        BitSet seamWinding = new BitSet();
        BitSet firsts = edges.firstCorners();
        for (int corner = firsts.nextSetBit(0); corner >= 0; corner = firsts.nextSetBit(corner + 1)) {
            int other = edges.neighbour(corner);
            if (other == corner) {
                (weldedEdges.neighbour(corner) == corner ? open : seams).set(corner);
                int across = weldedEdges.opposite(corner);
                if (across > corner && welded.point(across) == welded.point(corner)) {
                    seamWinding.set(corner);
                }
            } else if (edges.neighbour(other) != corner) {
                nonManifold.set(corner);
            } else if (surface.point(other) == surface.point(corner)) {
                winding.set(corner);
            }
        }
        hits.edges(OPEN, open);
        hits.edges(SEAM, seams);
        hits.edges(NON_MANIFOLD, nonManifold);
        hits.edges(WINDING, winding);
        hits.edges(SEAM_WINDING, seamWinding);
    }

    /** As {@link Fault#fold}, but with one finding for all boundary edges. It names only the open ones, if there are any. */
    static List<Finding> fold(List<Fault.Hit> hits) {
        if (hits.stream().noneMatch(hit -> hit.fault() == OPEN)) {
            return Fault.fold(hits);
        }
        long seams = hits.stream()
                .filter(hit -> hit.fault() == SEAM)
                .mapToLong(Fault.Hit::count)
                .sum();
        return Fault.fold(hits.stream().filter(hit -> hit.fault() != SEAM).toList()).stream()
                .map(finding ->
                        seams > 0 && finding.rule() == MeshRules.BOUNDARY_EDGE ? withSeams(finding, seams) : finding)
                .toList();
    }

    private static Finding withSeams(Finding open, long seams) {
        long all = open.count() + seams;
        String sum =
                " With " + Words.count(seams, "edge on a seam, which is no hole", "edges on seams, which are not holes")
                        + ", that makes " + Words.grouped(all) + " boundary edges.";
        return Finding.of(open.rule(), all, open.message() + sum).about(open.subject());
    }
}
