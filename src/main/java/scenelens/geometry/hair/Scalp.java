package scenelens.geometry.hair;

import java.util.List;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Bvh;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** The surfaces that hair may grow from: every shown face of a scene, since no file says which is the scalp. For any thread. */
public final class Scalp {
    private static final int ROOTS_PER_TASK = 1024;

    private final List<Skin> skins;
    private final Bvh tree;

    private record Skin(Mesh mesh, Matrix4dc world, Matrix4dc toOwn, Bounds bounds) {}

    public Scalp(List<Instance> scene, Progress progress) {
        skins = scene.stream()
                .filter(placed -> placed.shown()
                        && placed.shape() instanceof Mesh mesh
                        && mesh.faces().count() > 0)
                .map(placed -> new Skin(
                        (Mesh) placed.shape(),
                        placed.world(),
                        placed.world().invertAffine(new Matrix4d()),
                        Extents.of(placed)))
                .filter(skin -> skin.toOwn.isFinite() && !skin.bounds.isEmpty())
                .toList();
        tree = Bvh.over(
                skins.size(),
                (item, box) -> {
                    Bounds own = skins.get(item).bounds;
                    box.add(own.minX(), own.minY(), own.minZ());
                    box.add(own.maxX(), own.maxY(), own.maxZ());
                },
                progress);
    }

    public boolean isEmpty() {
        return skins.isEmpty();
    }

    /** For each strand of placed hair, how far its root is from the nearest face, in the scene's units; infinite if that is unknown. */
    public double[] rootDistances(Instance groom, Progress progress) {
        Hair hair = (Hair) groom.shape();
        double[] distances = new double[hair.strandCount()];
        Parallel.ranges(distances.length, ROOTS_PER_TASK, progress, (from, to) -> {
            for (int strand = from; strand < to; strand++) {
                Vector3d root =
                        groom.world().transformPosition(hair.points().get(hair.starts()[strand], new Vector3d()));
                distances[strand] = root.isFinite()
                        ? tree.closest(root, item -> distance(skins.get(item), root))
                        : Double.POSITIVE_INFINITY;
            }
        });
        return distances;
    }

    /** The nearest point is found in the mesh's own space, which under an uneven scale gives a little too much. */
    private static double distance(Skin skin, Vector3dc root) {
        Vector3d own = skin.toOwn.transformPosition(root, new Vector3d());
        Triangles triangles = Triangles.of(skin.mesh);
        DataArray positions = skin.mesh.positions().array();
        Vector3d nearest = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d on = new Vector3d();
        int[] rows = new int[3];
        double[] p = new double[9];
        Bvh.of(skin.mesh).closest(own, triangle -> {
            triangles.rows(triangle, 1, rows);
            positions.gather(rows, 3, p);
            Intersectiond.findClosestPointOnTriangle(
                    p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], own.x, own.y, own.z, on);
            if (on.distanceSquared(own) < nearest.distanceSquared(own)) {
                nearest.set(on);
            }
            return on.distance(own);
        });
        return skin.world.transformPosition(nearest).distance(root);
    }
}
