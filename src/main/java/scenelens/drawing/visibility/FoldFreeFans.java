package scenelens.drawing.visibility;

import scenelens.geometry.topology.Edges;

/**
 * Finds the vertices around which a surface lies open on the page, with no triangle over another. Most of a
 * fine mesh does, and can have neither a silhouette nor a crossing there.
 */
public final class FoldFreeFans {
    private static final byte FOLDED = 2;
    private final ViewMesh viewMesh;
    private final Edges edges;
    /** For each vertex, how often its triangles go around it; {@link #FOLDED} if more than once, or not evenly. */
    private final byte[] turns;

    /** Looks only at the vertices of triangles that may meet others in sight. */
    public FoldFreeFans(ViewMesh viewMesh, Edges edges, Occlusion occlusion) {
        this.viewMesh = viewMesh;
        this.edges = edges;
        turns = new byte[viewMesh.points.length / 3];
        boolean[] wanted = new boolean[turns.length];
        int[] vertices = viewMesh.vertices;
        for (int corner = 0; corner < vertices.length; corner += 3) {
            if (occlusion.isContested(corner / 3)) {
                wanted[vertices[corner]] = true;
                wanted[vertices[corner + 1]] = true;
                wanted[vertices[corner + 2]] = true;
            }
        }
        for (int corner = 0; corner < vertices.length; corner += 3) {
            if ((wanted[vertices[corner]] || wanted[vertices[corner + 1]] || wanted[vertices[corner + 2]])
                    && viewMesh.hasArea(corner / 3)) {
                add(corner / 3);
            }
        }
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
            if (!viewMesh.isOpenEdge(edges, corner) || !(viewMesh.points[3 * vertex + 2] > 0)) {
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
