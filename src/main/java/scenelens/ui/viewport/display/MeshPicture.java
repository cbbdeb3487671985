package scenelens.ui.viewport.display;

import java.util.BitSet;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.spatial.StandIn;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/** Adds to batches a scene's faces, edges and segments. */
public final class MeshPicture {
    /** Up to this many shapes, each translucent one has chunks of its own and is sorted by its distance. */
    private static final int MAX_SORTED_SHAPES = 500;

    private static final int CANCEL_MASK = 0xFFF;

    private final ShownScene scene;
    private final Style style;

    private final Progress progress;
    private final Batches batches;
    private final Painters painters;
    private final Corner[] corners = Corner.three();
    private final Corner[] reversed = {corners[0], corners[2], corners[1]};
    private Frustum frustum = Frustum.EVERYTHING;

    /** Counts the shapes added, and so keeps their points apart in a buffer. */
    private int serial;

    private int index;

    /**
     * The choices that change the picture.
     *
     * @param edges whether the polygons' edges lie over the shading
     * @param lineArgb for the wireframe, and for segments and points without a colour
     * @param array for {@link Shading#ARRAY}
     */
    public record Style(
            Shading shading,
            boolean edges,
            int lineArgb,
            int edgeArgb,
            @Nullable Tint tint,
            @Nullable ArrayRamp array) {
        public Style(Shading shading, boolean edges, int lineArgb, int edgeArgb) {
            this(shading, edges, lineArgb, edgeArgb, null, null);
        }

        boolean hasFaces() {
            return shading != Shading.WIREFRAME;
        }

        boolean hasEdges() {
            return edges || !hasFaces();
        }

        /** The triangles and lines that faces and segments become. */
        public double load(ShownScene scene, Frustum frustum) {
            return load(frustum.estimate(scene, Elements.Kind.FACE), frustum.estimate(scene, Elements.Kind.SEGMENT));
        }

        double load(long triangles, long segments) {
            return triangles * ((hasFaces() ? 1 : 0) + (hasEdges() ? 1.5 : 0)) + segments;
        }
    }

    /** Fills in the legend as shapes are added. */
    public MeshPicture(ShownScene scene, Style style, Legend legend, Batches batches, Progress progress) {
        this.scene = scene;
        this.style = style;

        this.progress = progress;
        this.batches = batches;
        painters = new Painters(scene, style.shading, style.array, legend);
    }

    /** Adds what touches a frustum, of the full data or of a reduction. */
    public void add(Frustum within, @Nullable Reduction reduction) {
        frustum = within;
        long segmentStep = reduction == null ? 1 : 1 + scene.count(Elements.Kind.SEGMENT) / reduction.budget();
        for (index = 0; index < scene.meshes().size(); index++, serial++) {
            Placed placed = scene.meshes().get(index);
            progress.step(index, scene.meshes().size());
            if ((reduction != null && !reduction.keeps(index))
                    || (frustum != Frustum.EVERYTHING && !frustum.touches(placed.bounds()))) {
                continue;
            }
            StandIn standIn = reduction == null ? null : reduction.of(placed);
            if (standIn != null) {
                addStandIn(placed, standIn);
            } else if (placed.mesh().faces().count() > 0) {
                addFaces(placed);
                addEdges(placed);
            }
            addSegments(placed, segmentStep);
            if (scene.meshes().size() <= MAX_SORTED_SHAPES) {
                batches.separateTranslucent();
            }
        }
    }

    /** Adds one mesh in full, in the colours of the scene's mesh at {@code place}. */
    void add(Placed placed, int place) {
        index = place;
        addFaces(placed);
        addEdges(placed);
        addSegments(placed, 1);
        batches.separateTranslucent();
        serial++;
    }

    /** Whether something was added that JavaFX can only come near: translucent faces, or vertex colours on a texture. */
    public boolean isApproximate() {
        return painters.materials.isApproximate();
    }

    private Painter painter(Placed placed) {
        Painter tinted = style.tint == null ? null : style.tint.painter(placed);
        return tinted == null ? painters.painter(placed, index) : tinted;
    }

    private void addFaces(Placed placed) {
        if (!style.hasFaces()) {
            return;
        }
        Mesh mesh = placed.mesh();
        Triangles triangles = Triangles.of(mesh);
        Painter painter = painter(placed);
        CornerNormals normals = mesh.isFlat() ? null : CornerNormals.shown(mesh);
        Matrix4dc world = placed.instance().world();
        Matrix3d turn = world.normal(new Matrix3d());
        Corner[] wound = placed.instance().mirrored() ? reversed : corners;
        for (int t = 0; t < triangles.count(); t++) {
            report(t, triangles.count());
            for (int k = 0; k < 3; k++) {
                int row = triangles.row(t, k);
                world.transformPosition(mesh.positions().array().get(row, corners[k].position));
                corners[k].positionKey = LongIntMap.pair(serial, row);
                corners[k].row = row;
            }
            if (frustum.touches(corners[0].position, corners[1].position, corners[2].position)) {
                boolean stated = normals != null && readNormals(normals, triangles, t, turn);
                addTriangle(painter, t, stated ? Topology.STATED_NORMALS : Topology.FLAT, wound);
            }
        }
    }

