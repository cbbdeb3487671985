package scenelens.check.rig;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.util.IntList;

/**
 * Finds weights that were painted onto the wrong limb. Such a vertex lies far from the bulk of what the joint moves, and
 * the joint that rules it, or a neighbour, is not near that joint in the skeleton. The second test spares a long sword
 * that rightly follows a hand.
 */
final class StrayWeights {
    /** Of the distance within which three quarters of the joint's vertices lie. */
    private static final double FAR_FROM_BULK = 3;
    /** Of the mesh's diagonal. */
    private static final double FAR_ON_MESH = 0.15;

    private static final int RELATED_STEPS = 3;

    private StrayWeights() {}

    /** By vertex, the stray joint. */
    static NavigableMap<Integer, Integer> of(SkinnedMesh skinned, Map<NodeKey, NodePath> paths) {
        Map<Integer, Set<Integer>> far = farFromBulk(skinned);
        NavigableMap<Integer, Integer> stray = new TreeMap<>();
        Elements faces = skinned.mesh().faces();
        Attribute positions = skinned.mesh().positions();
        for (int corner = 0; !far.isEmpty() && corner < faces.cornerCount(); corner++) {
            int vertex = positions.row(faces.vertex(corner));
            for (int joint : far.getOrDefault(vertex, Set.of())) {
                int face = faces.elementAt(corner);
                if (IntStream.range(faces.start(face), faces.start(face + 1))
                        .map(other -> positions.row(faces.vertex(other)))
                        .filter(row -> row >= 0)
                        .map(skinned::strongest)
                        .anyMatch(ruler -> ruler >= 0
                                && !areRelated(
                                        paths.get(skinned.skin().joints().get(joint)),
                                        paths.get(skinned.skin().joints().get(ruler))))) {
                    stray.put(vertex, joint);
                }
            }
        }
        return stray;
    }

    private static Map<Integer, Set<Integer>> farFromBulk(SkinnedMesh skinned) {
        DataArray points = skinned.mesh().positions().array();
        Map<Integer, IntList> moved = new TreeMap<>();
        Bounds.Builder box = new Bounds.Builder();
        for (int vertex : skinned.where(row -> !points.nonFiniteRows().get(row))) {
            box.add(points.get(vertex, new Vector3d()));
            for (int slot = 0; slot < skinned.influences().slots(); slot++) {
                if (skinned.joint(vertex, slot) >= 0) {
                    moved.computeIfAbsent(skinned.joint(vertex, slot), unused -> new IntList())
                            .add(vertex);
                }
            }
        }
        double least = FAR_ON_MESH * box.build().diagonal();
        Map<Integer, Set<Integer>> far = new HashMap<>();
        moved.forEach((joint, list) -> {
            int[] vertices = list.toArray();
            Vector3d centre = new Vector3d();
            for (int axis = 0; axis < 3; axis++) {
                int along = axis;
                centre.setComponent(
                        axis, quantile(Arrays.stream(vertices).mapToDouble(vertex -> points.get(vertex, along)), 0.5));
            }
            IntToDoubleFunction distance =
                    vertex -> points.get(vertex, new Vector3d()).distance(centre);
            double limit = Math.max(
                    least, FAR_FROM_BULK * quantile(Arrays.stream(vertices).mapToDouble(distance), 0.75));
            Arrays.stream(vertices)
                    .filter(vertex -> distance.applyAsDouble(vertex) > limit)
                    .forEach(vertex -> far.computeIfAbsent(vertex, unused -> new TreeSet<>())
                            .add(joint));
        });
        return far;
    }

    private static double quantile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted[(int) (share * (sorted.length - 1))];
    }

    private static boolean areRelated(@Nullable NodePath one, @Nullable NodePath other) {
        if (one == null || other == null) {
            return true;
        }
        List<Id> a = one.steps();
        List<Id> b = other.steps();
        int common = 0;
        while (common < Math.min(a.size(), b.size()) && a.get(common).equals(b.get(common))) {
            common++;
        }
        return a.size() + b.size() - 2 * common <= RELATED_STEPS;
    }
}
