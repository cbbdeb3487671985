package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.List;

/**
 * The order of opinions. An index is read depth first, with each node's arcs in the order of {@link ArcKind}. What is
 * specialized is taken out of that walk and comes after all else, wherever its arc lies. Negative means stronger.
 */
final class Strength {
    private Strength() {}

    /** Every node of an index, the strongest first. */
    static List<Node> order(Node root) {
        if (root.children.isEmpty()) {
            return List.of(root);
        }
        List<Node> ordered = new ArrayList<>();
        List<Node> specialized = new ArrayList<>(0);
        walk(root, ordered);
        root.forEach(node -> {
            if (isSpecialized(node)) {
                // The rules are no total order in every tangle, which a library sort would refuse.
                int at = specialized.size();
                while (at > 0 && ofSpecializes(node.arc, specialized.get(at - 1).arc) < 0) {
                    at--;
                }
                specialized.add(at, node);
            }
        });
        specialized.forEach(node -> walk(node, ordered));
        return ordered;
    }

    private static boolean isSpecialized(Node node) {
        return node.parent != null && node.arc.kind == ArcKind.SPECIALIZE;
    }

    private static void walk(Node node, List<Node> ordered) {
        ordered.add(node);
        for (Node child : node.children) {
            if (!isSpecialized(child)) {
                walk(child, ordered);
            }
        }
    }

    /** Of one kind, a prim's own arcs beat its ancestors', and stated classes beat implied ones. */
    static int ofSiblings(Arc a, Arc b) {
        if (a.kind != b.kind) {
            return a.kind.compareTo(b.kind);
        } else if (a.ownerDepth != b.ownerDepth) {
            return b.ownerDepth - a.ownerDepth;
        }
        int byOrigin = a.origin == null || b.origin == null
                ? Boolean.compare(a.origin != null, b.origin != null)
                : inTree(a.origin, b.origin);
        return byOrigin != 0 ? byOrigin : Integer.compare(a.number, b.number);
    }

    /** By their places in the walk, with specializes left where they are. */
    private static int inTree(Arc a, Arc b) {
        Arc x = a.atLevel(b.level);
        Arc y = b.atLevel(a.level);
        if (x.equals(y)) {
            return a.level - b.level;
        }
        while (x.parent != null && y.parent != null && !x.parent.equals(y.parent)) {
            x = x.parent;
            y = y.parent;
        }
        return ofSiblings(x, y);
    }

    private static int ofSpecializes(Arc a, Arc b) {
        Arc statedA = a;
        Arc statedB = b;
        int moreImplied = 0;
        for (; statedA.origin != null; statedA = statedA.origin) {
            moreImplied++;
        }
        for (; statedB.origin != null; statedB = statedB.origin) {
            moreImplied--;
        }
        boolean nested = statedA.atLevel(statedB.level).equals(statedB.atLevel(statedA.level));
        if (!nested && a.stageDepth != b.stageDepth) {
            return b.stageDepth - a.stageDepth;
        } else if (!statedA.equals(statedB)) {
            return inTree(statedA, statedB);
        }
        int byUser = userOf(a).ownerDepth - userOf(b).ownerDepth;
        return byUser != 0 ? byUser : moreImplied != 0 ? -moreImplied : inTree(a, b);
    }

    /** The arc to the prim at the foot of a hierarchy of classes. */
    private static Arc userOf(Arc arc) {
        Arc user = arc;
        while (user.parent != null && user.kind.isClass() && user.stageDepth == arc.stageDepth) {
            user = user.parent;
        }
        return user;
    }
}
