package scenelens.check.diff;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.NearestPoint;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/**
 * How far the vertices of two versions lie apart, in the world. Where a mesh has kept its numbering, that is the way
 * which each vertex went; elsewhere it is the distance to the other version's nearest vertex.
 *
 * @param inOld for each placed mesh with a move, the distance by the {@link UsedRows#id} of a position
 */
public record Movement(Map<ShapePath, float[]> inOld, Map<ShapePath, float[]> inNew, double farthest) {
    /** {@code changes} are those that {@link Diff} found between the two. */
    public static Movement of(Asset before, Asset after, List<Change> changes, Progress progress) {
        Map<ShapePath, float[]> inOld = new HashMap<>();
        Map<ShapePath, float[]> inNew = new HashMap<>();
        Map<ShapePath, Instance> olds = byPath(before);
        Map<ShapePath, Instance> news = byPath(after);
        for (Change change : changes) {
            progress.checkCancelled();
            if (change.kind() != Change.Kind.MOVED_VERTICES) {
                continue;
            }
            List<PlacedMesh> old = placed(olds, change.inOld());
            List<PlacedMesh> now = placed(news, change.inNew());
            if (old.size() == 1 && now.size() == 1 && MeshDiff.keepsNumbers(old.get(0), now.get(0))) {
                float[] ways = ways(old.get(0), now.get(0));
                inOld.put(old.get(0).instance().path(), ways);
                inNew.put(now.get(0).instance().path(), ways);
            } else {
                measureGaps(old, now, inOld, progress);
                measureGaps(now, old, inNew, progress);
            }
        }
        double farthest = Stream.concat(inOld.values().stream(), inNew.values().stream())
                .flatMapToDouble(all -> IntStream.range(0, all.length).mapToDouble(i -> all[i]))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        return new Movement(inOld, inNew, farthest);
    }

    private static Map<ShapePath, Instance> byPath(Asset asset) {
        return asset.instances().stream()
                .filter(instance -> instance.shape() instanceof Mesh)
                .collect(Collectors.toMap(Instance::path, instance -> instance, (first, next) -> first));
    }

    /** A move that names no shape is that of all shapes as one. */
    private static List<PlacedMesh> placed(Map<ShapePath, Instance> all, @Nullable Reference subject) {
        Stream<Instance> named = subject instanceof Reference.ToParts parts
                ? Stream.ofNullable(all.get(parts.path()))
                : subject instanceof Reference.ToShape shape
                        ? Stream.ofNullable(all.get(shape.path()))
                        : all.values().stream();
        return named.map(PlacedMesh::of).toList();
    }

    private static float[] ways(PlacedMesh old, PlacedMesh now) {
        float[] ways = new float[now.vertexCount()];
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (int vertex = 0; vertex < ways.length; vertex++) {
            ways[vertex] = (float) old.position(vertex, from).distance(now.position(vertex, to));
        }
        return ways;
    }

    private static void measureGaps(
            List<PlacedMesh> own, List<PlacedMesh> others, Map<ShapePath, float[]> into, Progress progress) {
        NearestPoint nearest = new NearestPoint(
                others.stream()
                        .flatMapToDouble(other -> Arrays.stream(other.positions()))
                        .toArray(),
                progress);
        Vector3d point = new Vector3d();
        for (PlacedMesh mesh : own) {
            float[] gaps = new float[mesh.vertexCount()];
            for (int vertex = 0; vertex < gaps.length; vertex++) {
                progress.checkCancelled();
                gaps[vertex] = (float) nearest.distance(mesh.position(vertex, point));
            }
            into.put(mesh.instance().path(), gaps);
        }
    }
}
