package scenelens.check.rig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** A mesh where a skin deforms it. Its vertices are the rows of its positions. */
record SkinnedMesh(Instance instance, Mesh mesh, Skin skin, Influences influences) {
    static final int USUAL_INFLUENCES = 4;
    private static final double SUM_TOLERANCE = 0.005;

    /** Each mesh once for each skin. */
    static List<SkinnedMesh> allOf(Asset asset) {
        if (asset.root().rigs().stream().allMatch(rig -> rig.skins().isEmpty())) {
            return List.of();
        }
        List<SkinnedMesh> found = new ArrayList<>();
        Map<Mesh, Set<Skin>> seen = new HashMap<>();
        for (Instance instance : asset.instances()) {
            NodeRig rigging = instance.node().rigging();
            Skin skin = rigging == null ? null : rigging.skin();
            if (skin != null
                    && instance.shape() instanceof Mesh mesh
                    && seen.computeIfAbsent(mesh, unused -> new HashSet<>()).add(skin)) {
                found.add(new SkinnedMesh(instance, mesh, skin, new Influences(mesh)));
            }
        }
        return found;
    }

    /** Those of the vertices that primitives use, ascending. */
    int[] where(IntPredicate faulty) {
        UsedRows used = UsedRows.of(mesh);
        return IntStream.range(0, used.count()).map(used::row).filter(faulty).toArray();
    }

    boolean isUnweighted(int vertex) {
        return influences.count(vertex) == 0;
    }

    boolean hasWrongSum(int vertex) {
        return !isUnweighted(vertex) && !(Math.abs(influences.sum(vertex) - 1) <= SUM_TOLERANCE);
    }

    boolean hasTooMany(int vertex) {
        return influences.count(vertex) > USUAL_INFLUENCES;
    }

    /** The joint in a slot, where that has weight and the skin has it; otherwise -1. */
    int joint(int vertex, int slot) {
        int joint = influences.joint(vertex, slot);
        return influences.weight(vertex, slot) > 0
                        && joint >= 0
                        && joint < skin.joints().size()
                ? joint
                : -1;
    }

    boolean namesAbsentJoint(int vertex) {
        return IntStream.range(0, influences.slots())
                .anyMatch(slot -> influences.weight(vertex, slot) > 0 && joint(vertex, slot) < 0);
    }

    /** The joint with the largest weight, or -1. */
    int strongest(int vertex) {
        int best = 0;
        for (int slot = 1; slot < influences.slots(); slot++) {
            best = influences.weight(vertex, slot) > influences.weight(vertex, best) ? slot : best;
        }
        return influences.slots() == 0 ? -1 : joint(vertex, best);
    }

    String label(int joint) {
        return Words.quoted(skin.joints().get(joint).label());
    }
}
