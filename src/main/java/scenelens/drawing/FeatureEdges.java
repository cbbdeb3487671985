package scenelens.drawing;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.shading.FacePaints;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.visibility.FoldFreeFans;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.StripJoins;
import scenelens.util.IntList;

/** Tells which of the triangles' edges are lines, and along which the fills may change colour. For one thread. */
final class FeatureEdges {
    /** An edge with more faces than this is a crease without a closer look. */
    private static final int MOST_FACES = 16;

    private final ViewMesh viewMesh;
    private final Edges edges;
    private final FoldFreeFans fans;
    private final FacePaints paints;
    private final LineStyles styles;
    private final @Nullable Shader shader;
    private final double creaseCosine;
    private final Tracer tracer;
    private final IntList ring = new IntList();
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    FeatureEdges(DrawingScene scene, Tracer tracer) {
        viewMesh = scene.viewMesh;
        edges = scene.edges;
        fans = scene.fans;
        paints = scene.paints;
        styles = scene.styles;
        shader = scene.shader;
        creaseCosine = scene.look.creaseCosine();
        this.tracer = tracer;
    }

    /** Traces the edges of which the triangle is the first face, and its cut by the near plane. */
    void trace(int triangle) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            if (edges.firstCorners().get(corner) && !isPlain(corner)) {
                traceEdge(corner);
            }
        }
        if (!viewMesh.projection.perspective()) {
            traceNearCut(triangle);
        }
    }

    /** A quick test for the commonest edge, which is neither a line nor a border. */
    private boolean isPlain(int corner) {
        int twin = edges.neighbour(corner);
        return !styles.draws(LineKind.EDGE)
                && fans.isOpenEdge(corner)
                && viewMesh.cosine(corner / 3, twin / 3) >= creaseCosine
                && paints.of(corner / 3) == paints.of(twin / 3)
                && (shader == null || shader.continues(corner, twin));
    }

    private void traceEdge(int corner) {
        ring.truncate(0);
        int at = corner;
        do {
            ring.add(at);
            at = edges.neighbour(at);
        } while (at != corner);
        boolean border = shader != null
                && (ring.size() != 2
                        || side(corner) * side(ring.get(1)) >= 0
                        || !shader.continues(corner, ring.get(1)));
        LineKind kind = kind();
        if (border || kind != null) {
            tracer.trace(
                    viewMesh.point(corner, a),
                    viewMesh.point(ViewMesh.next(corner), b),
                    border,
                    kind == null ? null : styles.of(kind, paints.of(corner / 3).layer()));
        }
    }

    private @Nullable LineKind kind() {
        if (styles.draws(LineKind.EDGE)) {
            return isPolygonEdge() ? LineKind.EDGE : null;
        } else if (ring.size() == 1) {
            return styles.draws(LineKind.BORDER) ? LineKind.BORDER : null;
        } else if (styles.draws(LineKind.SILHOUETTE) && isSilhouette()) {
            return LineKind.SILHOUETTE;
        } else if (styles.draws(LineKind.CREASE) && isCrease()) {
            return LineKind.CREASE;
        }
        return styles.draws(LineKind.MATERIAL) && partsMaterials() ? LineKind.MATERIAL : null;
    }

    /** 1 or -1 for the side of the edge on which the corner's triangle appears, whichever way it is wound. */
    private int side(int corner) {
        return viewMesh.facing(corner / 3) * direction(corner);
    }

    private int direction(int corner) {
        return viewMesh.vertices[corner] < viewMesh.vertices[ViewMesh.next(corner)] ? 1 : -1;
    }

    private boolean hasArea(int corner) {
        return viewMesh.cosine(corner / 3, corner / 3) > 0;
    }

    private boolean isPolygonEdge() {
        for (int i = 0; i < ring.size(); i++) {
            int corner = ring.get(i);
            ViewMesh.Part part = viewMesh.part(corner / 3);
            if (part.triangles().isPolygonEdge(corner / 3 - part.first(), corner % 3)
                    && !StripJoins.isJoin(part.mesh(), part.face(corner / 3))) {
                return true;
            }
        }
        return false;
    }

    /** A face without area lies along the edge, and hides what is on its other side; such an edge is no line. */
    private boolean isSilhouette() {
        int sides = 0;
        for (int i = 0; i < ring.size(); i++) {
            int side = side(ring.get(i));
            sides |= side > 0 ? 1 : side < 0 ? 2 : hasArea(ring.get(i)) ? 0 : 3;
        }
        return sides == 1 || sides == 2;
    }

    /** Whether some face has no other that carries it on smoothly. */
    private boolean isCrease() {
        boolean crease = ring.size() > MOST_FACES;
        for (int i = 0; i < ring.size() && !crease; i++) {
            int corner = ring.get(i);
            crease = hasArea(corner);
            for (int j = 0; j < ring.size() && crease; j++) {
                int other = ring.get(j);
                crease = j == i
                        || (hasArea(other)
                                && -direction(corner) * direction(other) * viewMesh.cosine(corner / 3, other / 3)
                                        < creaseCosine);
            }
        }
        return crease;
    }

    private boolean partsMaterials() {
        return paints.of(ring.get(0) / 3).material()
                != paints.of(ring.get(1) / 3).material();
    }

    /** Only a parallel view shows this cut: in perspective it lies outside the frame. */
    private void traceNearCut(int triangle) {
        int found = 0;
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            double from = viewMesh.points[3 * viewMesh.vertices[corner] + 2];
            double to = viewMesh.points[3 * viewMesh.vertices[ViewMesh.next(corner)] + 2];
            if (from < 0 != to < 0) {
                viewMesh.point(corner, found++ == 0 ? a : b)
                        .lerp(viewMesh.point(ViewMesh.next(corner), scratch), from / (from - to))
                        .z = 0;
            }
        }
        if (found == 2) {
            LineKind kind = styles.draws(LineKind.EDGE) ? LineKind.EDGE : LineKind.BORDER;
            tracer.trace(
                    a, b, shader != null, styles.of(kind, paints.of(triangle).layer()));
        }
    }
}
