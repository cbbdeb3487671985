package scenelens.export.fit;

import java.util.BitSet;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;

/** Leaves out the nodes that only {@link AssetNode#isDescriptive list} something, with all below them. */
public final class Listings {
    private Listings() {}

    public static Asset leftOut(Asset asset) {
        AssetNode root = asset.root().mapNodes(Listings::pruned);
        return root == asset.root() ? asset : asset.withRoot(root);
    }

    private static AssetNode pruned(AssetNode node) {
        AssetNode result = node.map(shape -> shape, child -> child.isDescriptive() ? null : child);
        BitSet chosen = node.shownChildren();
        if (chosen == null || result == node) {
            return result;
        }
        // The children that are left have moved up.
        BitSet shown = new BitSet();
        for (int c = 0; c < result.children().size(); c++) {
            shown.set(c, chosen.get(node.childIndex(result.childId(c))));
        }
        return result.toBuilder()
                .shownChildren(shown.cardinality() == result.children().size() ? null : shown)
                .build();
    }
}
