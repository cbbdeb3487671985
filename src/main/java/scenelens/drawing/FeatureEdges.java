package scenelens.drawing;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.lines.Cracks;
import scenelens.drawing.lines.TangentEdges;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.shading.FacePaints;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.visibility.Intervals;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.StripJoins;
import scenelens.scene.shape.Attribute;
import scenelens.util.IntList;

/** Tells which of the triangles' edges are lines, and along which the fills may change colour. For one thread. */
final class FeatureEdges {
    /** An edge with more faces than this is a crease without a closer look. */
    private static final int MOST_FACES = 16;

    /** Beside an edge below this many pixels, a crease must hold over the next triangles too. */
    private static final double FINE = 12;

    private static final double FLAT = 0.99999;

    /** The cosine of the least turn from a face to a wall beside it. */
    private static final double WALL = 0.999;

    private final ViewMesh viewMesh;
    private final Edges edges;
    private final FacePaints paints;
    private final LineStyles styles;
    private final @Nullable Shader shader;
    private final double creaseCosine;
    private final double noiseCosine;
    private final double coarseCosine;
    private final @Nullable Cracks cracks;
    private final @Nullable TangentEdges tangents;
    private final Intervals rest = new Intervals();
    private final Tracer tracer;
    private final IntList ring = new IntList();
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    FeatureEdges(DrawingScene scene, Tracer tracer) {
        viewMesh = scene.viewMesh;
        edges = scene.edges;
        paints = scene.paints;
        styles = scene.styles;
        shader = scene.shader;
        cracks = scene.cracks;
        tangents = scene.tangents;
        creaseCosine = scene.look.creaseCosine();
        noiseCosine = Math.cos(0.9 * Math.acos(creaseCosine));
        coarseCosine = Math.cos(Math.min(Math.PI, 1.5 * Math.acos(creaseCosine)));
        this.tracer = tracer;
    }

    /** Traces the edges of which the triangle is the first face, and its cut by the near plane. */
    void trace(int triangle) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            if (edges.firstCorners().get(corner) && !isPlain(corner)) {
                traceEdge(corner);
            } else if (styles.draws(LineKind.EDGE) && !viewMesh.hasArea(triangle) && isPolygonEdge(corner)) {
                line(corner, 0, 1, null, LineKind.EDGE);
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
                && tangents == null
                && viewMesh.isOpenEdge(edges, corner)
                && viewMesh.isGrazed(corner / 3) == viewMesh.isGrazed(twin / 3)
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
        if (ring.size() == 1) {
            traceOpenEdge(corner);
            return;
        }
        int twin = ring.get(1);
        boolean border = shader != null
                && (ring.size() != 2 || side(corner) * side(twin) >= 0 || !shader.continues(corner, twin));
        Vector3d inner = contourSide();
        LineKind kind = viewMesh.isCap(corner / 3) ? null : kind(inner != null);
        if (inner == null) {
            traceRim(corner, 0, 1, kind);
        }
        if (border || kind != null) {
            tracer.edge(
                    viewMesh.point(corner, a),
                    viewMesh.point(ViewMesh.next(corner), b),
                    inner,
                    border,
                    kind == null ? null : styles.of(kind, paints.of(corner / 3).layer()));
        }
    }

    /**
     * A wall that is seen all but edge on is narrower than the tolerances, so its rim and all that meets it may hide each
     * other. The rim is therefore traced as a contour too, of the face that ends in it.
     */
    private void traceRim(int corner, double start, double end, @Nullable LineKind kind) {
        if (viewMesh.isGrazed(corner / 3) != viewMesh.isGrazed(ring.get(1) / 3)) {
            stretch(
                    corner,
                    start,
                    end,
                    apex(viewMesh.isGrazed(corner / 3) ? ring.get(1) : corner),
                    shader != null,
                    kind);
        }
    }

