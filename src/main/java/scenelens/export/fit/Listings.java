package scenelens.export.fit;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;

/** Leaves out the nodes that only {@link AssetNode#isDescriptive list} something, with all below them. */
public final class Listings {
    private Listings() {}

    public static Asset leftOut(Asset asset) {
        AssetNode root = pruned(asset.root(), new HashMap<>());
        return root == asset.root() ? asset : asset.withRoot(root);
    }

    private static AssetNode pruned(AssetNode node, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(node);
        if (result == null) {
            result = node.map(shape -> shape, child -> child.isDescriptive() ? null : pruned(child, done));
            BitSet chosen = node.shownChildren();
            if (chosen != null && result.children().size() < node.children().size()) {
                BitSet shown = new BitSet();
                for (int c = 0; c < result.children().size(); c++) {
                    shown.set(c, chosen.get(node.childIndex(result.childId(c))));
                }
                result = result.toBuilder()
                        .shownChildren(shown.cardinality() == result.children().size() ? null : shown)
                        .build();
            }
            done.put(node, result);
        }
        return result;
    }
}
