package scenelens.drawing.visibility;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.geometry.section.Section;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.UsedRows;
import scenelens.geometry.topology.Welder;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Sorted;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Every triangle of a scene in view space, with vertices at the same place made one, across shapes too. Corner
 * {@code 3 * t + k} belongs to triangle {@code t}, and stands for the edge to the triangle's next corner.
 */
public final class ViewMesh {
    /** Instances multiply a small file's triangles, and each costs about 200 bytes here. */
    static final int MOST_TRIANGLES = 100_000_000;

    private static final double GRAZING = 0.012;
    private static final int STEEP = 2;
    private static final int BLOCK = 1 << 10;

    public final PageProjection projection;
    public final List<Part> parts = new ArrayList<>();
    public final int count;

    /** The vertex at each corner. */
    public final int[] vertices;

    /** x, y, z per vertex. */
    public final double[] points;

    /** A unit normal per triangle, by its winding; zero where it has no area. */
    final double[] normals;

    /** Surfaces closer together than this, in scene units, count as lying in each other. */
    public final double contact;

    /** The section's plane in view space, or null. What lies above it is not there, except for the caps. */
    public final @Nullable SectionPlane cutter;

    private final int firstCap;
    private final int[] partStarts;

    /** Each triangle's {@link #facing}, times {@link #STEEP} unless it {@link #isGrazed}. */
    private final byte[] facings;

    /** A mesh's place in the view mesh: its triangle {@code t} is number {@code first + t}. */
    public record Part(Instance instance, Mesh mesh, Triangles triangles, int first) {
        public int end() {
            return first + triangles.count();
        }

        public int face(int triangle) {
            return triangles.face(triangle - first);
        }

        /** The attribute's row at a corner of the view mesh, or -1. */
        public int row(Attribute attribute, int corner) {
            return attribute.row(mesh.faces(), face(corner / 3), triangles.vertex(corner / 3 - first, corner % 3));
        }
    }

    public ViewMesh(List<Instance> whole, @Nullable Section section, PageProjection projection, Progress progress) {
        List<Instance> instances = new ArrayList<>(whole);
        int uncapped = whole.stream()
                .mapToInt(instance -> instance.shape() instanceof Mesh mesh
                        ? Triangles.of(mesh).count()
                        : 0)
                .reduce(0, (sum, more) -> (int) Math.min(Integer.MAX_VALUE, (long) sum + more));
        if (section != null) {
            section.caps().forEach(cap -> instances.add(cap.instance()));
        }
        firstCap = uncapped;
        cutter = section == null ? null : projection.toView(section.plane());
        this.projection = projection;
        int triangles = 0;
        long rows = 0;
        for (Instance instance : instances) {
            if (instance.shape() instanceof Mesh mesh && Triangles.of(mesh).count() > 0) {
                parts.add(new Part(instance, mesh, Triangles.of(mesh), triangles));
                triangles += Triangles.of(mesh).count();
                rows += UsedRows.of(mesh).count();
                if (triangles > MOST_TRIANGLES) {
                    throw new UsageException("a drawing holds at most " + Words.count(MOST_TRIANGLES, "triangle")
                            + "; choose some with --shapes");
                }
            }
        }
        count = triangles;
        partStarts = parts.stream().mapToInt(Part::first).toArray();
        vertices = new int[3 * count];
        Welder welder = new Welder(Math.toIntExact(rows));
        double coarsest = 0;
        for (Part part : parts) {
            progress.step(part.first, count);
            coarsest = Math.max(coarsest, add(part, welder));
        }
        points = welder.points();
        contact = Math.min(0.02 * projection.pixelAt(projection.camera().distance()), coarsest);
        normals = new double[3 * count];
        facings = new byte[count];
        Parallel.ranges(count, 1 << 14, new Unreported(progress), (from, to) -> {
            for (int triangle = from; triangle < to; triangle++) {
                findNormal(triangle);
                facings[triangle] = (byte) findFacing(triangle);
            }
        });
    }

    public static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    public Part part(int triangle) {
        return parts.get(Sorted.floor(partStarts, triangle));
    }

    public Vector3d point(int corner, Vector3d into) {
        int at = 3 * vertices[corner];
        return into.set(points[at], points[at + 1], points[at + 2]);
    }

    public Vector3d normal(int triangle, Vector3d into) {
        return into.set(normals[3 * triangle], normals[3 * triangle + 1], normals[3 * triangle + 2]);
    }

    public boolean hasArea(int triangle) {
        return normals[3 * triangle] != 0 || normals[3 * triangle + 1] != 0 || normals[3 * triangle + 2] != 0;
    }

