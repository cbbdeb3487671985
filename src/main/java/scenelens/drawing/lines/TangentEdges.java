package scenelens.drawing.lines;

import java.util.stream.IntStream;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.Attribute;
import scenelens.util.DisjointSets;

/**
 * Guesses where the faces of a machined part met without a crease. That is where a flat face meets much smaller facets,
 * or where the file's own vertices are split although the mesh otherwise shares them.
 */
public final class TangentEdges {
    private static final double FLAT = 0.999999;
    private static final double AREA_RATIO = 5;

    private final ViewMesh viewMesh;

    /** For each triangle, the area of the flat face that it is part of. */
    private final double[] areas;

    public TangentEdges(ViewMesh viewMesh, Edges edges) {
        this.viewMesh = viewMesh;
        DisjointSets facets = new DisjointSets(viewMesh.count);
        edges.firstCorners().stream()
                .filter(corner -> Math.abs(viewMesh.cosine(corner / 3, edges.neighbour(corner) / 3)) > FLAT)
                .forEach(corner -> facets.join(corner / 3, edges.neighbour(corner) / 3));
        double[] sums = new double[viewMesh.count];
        for (int triangle = 0; triangle < sums.length; triangle++) {
            sums[facets.find(triangle)] += viewMesh.area(triangle);
        }
        areas = IntStream.range(0, sums.length)
                .mapToDouble(triangle -> sums[facets.find(triangle)])
                .toArray();
    }

    /** For the two corners of an edge that is no crease. */
    public boolean isTangent(int corner, int twin) {
        double one = areas[corner / 3];
        double other = areas[twin / 3];
        return Math.abs(viewMesh.cosine(corner / 3, twin / 3)) <= FLAT
                && (Math.max(one, other) > AREA_RATIO * Math.min(one, other) || isSeam(corner, twin));
    }

    private boolean isSeam(int corner, int twin) {
        ViewMesh.Part part = viewMesh.part(corner / 3);
        Attribute positions = part.mesh().positions();
        return part.first() != viewMesh.part(twin / 3).first()
                || (UsedRows.of(part.mesh()).count() < 1.5 * part.triangles().count()
                        && part.row(positions, corner) != part.row(positions, ViewMesh.next(twin))
                        && part.row(positions, ViewMesh.next(corner)) != part.row(positions, twin));
    }
}
