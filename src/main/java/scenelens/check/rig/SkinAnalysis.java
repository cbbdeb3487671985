package scenelens.check.rig;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.geometry.pose.Influences;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.RigRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks weights, joints and blend shapes. */
@AutoService(Analysis.class)
public final class SkinAnalysis implements Analysis {
    private static final Fault WEIGHT_SUM = new Fault(
            RigRules.WEIGHT_SUM,
            "vertex has weights that do not sum to 1",
            "vertices have weights that do not sum to 1",
            "Normalise the weights.");
    private static final Fault UNWEIGHTED_VERTEX = new Fault(
            RigRules.UNWEIGHTED_VERTEX,
            "vertex has no weight",
            "vertices have no weight",
            "Paint weights there, or take the part out of the skin.");
    private static final Fault TOO_MANY_INFLUENCES = new Fault(
            RigRules.TOO_MANY_INFLUENCES,
            "vertex has more than four influences",
            "vertices have more than four influences",
            "Limit them if the engine reads only four.");
    private static final Fault JOINT_OUT_OF_RANGE = new Fault(
            RigRules.JOINT_OUT_OF_RANGE,
            "vertex names a joint that the skin lacks",
            "vertices name a joint that the skin lacks",
            "Export the mesh again with its whole skeleton.");
    private static final Fault STRAY_WEIGHT = new Fault(
            RigRules.STRAY_WEIGHT,
            "vertex has a stray weight on a far joint",
            "vertices have a stray weight on a far joint",
            "Remove the weight unless the pull is meant.");
    private static final Fault UNUSED_JOINT = new Fault(
            RigRules.UNUSED_JOINT,
            "joint moves nothing",
            "joints move nothing",
            "Take those out of the skin that are no sockets.");
    private static final Fault SINGULAR_BIND = new Fault(
            RigRules.SINGULAR_BIND,
            "joint has a bind pose that cannot be inverted",
            "joints have a bind pose that cannot be inverted",
            "Look for a scale of 0, and bind again.");
    private static final Fault JOINT_SCALE = new Fault(
            RigRules.JOINT_SCALE,
            "joint has a negative or non-uniform scale",
            "joints have a negative or non-uniform scale",
            "Freeze the scale, and bind again.");
    private static final Fault EMPTY_BLEND_SHAPE = new Fault(
            RigRules.EMPTY_BLEND_SHAPE,
            "blend shape moves no vertex",
            "blend shapes move no vertex",
            "Delete those that no other mesh needs as a partner.");

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        if (asset.root().rigs().stream().allMatch(Rig::isEmpty)) {
            return List.of();
        }
        List<Fault.Hit> hits = new ArrayList<>();
        Map<NodeKey, NodePath> paths = asset.riggedNodes();
        Set<NodeKey> moving = new HashSet<>();
        for (SkinnedMesh skinned : SkinnedMesh.allOf(asset)) {
            progress.checkCancelled();
            weights(skinned, paths, hits);
            BitSet used = new BitSet();
            for (int vertex : skinned.where(row -> true)) {
                IntStream.range(0, skinned.influences().slots())
                        .map(slot -> skinned.joint(vertex, slot))
                        .filter(joint -> joint >= 0)
                        .forEach(used::set);
            }
            used.stream().mapToObj(skinned.skin().joints()::get).forEach(moving::add);
        }
        Set<NodeKey> singular = new HashSet<>();
        asset.root().rigs().stream().flatMap(rig -> rig.skins().stream()).forEach(skin -> IntStream.range(
                        0, skin.joints().size())
                .filter(j -> !skin.inverseBinds().get(j).invert(new Matrix4d()).isFinite())
                .mapToObj(skin.joints()::get)
                .forEach(singular::add));
        Map<AssetNode, Boolean> ofUse = new HashMap<>();
        Set<Shape> seen = new HashSet<>();
        paths.forEach((key, path) -> {
            AssetNode node = Objects.requireNonNull(asset.node(path));
            NodeRig rigging = Objects.requireNonNull(node.rigging());
            Reference subject = new Reference.ToNode(path);
            String name = Words.quoted(key.label());
            Vector3dc scale = Objects.requireNonNullElseGet(rigging.rest(), () -> Trs.of(node.transform()))
                    .scale();
            if (rigging.isJoint()
                    && !(scale.get(scale.minComponent()) >= 0.99 * scale.get(scale.maxComponent())
                            && scale.x() >= 0
                            && scale.y() >= 0
                            && scale.z() >= 0)) {
                hits.add(JOINT_SCALE.hit(
                        1, subject, () -> name + ", with " + Words.numbers(scale.x(), scale.y(), scale.z())));
            }
            if (singular.contains(key)) {
                hits.add(SINGULAR_BIND.hit(1, subject, () -> name));
            }
            if (rigging.isJoint() && !asset.shapes().isEmpty() && !isOfUse(node, moving, ofUse)) {
                hits.add(UNUSED_JOINT.hit(1, subject, () -> name));
            }
            if (seen.addAll(node.shapes())) {
                IntStream.range(0, rigging.blendShapes().size())
                        .filter(b -> node.shapes().stream().noneMatch(shape -> moves(shape, b)))
                        .forEach(b -> hits.add(EMPTY_BLEND_SHAPE.hit(
                                1,
                                subject,
                                () -> Words.quoted(rigging.blendShapes().get(b).name()) + " of " + name)));
            }
        });
        return Fault.fold(hits);
    }

    private static void weights(SkinnedMesh skinned, Map<NodeKey, NodePath> paths, List<Fault.Hit> hits) {
        Influences influences = skinned.influences();
        add(
                WEIGHT_SUM,
                skinned,
                skinned.where(skinned::hasWrongSum),
                vertex -> ", with " + Words.rough(influences.sum(vertex)),
                hits);
        add(UNWEIGHTED_VERTEX, skinned, skinned.where(skinned::isUnweighted), vertex -> "", hits);
        add(
                TOO_MANY_INFLUENCES,
                skinned,
                skinned.where(skinned::hasTooMany),
                vertex -> ", with " + influences.count(vertex),
                hits);
        add(
                JOINT_OUT_OF_RANGE,
                skinned,
                skinned.where(skinned::namesAbsentJoint),
                vertex -> ", whose skin has "
                        + Words.count(skinned.skin().joints().size(), "joint"),
                hits);
        NavigableMap<Integer, Integer> stray = StrayWeights.of(skinned, paths);
        add(
                STRAY_WEIGHT,
                skinned,
                skinned.where(stray::containsKey),
                vertex -> {
                    int joint = Objects.requireNonNull(stray.get(vertex));
                    return ", with " + Words.rough(influences.weightOf(vertex, joint)) + " on " + skinned.label(joint);
                },
                hits);
    }

    private static void add(
            Fault fault, SkinnedMesh skinned, int[] vertices, IntFunction<String> detail, List<Fault.Hit> hits) {
        if (vertices.length > 0) {
            hits.add(fault.hit(
                    vertices.length,
                    Reference.parts(skinned.instance().path(), Reference.Domain.VERTEX, vertices),
                    () -> "vertex " + vertices[0] + " of " + Placements.name(skinned.instance())
                            + detail.apply(vertices[0])));
        }
    }

    private static boolean isOfUse(AssetNode node, Set<NodeKey> moving, Map<AssetNode, Boolean> known) {
        Boolean useful = known.get(node);
        if (useful == null) {
            NodeRig rigging = node.rigging();
            useful = !node.shapes().isEmpty()
                    || (rigging != null
                            && (moving.contains(rigging.key()) || rigging.camera() != null || rigging.light() != null))
                    || node.children().stream().anyMatch(child -> isOfUse(child, moving, known));
            known.put(node, useful);
        }
        return useful;
    }

    private static boolean moves(Shape shape, int blendShape) {
        Attribute offsets =
                shape instanceof Mesh mesh ? mesh.attribute(Attribute.Semantic.BLEND_SHAPE, blendShape) : null;
        float[] values = offsets == null ? new float[0] : offsets.array().floats();
        return IntStream.range(0, values.length).anyMatch(at -> values[at] != 0);
    }
}