    /** Whether the triangle closes a solid where the section cuts it. */
    public boolean isCap(int triangle) {
        return triangle >= firstCap;
    }

    /** How many of the triangle's corners the section has taken away. */
    int cornersCutAway(int triangle) {
        int cut = 0;
        for (int k = 0; k < 3 && cutter != null && !isCap(triangle); k++) {
            int at = 3 * vertices[3 * triangle + k];
            cut += cutter.height(points[at], points[at + 1], points[at + 2]) > 0 ? 1 : 0;
        }
        return cut;
    }

    /** Whether the corner's edge has two triangles, wound alike, which appear on its two sides. */
    public boolean isOpenEdge(Edges edges, int corner) {
        int twin = edges.neighbour(corner);
        return twin != Edges.NONE
                && edges.neighbour(twin) == corner
                && vertices[twin] != vertices[corner]
                && facings[corner / 3] * facings[twin / 3] > 0;
    }

    /** Whether a triangle before the eye holds a point of the page. Of two with an open edge, one holds each point of it. */
    boolean holds(int triangle, double pageX, double pageY) {
        double x = (pageX - projection.centerX()) / projection.focal();
        double y = (pageY - projection.centerY()) / projection.focal();
        boolean left = false;
        boolean right = false;
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int p = 3 * vertices[corner];
            int q = 3 * vertices[next(corner)];
            double pw = projection.perspective() ? points[p + 2] : 1;
            double qw = projection.perspective() ? points[q + 2] : 1;
            double side =
                    (points[p] - x * pw) * (points[q + 1] - y * qw) - (points[p + 1] - y * pw) * (points[q] - x * qw);
            left |= side > 0;
            right |= side < 0;
        }
        return !(left && right);
    }

    boolean hasVertex(int triangle, int vertex) {
        return vertices[3 * triangle] == vertex
                || vertices[3 * triangle + 1] == vertex
                || vertices[3 * triangle + 2] == vertex;
    }

    public double area(int triangle) {
        Vector3d a = point(3 * triangle, new Vector3d());
        return point(3 * triangle + 1, new Vector3d())
                        .sub(a)
                        .cross(point(3 * triangle + 2, new Vector3d()).sub(a))
                        .length()
                / 2;
    }

    /** The length of the edge that a corner stands for. */
    public double length(int corner) {
        int a = 3 * vertices[corner];
        int b = 3 * vertices[next(corner)];
        return Vector3d.distance(points[a], points[a + 1], points[a + 2], points[b], points[b + 1], points[b + 2]);
    }

    /** Which triangles meet at each edge. Those without area take no part, so that they part no neighbours. */
    public Edges edges(Progress progress) {
        int[] ids = vertices;
        for (int triangle = 0; triangle < count; triangle++) {
            if (!hasArea(triangle)) {
                ids = ids == vertices ? vertices.clone() : ids;
                Arrays.fill(ids, 3 * triangle, 3 * triangle + 3, Edges.NONE);
            }
        }
        Mesh whole = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, points), null)),
                List.of(new PrimitiveSet.Indexed(Mode.TRIANGLES, vertices, Integer.BYTES)));
        return new Edges(whole.faces(), ids, points.length / 3, progress);
    }

    /** Whether the line of sight meets the triangle at less than about 0.7 degrees. */
    public boolean isGrazed(int triangle) {
        return Math.abs(facings[triangle]) < STEEP;
    }

    double height(int triangle, int vertex) {
        return height(triangle, points[3 * vertex], points[3 * vertex + 1], points[3 * vertex + 2]);
    }

    /**
     * The depth at which the line of sight through a point of the page meets the triangle, or infinity. Space is
     * sheared to make that line its z axis. Sets the corners' weights.
     */
    public double hit(int triangle, double pageX, double pageY, Vector3d weights) {
        double x = (pageX - projection.centerX()) / projection.focal();
        double y = (pageY - projection.centerY()) / projection.focal();
        // The line of sight is (originX + depth * slopeX, originY + depth * slopeY, depth).
        double slopeX = projection.perspective() ? x : 0;
        double slopeY = projection.perspective() ? y : 0;
        double originX = x - slopeX;
        double originY = y - slopeY;
        int a = 3 * vertices[3 * triangle];
        int b = 3 * vertices[3 * triangle + 1];
        int c = 3 * vertices[3 * triangle + 2];
        double firstZ = points[b + 2] - points[a + 2];
        double secondZ = points[c + 2] - points[a + 2];
        double firstX = points[b] - points[a] - slopeX * firstZ;
        double firstY = points[b + 1] - points[a + 1] - slopeY * firstZ;
        double secondX = points[c] - points[a] - slopeX * secondZ;
        double secondY = points[c + 1] - points[a + 1] - slopeY * secondZ;
        double offsetX = originX - points[a] + slopeX * points[a + 2];
        double offsetY = originY - points[a + 1] + slopeY * points[a + 2];
        double determinant = firstX * secondY - firstY * secondX;
        double u = (offsetX * secondY - offsetY * secondX) / determinant;
        double v = (firstX * offsetY - firstY * offsetX) / determinant;
        double depth = points[a + 2] + u * firstZ + v * secondZ;
        weights.set(1 - u - v, u, v);
        return u >= 0
                        && v >= 0
                        && u + v <= 1
                        && depth >= 0
                        && facing(triangle) != 0
                        && (cutter == null
                                || isCap(triangle)
                                || cutter.height(originX + depth * slopeX, originY + depth * slopeY, depth) <= 0)
                ? depth
                : Double.POSITIVE_INFINITY;
    }

    /** The cosine between two triangles' normals. */
    public double cosine(int one, int other) {
        return normals[3 * one] * normals[3 * other]
                + normals[3 * one + 1] * normals[3 * other + 1]
                + normals[3 * one + 2] * normals[3 * other + 2];
    }

    /** 1 where the triangle's normal points away from the eye, -1 towards it, 0 where it is seen edge on. */
    public int facing(int triangle) {
        return Integer.signum(facings[triangle]);
    }

    private int findFacing(int triangle) {
        int at = 3 * vertices[3 * triangle];
        double along = projection.perspective() ? -height(triangle, 0, 0, 0) : normals[3 * triangle + 2];
        double least = 1e-12
                * (projection.perspective()
                        ? Math.abs(points[at]) + Math.abs(points[at + 1]) + Math.abs(points[at + 2])
                        : 1);
        boolean grazed = Math.abs(along) < GRAZING * (projection.perspective() ? Math.abs(points[at + 2]) : 1);
        return (along > least ? 1 : along < -least ? -1 : 0) * (grazed ? 1 : STEEP);
    }

    /** How far a point lies from the triangle's plane, in the direction of its normal. */
    double height(int triangle, double x, double y, double z) {
        int at = 3 * vertices[3 * triangle];
        return normals[3 * triangle] * (x - points[at])
                + normals[3 * triangle + 1] * (y - points[at + 1])
                + normals[3 * triangle + 2] * (z - points[at + 2]);
    }

    /** Adds a part's vertices, and returns how far the rounding in its file may have moved them. */
    private double add(Part part, Welder welder) {
        UsedRows used = UsedRows.of(part.mesh);
        DataArray positions = part.mesh.positions().array();
        Matrix4d toView = projection.toView(part.instance);
        int[] vertexOfId = new int[used.count()];
        Vector3d point = new Vector3d();
        for (int id = 0; id < vertexOfId.length; id++) {
            vertexOfId[id] = welder.add(toView.transformPosition(positions.get(used.row(id), point)));
        }
        int[] rows = new int[3 * Math.min(BLOCK, part.triangles.count())];
        for (int from = 0; from < part.triangles.count(); from += BLOCK) {
            int n = Math.min(BLOCK, part.triangles.count() - from);
            part.triangles.rows(from, n, rows);
            renumber(rows, 3 * n, used, vertexOfId, 3 * (part.first + from));
        }
        Bounds own = Extents.own(part.instance).bounds();
        double reach = own.diagonal() + (positions.isDouble() ? 0 : own.center().length() / 4);
        Vector3d scale = toView.getScale(new Vector3d());
        return 1e-6 * reach * scale.get(scale.maxComponent());
    }

    private void renumber(int[] rows, int n, UsedRows used, int[] vertexOfId, int firstCorner) {
        for (int i = 0; i < n; i++) {
            vertices[firstCorner + i] = vertexOfId[used.id(rows[i])];
        }
    }

    private void findNormal(int triangle) {
        int a = 3 * vertices[3 * triangle];
        int b = 3 * vertices[3 * triangle + 1];
        int c = 3 * vertices[3 * triangle + 2];
        double ux = points[b] - points[a];
        double uy = points[b + 1] - points[a + 1];
        double uz = points[b + 2] - points[a + 2];
        double vx = points[c] - points[a];
        double vy = points[c + 1] - points[a + 1];
        double vz = points[c + 2] - points[a + 2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        double length = Math.sqrt(x * x + y * y + z * z);
        double sides = ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz;
        // The normal of a needle that is no wider than its vertices' rounding would point anywhere.
        if (length > 1e-10 * sides && length * length > 0.01 * contact * contact * sides) {
            normals[3 * triangle] = x / length;
            normals[3 * triangle + 1] = y / length;
            normals[3 * triangle + 2] = z / length;
        }
    }
}
