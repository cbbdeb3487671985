package scenelens.drawing.visibility;

import scenelens.geometry.topology.Edges;

/**
 * Finds the edges and vertices around which a surface lies open on the page, with no triangle over another. Most of a
 * fine mesh does, and can have neither a silhouette nor a crossing there.
 */
public final class FoldFreeFans {
    private static final byte FOLDED = 2;
    private final ViewMesh viewMesh;
    private final Edges edges;
    /** For each vertex, how often its triangles go around it; {@link #FOLDED} if more than once, or not evenly. */
    private final byte[] turns;

    public FoldFreeFans(ViewMesh viewMesh, Edges edges) {
        this.viewMesh = viewMesh;
        this.edges = edges;
        turns = new byte[viewMesh.points.length / 3];
        for (int triangle = 0; triangle < viewMesh.count; triangle++) {
            if (viewMesh.hasArea(triangle)) {
                add(triangle);
            }
        }
    }

    /** Whether the corner's edge has two triangles, wound alike, which appear on its two sides. */
    public boolean isOpenEdge(int corner) {
        int twin = edges.neighbour(corner);
        return twin != Edges.NONE
                && edges.neighbour(twin) == corner
                && viewMesh.vertices[twin] != viewMesh.vertices[corner]
                && viewMesh.facing(corner / 3) * viewMesh.facing(twin / 3) > 0;
    }

    /** Whether the vertex's triangles appear side by side all around it. */
    boolean isOpenVertex(int vertex) {
        return turns[vertex] == 1;
    }

    /** A fan that goes around once has one triangle that leads from above its vertex to below it. */
    private void add(int triangle) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int vertex = viewMesh.vertices[corner];
            int next = viewMesh.vertices[ViewMesh.next(corner)];
            if (!isOpenEdge(corner) || !(viewMesh.points[3 * vertex + 2] > 0)) {
                turns[vertex] = FOLDED;
                turns[next] = FOLDED;
            } else if (turns[vertex] < FOLDED
                    && isAbove(next, vertex)
                    && !isAbove(viewMesh.vertices[ViewMesh.next(ViewMesh.next(corner))], vertex)) {
                turns[vertex]++;
            }
        }
    }

    private boolean isAbove(int one, int other) {
        double[] points = viewMesh.points;
        return viewMesh.projection.perspective()
                ? points[3 * one + 1] * points[3 * other + 2] < points[3 * other + 1] * points[3 * one + 2]
                : points[3 * one + 1] < points[3 * other + 1];
    }
}