    /** An open edge is no border where another face of the surface carries on, across a crack or lying flush. */
    private void traceOpenEdge(int corner) {
        int triangle = corner / 3;
        Vector3d from = viewMesh.point(corner, new Vector3d());
        Vector3d to = viewMesh.point(ViewMesh.next(corner), new Vector3d());
        Vector3d inner = apex(corner);
        IntPredicate parallel = other -> other != triangle && Math.abs(viewMesh.cosine(triangle, other)) > FLAT;
        if (shader != null) {
            tracer.looseBorder(from, to, inner, other -> other < triangle && parallel.test(other));
        }
        if (viewMesh.isCap(triangle)) {
            return;
        } else if (cracks == null) {
            line(corner, 0, 1, inner, styles.draws(LineKind.EDGE) && isPolygonEdge(corner) ? LineKind.EDGE : null);
            return;
        }
        rest.reset();
        ViewMesh.Part part = viewMesh.part(triangle);
        tracer.subtractFlush(
                from,
                to,
                inner,
                other -> other >= part.first()
                        && other < part.end()
                        && parallel.test(other)
                        && paints.of(other) == paints.of(triangle),
                rest);
        for (Cracks.Mate mate : rest.isEmpty() ? List.<Cracks.Mate>of() : cracks.mates(corner)) {
            ring.truncate(1);
            ring.add(mate.corner());
            Vector3d side = contourSide();
            // Faces that lie on each other, as a copy of a sheet does, still end here.
            if (side == null || !parallel.test(mate.corner() / 3)) {
                rest.subtract(mate.start(), mate.end());
                LineKind kind = kind(side != null);
                line(corner, mate.start(), mate.end(), side, side != null || corner < mate.corner() ? kind : null);
                if (side == null) {
                    traceRim(corner, mate.start(), mate.end(), kind);
                }
            }
        }
        for (int i = 0; i < rest.count(); i++) {
            line(corner, rest.start(i), rest.end(i), inner, LineKind.BORDER);
        }
    }

    private void line(int corner, double start, double end, @Nullable Vector3d inner, @Nullable LineKind kind) {
        stretch(corner, start, end, inner, false, kind);
    }

    private void stretch(
            int corner, double start, double end, @Nullable Vector3d inner, boolean border, @Nullable LineKind kind) {
        viewMesh.point(corner, scratch).lerp(viewMesh.point(ViewMesh.next(corner), b), start, a);
        tracer.edge(
                a,
                b.lerp(scratch, 1 - end),
                inner,
                border,
                kind == null ? null : styles.of(kind, paints.of(corner / 3).layer()));
    }

    private Vector3d apex(int corner) {
        return viewMesh.point(ViewMesh.next(ViewMesh.next(corner)), new Vector3d());
    }

    private @Nullable LineKind kind(boolean contour) {
        if (styles.draws(LineKind.EDGE)) {
            return IntStream.range(0, ring.size()).anyMatch(i -> isPolygonEdge(ring.get(i))) ? LineKind.EDGE : null;
        } else if (styles.draws(LineKind.SILHOUETTE) && (contour || turnsEdgeOn())) {
            return LineKind.SILHOUETTE;
        } else if (styles.draws(LineKind.CREASE) && isCrease() && !isNoise() && !isCoarseRounding()) {
            return LineKind.CREASE;
        } else if (styles.draws(LineKind.MATERIAL) && partsMaterials()) {
            return LineKind.MATERIAL;
        }
        return tangents != null && !isCrease() && tangents.isTangent(ring.get(0), ring.get(1))
                ? LineKind.TANGENT
                : null;
    }

    /** 1 or -1 for the side of the edge on which the corner's triangle appears, whichever way it is wound. */
    private int side(int corner) {
        return viewMesh.facing(corner / 3) * direction(corner);
    }

    /** 1 or -1 for whether a corner of the ring runs the way of its first. */
    private int direction(int corner) {
        int first = ring.get(0);
        if (viewMesh.vertices[corner] == viewMesh.vertices[first]) {
            return 1;
        }
        return viewMesh.vertices[corner] == viewMesh.vertices[ViewMesh.next(first)]
                        || along(corner).dot(along(first)) < 0
                ? -1
                : 1;
    }

