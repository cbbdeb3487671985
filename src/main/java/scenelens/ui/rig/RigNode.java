package scenelens.ui.rig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.ui.model.Visibility;
import scenelens.work.Progress;

/**
 * A node that is a joint, a camera or a light, or has blend shapes.
 *
 * @param ends the nearest joints below a joint, to which its bones lead
 */
record RigNode(NodePath path, NodeRig rigging, List<NodeKey> ends) {
    /** Those that are not hidden, parents first. Isolating a mesh keeps them, so that it can be seen with its skeleton. */
    static List<RigNode> allOf(Asset asset, Visibility visibility, Progress progress) {
        Walk walk = new Walk(visibility, progress, new ArrayList<>(), new HashSet<>());
        walk.visit(asset.root(), NodePath.ROOT, new ArrayList<>());
        return walk.found;
    }

    private record Walk(Visibility visibility, Progress progress, List<RigNode> found, Set<AssetNode> seen) {
        void visit(AssetNode node, NodePath path, List<NodeKey> endsAbove) {
            progress.checkCancelled();
            if (!seen.add(node)
                    || (!visibility.hidden().isEmpty() && visibility.hidden().contains(new Reference.ToNode(path)))) {
                return;
            }
            NodeRig rigging = node.rigging();
            List<NodeKey> ends = endsAbove;
            if (rigging != null && rigging.isJoint()) {
                endsAbove.add(rigging.key());
                ends = new ArrayList<>();
                found.add(new RigNode(path, rigging, Collections.unmodifiableList(ends)));
            } else if (rigging != null
                    && (rigging.isLocator() || !rigging.blendShapes().isEmpty())) {
                found.add(new RigNode(path, rigging, List.of()));
            }
            Set<Id> shown = visibility.shownChildren(path, node);
            for (int i = 0; i < node.children().size(); i++) {
                if (shown == null || shown.contains(node.childId(i))) {
                    visit(node.children().get(i), path.down(node.childId(i)), ends);
                }
            }
        }
    }
}
