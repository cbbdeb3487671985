package scenelens.geometry.spatial;

import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.util.DisjointSets;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * What one connected piece of surface encloses, in world space. Faces are joined where their corners have the same
 * coordinates, so seams do not open it. The volume is the sum of signed tetrahedra, which means something only if every
 * edge is run through as often one way as the other.
 *
 * @param openEdges those where that is not so: holes, rims, and faces that are wound opposite ways
 */
public record Enclosure(double volume, double area, int openEdges, Bounds bounds) {
    /**
     * The piece of {@code picked} that has a corner at {@code corner}, in the mesh's own space. Where that is open, the
     * other meshes in the same place may close it, as the parts of a model with several materials do.
     */
    public static Enclosure around(Instance picked, Vector3dc corner, List<Instance> scene, Progress progress) {
        Enclosure own = new Pieces(List.of(picked), progress).measure(corner, picked.world());
        List<Instance> parts = scene.stream()
                .filter(other -> other.shape() instanceof Mesh && other.world().equals(picked.world(), 0))
                .toList();
        if (own.openEdges == 0 || parts.size() < 2) {
            return own;
        }
        Enclosure joined = new Pieces(parts, progress).measure(corner, picked.world());
        return joined.openEdges == 0 ? joined : own;
    }

    /** The triangles of some meshes, with one number for all corners at one place. */
    private static final class Pieces {
        private final List<Triangles> meshes;
        private final Progress progress;
        private final LongIntMap points = new LongIntMap();
        private final IntList corners = new IntList();

        Pieces(List<Instance> parts, Progress progress) {
            this.progress = progress;
            meshes = parts.stream()
                    .map(part -> Triangles.of((Mesh) part.shape()))
                    .toList();
            Vector3d point = new Vector3d();
            for (Triangles triangles : meshes) {
                for (int corner = 0; corner < 3 * triangles.count(); corner++) {
                    progress.checkCancelled();
                    corners.add(
                            points.putIfAbsent(key(triangles.position(corner / 3, corner % 3, point)), points.size()));
                }
            }
        }

        /** Adding 0 turns -0 into 0. */
        private static long key(Vector3dc point) {
            return Hashing.mix(
                    Double.doubleToLongBits(point.x() + 0.0),
                    Double.doubleToLongBits(point.y() + 0.0),
                    Double.doubleToLongBits(point.z() + 0.0));
        }

        Enclosure measure(Vector3dc corner, Matrix4dc world) {
            DisjointSets pieces = new DisjointSets(points.size());
            for (int at = 0; at < corners.size(); at += 3) {
                pieces.join(corners.get(at), corners.get(at + 1));
                pieces.join(corners.get(at), corners.get(at + 2));
            }
            int seed = points.get(key(corner));
            int piece = seed == LongIntMap.MISSING ? -1 : pieces.find(seed);
            Vector3d origin = world.transformPosition(corner, new Vector3d());
            Vector3d[] p = {new Vector3d(), new Vector3d(), new Vector3d()};
            Bounds.Builder box = new Bounds.Builder();
            Balance balance = new Balance();
            double volume = 0;
            double area = 0;
            int at = 0;
            for (Triangles triangles : meshes) {
                for (int t = 0; t < triangles.count(); t++, at += 3) {
                    progress.checkCancelled();
                    if (pieces.find(corners.get(at)) == piece) {
                        for (int k = 0; k < 3; k++) {
                            box.add(world.transformPosition(triangles.position(t, k, p[k])));
                            balance.add(corners.get(at + k), corners.get(at + (k + 1) % 3));
                        }
                        Vector3d normal = p[1].sub(p[0]).cross(p[2].sub(p[0]));
                        volume += normal.dot(p[0].sub(origin)) / 6;
                        area += normal.length() / 2;
                    }
                }
            }
            return new Enclosure(Math.abs(volume), area, balance.uneven, box.build());
        }
    }

    /** For each edge, how much more often it is run through upwards than downwards. */
    private static final class Balance {
        private final LongIntMap edges = new LongIntMap();
        private final IntList surplus = new IntList();
        private int uneven;

        void add(int from, int to) {
            int edge = edges.putIfAbsent(LongIntMap.pair(Math.min(from, to), Math.max(from, to)), surplus.size());
            if (edge == surplus.size()) {
                surplus.add(0);
            }
            int before = surplus.get(edge);
            surplus.set(edge, before + Integer.signum(to - from));
            uneven += (surplus.get(edge) == 0 ? 0 : 1) - (before == 0 ? 0 : 1);
        }
    }
}
