package scenelens.check.cost;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Shape;

/** How often a node or a shape is placed. Counted once for each distinct node, however many ways lead to it. */
final class Uses {
    private long placements;

    /** The placements that are shown, by the material that the nodes above name, or -1. */
    private final Map<Integer, Long> shown = new HashMap<>(2);

    static Map<Shape, Uses> ofShapes(AssetNode root) {
        Map<AssetNode, Uses> nodes = new HashMap<>();
        Deque<AssetNode> parentsFirst = new ArrayDeque<>();
        order(root, nodes, parentsFirst);
        Uses once = Objects.requireNonNull(nodes.get(root));
        once.placements = 1;
        once.shown.put(-1, 1L);
        Map<Shape, Uses> shapes = new HashMap<>();
        for (AssetNode node : parentsFirst) {
            Uses own = Objects.requireNonNull(nodes.get(node));
            for (Shape shape : node.shapes()) {
                shapes.computeIfAbsent(shape, unused -> new Uses()).add(own, node.material(), true);
            }
            BitSet chosen = node.shownChildren();
            for (int i = 0; i < node.children().size(); i++) {
                Objects.requireNonNull(nodes.get(node.children().get(i)))
                        .add(own, node.material(), chosen == null || chosen.get(i));
            }
        }
        return shapes;
    }

    long placements() {
        return placements;
    }

    Map<Integer, Long> shownByMaterial() {
        return shown;
    }

    /** Puts each node before all that lie below it. */
    private static void order(AssetNode node, Map<AssetNode, Uses> seen, Deque<AssetNode> order) {
        if (!seen.containsKey(node)) {
            seen.put(node, new Uses());
            for (AssetNode child : node.children()) {
                order(child, seen, order);
            }
            order.addFirst(node);
        }
    }

    private void add(Uses parent, int material, boolean shows) {
        placements += parent.placements;
        if (shows) {
            parent.shown.forEach((above, count) -> shown.merge(material < 0 ? above : material, count, Long::sum));
        }
    }
}
