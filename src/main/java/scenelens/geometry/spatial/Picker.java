package scenelens.geometry.spatial;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.Bounds;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Surface;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Finds what a ray hits among placed meshes, in their full data. Safe on any thread. */
public final class Picker {
    /** A vertex wins over its face only within this share of the way to the triangle's other corners. */
    private static final double VERTEX_SHARE = 0.25;

    private final List<Instance> instances;
    private final Bvh placements;

    /**
     * A part of a shape under a ray.
     *
     * @param distance along the ray
     * @param point in world space
     */
    public record Hit(Instance instance, Reference.ToParts part, double distance, Vector3dc point) {
        public static Hit of(Instance instance, Reference.Domain domain, int index, double distance, Vector3dc point) {
            return new Hit(instance, Reference.parts(instance.path(), domain, index), distance, point);
        }
    }

    /** Builds every hierarchy that a query needs, so that none is slow. Shapes other than meshes are left out. */
    public Picker(List<Instance> placed, Progress progress) {
        instances = placed.stream()
                .filter(instance -> instance.shape() instanceof Mesh)
                .toList();
        List<Bounds> bounds = Parallel.map(instances.size(), progress, i -> {
            Mesh mesh = (Mesh) instances.get(i).shape();
            Bvh.of(mesh, new Unreported(progress));
            Marks.of(mesh);
            return Extents.of(instances.get(i));
        });
        Bvh.Items corners = (item, box) -> {
            box.add(bounds.get(item).corner(0));
            box.add(bounds.get(item).corner(7));
        };
        placements = Bvh.over(instances.size(), corners, Progress.NONE);
    }

    /** How far along the ray the first face is, or infinity. */
    public double distance(Ray ray) {
        return nearestFace(ray.thin(), surface -> true).distance;
    }

    /** The nearest face, one of its vertices if that is within the ray's cone, or a segment or point in front of it. */
    public @Nullable Hit pick(Ray ray) {
        return pick(ray, surface -> true);
    }

    /** The same, but the ray passes through the back of a face whose surface has none. */
    public @Nullable Hit pick(Ray ray, Predicate<Surface> hasBack) {
        Nearest face = nearestFace(ray.thin(), hasBack);
        double depth = face.distance + (face.instance == null ? 0 : 2 * ray.reach(face.distance));
        Hit mark = nearestMark(ray.between(0, depth));
        return mark != null || face.instance == null ? mark : faceOrVertex(face.instance, face, ray);
    }

    private Nearest nearestFace(Ray ray, Predicate<Surface> hasBack) {
        Nearest nearest = new Nearest();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        placements.nearest(ray, placement -> {
            Instance instance = instances.get(placement);
            Mesh mesh = (Mesh) instance.shape();
            Triangles triangles = Triangles.of(mesh);
            Ray local = local(ray.between(0, nearest.distance), instance);
            return Bvh.of(mesh).nearest(local, t -> {
                double distance = local.toTriangle(
                        triangles.position(t, 0, a), triangles.position(t, 1, b), triangles.position(t, 2, c));
                boolean culled = distance < nearest.distance
                        && b.sub(a).cross(c.sub(a)).dot(local.direction()) > 0
                        && !hasBack.test(instance.material(mesh.faceMaterial(triangles.face(t)))
                                .surface());
                return nearest.offer(instance, t, culled ? Double.POSITIVE_INFINITY : distance);
            });
        });
        return nearest;
    }

    private static Hit faceOrVertex(Instance instance, Nearest face, Ray ray) {
        Triangles triangles = Triangles.of((Mesh) instance.shape());
        Vector3d point = ray.at(face.distance);
        Vector3d[] corners = new Vector3d[3];
        Arrays.setAll(
                corners, k -> instance.world().transformPosition(triangles.position(face.item, k, new Vector3d())));
        for (int k = 0; k < 3; k++) {
            Vector3d corner = corners[k];
            double room = Math.min(corner.distance(corners[(k + 1) % 3]), corner.distance(corners[(k + 2) % 3]));
            // In a face of a few pixels, the user cannot have aimed at a corner.
            if (room > ray.reach(face.distance)
                    && Double.isFinite(ray.toPoint(corner))
                    && corner.distance(point) < VERTEX_SHARE * room) {
                return Hit.of(instance, Reference.Domain.VERTEX, triangles.vertex(face.item, k), face.distance, corner);
            }
        }
        return Hit.of(instance, Reference.Domain.FACE, triangles.face(face.item), face.distance, point);
    }

    private @Nullable Hit nearestMark(Ray ray) {
        Nearest nearest = new Nearest();
        placements.nearest(ray, placement -> {
            Instance instance = instances.get(placement);
            Marks marks = Marks.of((Mesh) instance.shape());
            return marks.tree.nearest(local(ray, instance), mark -> {
                Vector3d point = marks.closest(mark, instance.world(), ray);
                return nearest.offer(instance, mark, ray.toPoint(point));
            });
        });
        Instance instance = nearest.instance;
        if (instance == null) {
            return null;
        }
        Marks marks = Marks.of((Mesh) instance.shape());
        Vector3d point = marks.closest(nearest.item, instance.world(), ray);
        return nearest.item < marks.segments.count()
                ? Hit.of(instance, Reference.Domain.SEGMENT, nearest.item, nearest.distance, point)
                : Hit.of(
                        instance,
                        Reference.Domain.POINT,
                        nearest.item - marks.segments.count(),
                        nearest.distance,
                        point);
    }

    private static Ray local(Ray ray, Instance instance) {
        return instance.world() == AssetNode.IDENTITY
                ? ray
                : ray.transformed(instance.world().invertAffine(new Matrix4d()));
    }

    /** The best of what has been offered. */
    private static final class Nearest {
        private @Nullable Instance instance;
        private int item;
        private double distance = Double.POSITIVE_INFINITY;

        double offer(Instance owner, int offered, double at) {
            if (at < distance) {
                instance = owner;
                item = offered;
                distance = at;
            }
            return at;
        }
    }

    /** A mesh's segments and then its points as one list. A point is a segment that ends where it starts. */
    private static final class Marks {
        private final Attribute positions;
        private final Elements segments;
        private final Elements points;
        private final Undrawable undrawable;
        private final Bvh tree;

        private Marks(Mesh mesh) {
            positions = mesh.positions();
            segments = mesh.segments();
            points = mesh.points();
            undrawable = Undrawable.of(mesh);
            Bvh.Items ends = (mark, box) -> {
                box.add(end(mark, 0));
                box.add(end(mark, 1));
            };
            tree = Bvh.over(segments.count() + points.count(), ends, Progress.NONE);
        }

        static Marks of(Mesh mesh) {
            return mesh.derived(Marks.class, Marks::new);
        }

        Vector3d closest(int mark, Matrix4dc world, Ray ray) {
            return ray.closestOn(world.transformPosition(end(mark, 0)), world.transformPosition(end(mark, 1)));
        }

        /** Not a number where the element cannot be drawn. */
        private Vector3d end(int mark, int side) {
            int point = mark - segments.count();
            boolean skipped = point < 0
                    ? undrawable.skipped(Elements.Kind.SEGMENT).get(mark)
                    : undrawable.skipped(Elements.Kind.POINT).get(point);
            if (skipped) {
                return new Vector3d(Double.NaN);
            }
            int vertex = point < 0 ? segments.vertex(2 * mark + side) : points.vertex(point);
            return positions.array().get(positions.row(vertex), new Vector3d());
        }
    }
}
