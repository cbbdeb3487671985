package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import scenelens.scene.graph.AssetNode;

/** Collects a node's children, and which of them are shown at the start. */
final class Children {
    private final List<AssetNode> nodes = new ArrayList<>();
    private final BitSet shown = new BitSet();

    void add(AssetNode node, boolean visible) {
        shown.set(nodes.size(), visible);
        nodes.add(node);
    }

    boolean hasGroup() {
        return !nodes.stream().allMatch(AssetNode::isDescriptive);
    }

    AssetNode.Builder addTo(AssetNode.Builder parent) {
        return nodes.isEmpty()
                ? parent
                : parent.children(nodes).shownChildren(shown.cardinality() == nodes.size() ? null : shown);
    }
}