    /** False under a transform that flattens the mesh, which leaves no normals. */
    private boolean readNormals(CornerNormals normals, Triangles triangles, int triangle, Matrix3dc turn) {
        for (int k = 0; k < 3; k++) {
            int corner = triangles.corner(triangle, k);
            turn.transform(normals.get(corner, corners[k].normal)).normalize();
            corners[k].normalKey = LongIntMap.pair(serial, normals.rows()[corner]);
        }
        return corners[0].normal.isFinite();
    }

    private void addStandIn(Placed placed, StandIn standIn) {
        Painter painter = painter(placed);
        Corner[] wound = placed.instance().mirrored() ? reversed : corners;
        for (int t = 0; t < standIn.count(); t++) {
            report(t, standIn.count());
            for (int k = 0; k < 3; k++) {
                int point = standIn.corners()[3 * t + k];
                placed.instance().world().transformPosition(standIn.point(point, corners[k].position));
                corners[k].positionKey = LongIntMap.pair(serial, point);
            }
            if (!frustum.touches(corners[0].position, corners[1].position, corners[2].position)) {
                continue;
            }
            if (style.hasFaces()) {
                addTriangle(
                        painter, standIn.sources()[t], standIn.isSolid() ? Topology.CLOSED : Topology.AVERAGED, wound);
            }
            for (int k = 0; k < 3 && style.hasEdges(); k++) {
                // An inner edge runs upwards in one of its two triangles.
                if (corners[k].positionKey < corners[(k + 1) % 3].positionKey) {
                    addEdge(corners[k].position, corners[(k + 1) % 3].position);
                }
            }
        }
    }

    private void addTriangle(Painter painter, int triangle, Topology form, Corner[] wound) {
        if (form != Topology.STATED_NORMALS && style.shading.showsDirections()) {
            Vector3d normal = wound[1].position.sub(wound[0].position, wound[0].normal);
            normal.cross(wound[2].position.sub(wound[0].position, wound[1].normal))
                    .normalize();
            wound[1].normal.set(normal);
            wound[2].normal.set(normal);
        }
        batches.add(painter.paint(triangle, corners), form, wound);
    }

    private void addEdges(Placed placed) {
        if (!style.hasEdges()) {
            return;
        }
        Elements faces = placed.mesh().faces();
        Edges edges = Edges.of(placed.mesh());
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        edges.firstCorners().stream().forEach(corner -> {
            report(corner, faces.cornerCount());
            placed.position(faces.vertex(corner), from);
            placed.position(faces.vertex(edges.end(corner)), to);
            if (frustum.touches(from, to, to)) {
                nameRows(placed, faces.vertex(corner), faces.vertex(edges.end(corner)));
                addEdge(from, to);
            }
        });
    }

    private void nameRows(Placed placed, int fromVertex, int toVertex) {
        Attribute positions = placed.mesh().positions();
        batches.lineRows(positions.row(fromVertex), positions.row(toVertex));
    }

    private void addEdge(Vector3dc from, Vector3dc to) {
        batches.line(Pass.IN_FRONT, style.hasFaces() ? style.edgeArgb : style.lineArgb, from, to);
    }

    private void addSegments(Placed placed, long step) {
        Elements segments = placed.mesh().segments();
        if (segments.count() == 0) {
            return;
        }
        BitSet skipped = Undrawable.of(placed.mesh()).skipped(Elements.Kind.SEGMENT);
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (int s = 0; s < segments.count(); s += (int) step) {
            progress.checkCancelled();
            int first = segments.vertex(2 * s);
            int second = segments.vertex(2 * s + 1);
            if (!skipped.get(s) && frustum.touches(placed.position(first, from), placed.position(second, to), to)) {
                int fromArgb = Materials.colorOf(placed, segments, s, first, style.lineArgb, style.array);
                int toArgb = Materials.colorOf(placed, segments, s, second, style.lineArgb, style.array);
                nameRows(placed, first, second);
                batches.coloredLine(Pass.IN_FRONT, from, fromArgb, to, toArgb);
            }
        }
    }

    private void report(int done, int total) {
        if ((done & CANCEL_MASK) == CANCEL_MASK) {
            progress.checkCancelled();
            progress.report((index + (double) done / total) / scene.meshes().size());
        }
    }
}
