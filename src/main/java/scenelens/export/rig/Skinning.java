package scenelens.export.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.topology.Attributes;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;

/** Fits skins to a writer that blends linearly and wants every vertex on a joint. */
final class Skinning {
    private final Map<Weighted, Mesh> meshes = new HashMap<>();
    private final Set<Mesh> straightened = new HashSet<>();

    /** {@code spare} is the joint for vertices that have none. */
    private record Weighted(Mesh mesh, int spare) {}

    /** How many meshes had dual quaternions. */
    int straightened() {
        return straightened.size();
    }

    /** Vertices without a weight follow their node, and so get a joint that does. */
    AssetNode fit(AssetNode node) {
        NodeRig rigging = node.rigging();
        Skin skin = rigging == null ? null : rigging.skin();
        if (rigging == null || skin == null) {
            return node;
        }
        AssetNode fitted = node.map(
                shape -> shape instanceof Mesh mesh
                        ? meshes.computeIfAbsent(
                                new Weighted(mesh, skin.joints().size()), this::fit)
                        : shape,
                child -> child);
        if (node.shapes().stream().noneMatch(shape -> shape instanceof Mesh mesh && unweighted(mesh).length > 0)) {
            return fitted;
        }
        NodeKey spare = new NodeKey(node.name() + " unweighted");
        AssetNode joint = AssetNode.builder(spare.label(), AssetNode.ADDED_TRANSFORM)
                .rigging(new NodeRig(spare, null, true, null, List.of(), null, null))
                .build();
        Skin longer = new Skin(
                skin.name(),
                with(skin.joints(), spare),
                with(skin.inverseBinds(), AssetNode.IDENTITY),
                null,
                skin.meshBind());
        BitSet shown = node.shownChildren();
        if (shown != null) {
            shown = (BitSet) shown.clone();
            shown.set(node.children().size());
        }
        return fitted.toBuilder()
                .children(with(node.children(), joint))
                .shownChildren(shown)
                .rigging(new NodeRig(
                        rigging.key(),
                        rigging.rest(),
                        rigging.isJoint(),
                        longer,
                        rigging.blendShapes(),
                        rigging.camera(),
                        rigging.light()))
                .build();
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private static int[] unweighted(Mesh mesh) {
        Influences influences = new Influences(mesh);
        return IntStream.range(0, influences.slots() == 0 ? 0 : influences.rows())
                .filter(row -> influences.count(row) == 0)
                .toArray();
    }

    private Mesh fit(Weighted key) {
        int[] rows = unweighted(key.mesh);
        List<Attribute> attributes = new ArrayList<>();
        for (Attribute old : key.mesh.attributes()) {
            boolean joints = old.semantic() == Attribute.Semantic.JOINTS;
            if (old.semantic() == Attribute.Semantic.DUAL_QUATERNION) {
                straightened.add(key.mesh);
            } else if (rows.length > 0
                    && old.unit() == 0
                    && old.array().rows() > rows[rows.length - 1]
                    && (joints || old.semantic() == Attribute.Semantic.WEIGHTS)) {
                float[] values = old.array().floats().clone();
                Arrays.stream(rows).forEach(row -> values[old.array().components() * row] = joints ? key.spare : 1);
                attributes.add(Attributes.with(old, old.array().replacedBy(values), old.indices()));
            } else {
                attributes.add(old);
            }
        }
        return attributes.equals(key.mesh.attributes()) ? key.mesh : key.mesh.withAttributes(attributes);
    }
}