    private Vector3d along(int corner) {
        return viewMesh.point(ViewMesh.next(corner), new Vector3d()).sub(viewMesh.point(corner, new Vector3d()));
    }

    private boolean isPolygonEdge(int corner) {
        ViewMesh.Part part = viewMesh.part(corner / 3);
        return !viewMesh.isCap(corner / 3)
                && part.triangles().isPolygonEdge(corner / 3 - part.first(), corner % 3)
                && !StripJoins.isJoin(part.mesh(), part.face(corner / 3));
    }

    /** If all the edge's faces appear on one side of it, a point on that side. */
    private @Nullable Vector3d contourSide() {
        int seen = -1;
        for (int i = 0; i < ring.size(); i++) {
            int corner = ring.get(i);
            if (seen >= 0 && side(corner) * side(seen) < 0) {
                return null;
            }
            seen = side(corner) != 0 && (seen < 0 || viewMesh.isGrazed(seen / 3)) ? corner : seen;
        }
        return seen < 0 ? null : apex(seen);
    }

    /** A wall that is seen all but edge on is a step in depth, whichever way rounding or a draft angle has tilted it. */
    private boolean turnsEdgeOn() {
        int one = ring.get(0) / 3;
        int other = ring.get(1) / 3;
        return viewMesh.isGrazed(one) != viewMesh.isGrazed(other) && Math.abs(viewMesh.cosine(one, other)) < WALL;
    }

    /** Whether a crease among small triangles flattens out once their other neighbours count too. */
    private boolean isNoise() {
        int corner = ring.get(0);
        double pixel = viewMesh.projection.pixelAt(viewMesh.point(corner, scratch).z);
        return ring.size() == 2
                && viewMesh.length(corner) < FINE * pixel
                && -direction(ring.get(1)) * broadNormal(corner).angleCos(broadNormal(ring.get(1))) >= noiseCosine;
    }

    /** Whether the edge is only a little sharper than a crease must be, and the file's normals run smoothly across it. */
    private boolean isCoarseRounding() {
        int corner = ring.get(0);
        int twin = ring.get(1);
        ViewMesh.Part part = viewMesh.part(corner / 3);
        Attribute normals = part.mesh().attribute(Attribute.Semantic.NORMAL, 0);
        return normals != null
                && ring.size() == 2
                && twin / 3 >= part.first()
                && twin / 3 < part.end()
                && direction(twin) < 0
                && viewMesh.cosine(corner / 3, twin / 3) >= coarseCosine
                && agree(normals, part.row(normals, corner), part.row(normals, ViewMesh.next(twin)))
                && agree(normals, part.row(normals, ViewMesh.next(corner)), part.row(normals, twin));
    }

    private static boolean agree(Attribute normals, int row, int other) {
        return row >= 0
                && other >= 0
                && normals.array()
                                .get(row, new Vector3d())
                                .angleCos(normals.array().get(other, new Vector3d()))
                        > WALL;
    }

    private Vector3d broadNormal(int corner) {
        Vector3d sum = viewMesh.normal(corner / 3, new Vector3d()).mul(viewMesh.area(corner / 3));
        for (int side = ViewMesh.next(corner); side != corner; side = ViewMesh.next(side)) {
            int beyond = edges.neighbour(side) / 3;
            if (viewMesh.cosine(corner / 3, beyond) >= creaseCosine) {
                sum.fma(viewMesh.area(beyond), viewMesh.normal(beyond, scratch));
            }
        }
        return sum;
    }

    /** Whether some face has no other that carries it on smoothly. */
    private boolean isCrease() {
        boolean crease = ring.size() > MOST_FACES;
        for (int i = 0; i < ring.size() && !crease; i++) {
            int corner = ring.get(i);
            crease = true;
            for (int j = 0; j < ring.size() && crease; j++) {
                int other = ring.get(j);
                crease = j == i
                        || -direction(corner) * direction(other) * viewMesh.cosine(corner / 3, other / 3)
                                < creaseCosine;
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
            tracer.edge(
                    a,
                    b,
                    null,
                    shader != null,
                    styles.of(kind, paints.of(triangle).layer()));
        }
    }
}
