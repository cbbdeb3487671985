package scenelens.export.fit;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.io.WriteContext;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Id;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.util.Words;

/** Gives a rigged asset one pose for good, for a format that holds no rig, and leaves out what the window does not show. */
public final class Freezing {
    private Freezing() {}

    public static Asset at(Asset asset, Moment moment, WriteContext context) {
        List<Rig> rigs = asset.root().rigs();
        lose(rigs.stream().mapToLong(rig -> rig.skins().size()).sum(), "skin", ": the pose is baked in", context);
        lose(rigs.stream().mapToLong(Rig::blendShapes).sum(), "blend shape", "", context);
        lose(rigs.stream().mapToLong(rig -> rig.clips().size()).sum(), "animation", "", context);
        return Pose.frozen(asset, moment);
    }

    public static Asset unlessHeld(Asset asset, Capabilities target, WriteContext context) {
        Asset result = asset;
        if (!target.has(Feature.RIGS)) {
            List<NodeRig> nodes = asset.root().distinctNodes().stream()
                    .map(AssetNode::rigging)
                    .filter(Objects::nonNull)
                    .toList();
            lose(nodes.stream().filter(node -> node.camera() != null).count(), "camera", "", context);
            lose(nodes.stream().filter(node -> node.light() != null).count(), "light", "", context);
            result = at(asset, Moment.DEFAULT, context);
        }
        if (asset.conventions().countsHidden() || target.has(Feature.SWITCHES)) {
            return result;
        }
        Map<AssetNode, AssetNode> done = new HashMap<>();
        AssetNode root = target.has(Feature.SCENES) && result.hasScenes()
                ? result.root().map(shape -> shape, scene -> shown(scene, done))
                : shown(result.root(), done);
        long before = result.root().placements();
        if (root.placements() < before) {
            context.lose("Hidden nodes, and scenes other than the default one.");
        }
        return root == result.root() ? result : result.withRoot(root);
    }

    private static AssetNode shown(AssetNode node, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(node);
        if (result == null) {
            BitSet chosen = node.shownChildren();
            Map<Id, AssetNode> children = new LinkedHashMap<>();
            for (int i = 0; i < node.children().size(); i++) {
                if (chosen == null || chosen.get(i)) {
                    children.put(node.childId(i), shown(node.children().get(i), done));
                }
            }
            result = List.copyOf(children.values()).equals(node.children())
                    ? node
                    : node.toBuilder().children(children).shownChildren(null).build();
            done.put(node, result);
        }
        return result;
    }

    private static void lose(long count, String what, String how, WriteContext context) {
        if (count > 0) {
            context.lose(Words.count(count, what) + how + ".");
        }
    }
}
