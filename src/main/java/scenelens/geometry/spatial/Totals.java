package scenelens.geometry.spatial;

import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * What shapes add up to, in world space, counting every instance.
 *
 * @param bounds of the vertices that primitives use, and of volumes' grids
 * @param moment the sum of the triangles' centres, each times its area
 */
public record Totals(long triangles, long segments, long points, double area, Bounds bounds, Vector3dc moment) {
    static final Matrix3dc UNTURNED = new Matrix3d();

    private static final int TRIANGLES_PER_TASK = 1 << 16;

    public static Totals of(Asset asset, Progress progress) {
        return GraphTotals.of(asset, progress);
    }

    public static Totals of(List<Instance> instances, Progress progress) {
        return sum(Parallel.map(instances.size(), progress, i -> of(instances.get(i))));
    }

    static Totals sum(List<Totals> parts) {
        long triangles = 0;
        long segments = 0;
        long points = 0;
        double area = 0;
        Bounds.Builder bounds = new Bounds.Builder();
        Vector3d moment = new Vector3d();
        for (Totals part : parts) {
            triangles += part.triangles;
            segments += part.segments;
            points += part.points;
            area += part.area;
            bounds.add(part.bounds);
            moment.add(part.moment);
        }
        return new Totals(triangles, segments, points, area, bounds.build(), moment);
    }

    public static Totals of(Instance instance) {
        Matrix4dc world = instance.world();
        return world == AssetNode.IDENTITY
                ? of(instance.shape(), UNTURNED)
                : of(instance.shape(), world.get3x3(new Matrix3d())).moved(world.getTranslation(new Vector3d()));
    }

    /** Of a shape that is turned and scaled about its origin. A mesh as it is is measured once. */
    static Totals of(Shape shape, Matrix3dc linear) {
        boolean plain = linear == UNTURNED || linear.equals(UNTURNED, 0);
        Matrix4dc world = plain ? AssetNode.IDENTITY : new Matrix4d(linear);
        if (shape instanceof Mesh mesh) {
            return plain ? mesh.derived(Totals.class, own -> measure(own, AssetNode.IDENTITY)) : measure(mesh, world);
        } else if (shape instanceof Hair hair) {
            return measure(hair, world);
        }
        return new Totals(0, 0, 0, 0, ((Volume) shape).bounds().transformed(world), new Vector3d());
    }

    Totals moved(Vector3dc by) {
        return by.equals(0, 0, 0)
                ? this
                : new Totals(triangles, segments, points, area, bounds.moved(by), moment.fma(area, by, new Vector3d()));
    }

    /** The area-weighted mean of the triangles' centres; not finite without any area. */
    public Vector3d centroid() {
        return moment.div(area, new Vector3d());
    }

    private static Totals measure(Hair hair, Matrix4dc world) {
        Bounds.Builder bounds = new Bounds.Builder();
        Vector3d point = new Vector3d();
        for (int row = 0; row < hair.points().rows(); row++) {
            bounds.add(world.transformPosition(hair.points().get(row, point)));
        }
        long segments = 0;
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            segments += Math.max(0, hair.size(strand) - 1);
        }
        return new Totals(0, segments, 0, 0, bounds.build(), new Vector3d());
    }

    private static Totals measure(Mesh mesh, Matrix4dc world) {
        BitSet broken = Undrawable.of(mesh).outOfRange(Elements.Kind.FACE);
        Elements faces = mesh.faces();
        long triangleCount = faces.cornerCount() - 2L * faces.count();
        for (int face = broken.nextSetBit(0); face >= 0; face = broken.nextSetBit(face + 1)) {
            triangleCount -= faces.size(face) - 2;
        }
        int tasks = (Triangles.of(mesh).count() + TRIANGLES_PER_TASK - 1) / TRIANGLES_PER_TASK;
        Totals surface = tasks == 1
                ? SurfaceSums.of(mesh, 0, TRIANGLES_PER_TASK, world)
                : sum(Parallel.map(
                        tasks,
                        Progress.NONE,
                        task -> SurfaceSums.of(mesh, task * TRIANGLES_PER_TASK, TRIANGLES_PER_TASK, world)));
        if (mesh.segments().count() + mesh.points().count() == 0) {
            return new Totals(triangleCount, 0, 0, surface.area, surface.bounds, surface.moment);
        }
        Bounds.Builder bounds = new Bounds.Builder();
        bounds.add(surface.bounds);
        long segments = cover(mesh, Elements.Kind.SEGMENT, world, bounds);
        long points = cover(mesh, Elements.Kind.POINT, world, bounds);
        return new Totals(triangleCount, segments, points, surface.area, bounds.build(), surface.moment);
    }

    /** Adds the elements' positions to the bounds, and returns how many elements count. */
    private static long cover(Mesh mesh, Elements.Kind kind, Matrix4dc world, Bounds.Builder bounds) {
        Elements elements = mesh.elements(kind);
        BitSet broken = Undrawable.of(mesh).outOfRange(kind);
        Attribute positions = mesh.positions();
        Vector3d point = new Vector3d();
        for (int e = broken.nextClearBit(0); e < elements.count(); e = broken.nextClearBit(e + 1)) {
            for (int corner = elements.start(e); corner < elements.start(e + 1); corner++) {
                positions.array().get(positions.row(elements.vertex(corner)), point);
                bounds.add(world.transformPosition(point));
            }
        }
        return (long) elements.count() - broken.cardinality();
    }
}
