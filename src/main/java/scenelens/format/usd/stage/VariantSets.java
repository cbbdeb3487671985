package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.UsdPath;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;
import scenelens.util.Words;

/**
 * The variant sets of one prim's index that are still to be settled. They wait until all other arcs are in, and then go
 * one at a time, the strongest first, since a variant may bring the selection for another set.
 */
final class VariantSets {
    /** @param owner the node's path; or an ancestor of it, where an arc leads to a prim below the root */
    private record Open(Node node, UsdPath owner, String set, int number) {
        boolean isAncestral() {
            return owner.depth() < node.path.depth();
        }
    }

    /** The variant to add below a node. {@code owner} is the path that has the set. */
    record Selected(Node node, UsdPath owner, Arc.Statement arc) {}

    private final Node root;
    private final Choices choices;
    private final Faults faults;
    private final List<Open> open = new ArrayList<>();
    private final List<Open> unselected = new ArrayList<>();

    VariantSets(Node root, Choices choices, Faults faults) {
        this.root = root;
        this.choices = choices;
        this.faults = faults;
    }

    void notice(Node node) {
        notice(node, node.path, node.sites);
        if (node.arc.kind == ArcKind.VARIANT || Site.strongest(node.sites, Fields.VARIANT_SELECTION) != null) {
            open.addAll(unselected);
            unselected.clear();
        }
    }

    /** For a node whose ancestors were composed only to get to it, with their variants left for now. */
    void noticeAncestors(Node node) {
        for (UsdPath path = node.path; !node.placeholder && path.kind() != UsdPath.Kind.VARIANT && path.depth() > 1; ) {
            path = path.parent();
            notice(node, path, node.arc.stack.sites(path, node.arc));
        }
    }

    private void notice(Node node, UsdPath owner, List<Site> sites) {
        List<String> sets = Site.names(sites, Fields.VARIANT_SET_NAMES);
        for (int i = 0; i < sets.size(); i++) {
            open.add(new Open(node, owner, sets.get(i), i));
        }
    }

    /** Null when nothing more can be selected. */
    @Nullable
    Selected next() {
        if (open.isEmpty()) {
            return null;
        }
        List<Node> ordered = Strength.order(root);
        Map<Node, Integer> rank = new HashMap<>();
        ordered.forEach(node -> rank.put(node, rank.size()));
        open.sort(Comparator.comparing((Open set) -> !set.isAncestral())
                .thenComparingInt(set -> rank.getOrDefault(set.node, 0))
                .thenComparingInt(set -> set.owner.depth())
                .thenComparingInt(Open::number)
                .reversed());
        while (!open.isEmpty()) {
            Open set = open.remove(open.size() - 1);
            String name = selection(set, ordered);
            if (!name.isEmpty()) {
                UsdPath target = set.node.path.replacePrefix(set.owner, set.owner.variant(set.set, name));
                return new Selected(
                        set.node,
                        set.owner,
                        new Arc.Statement(
                                ArcKind.VARIANT,
                                set.node.arc.stack,
                                target,
                                PathMap.IDENTITY,
                                LayerOffset.IDENTITY,
                                set.number,
                                null,
                                null));
            }
            unselected.add(set);
        }
        return null;
    }

    /** One prim has one selection for a set, in however many layer stacks the set is defined. */
    private String selection(Open set, List<Node> ordered) {
        Function<Node, @Nullable UsdPath> owners = set.isAncestral() ? owners(set)::get : node -> node.path;
        for (Node node : ordered) {
            UsdPath owner = node.arc.kind == ArcKind.VARIANT ? owners.apply(node) : null;
            if (owner != null
                    && node.arc.variant().name().equals(set.set)
                    && node.arc.variant().withoutVariants().equals(owner.withoutVariants())) {
                return node.arc.variant().selection();
            }
        }
        for (Node node : ordered) {
            UsdPath owner = owners.apply(node);
            if (owner == null || node.placeholder) {
                continue;
            }
            String chosen = chosen(set, node, owner);
            if (chosen != null) {
                return chosen;
            }
            for (Site site : set.isAncestral() ? node.arc.stack.sites(owner, node.arc) : node.sites) {
                String name = site.selection(set.set);
                if (name != null) {
                    if (!Faults.isExpression(name)) {
                        return name;
                    }
                    faults.add(
                            name,
                            Finding.of(
                                    UsdRules.NOT_COMPOSED,
                                    1,
                                    "The selection " + Words.quoted(name) + " for the set "
                                            + Words.quoted(set.set)
                                            + " is a variable expression, which is not evaluated. The wrong variant or none may be shown."),
                            site.location(Fields.VARIANT_SELECTION),
                            root.path);
                }
            }
        }
        return "";
    }

    /** The user's choices act like a layer above the root layer. */
    private @Nullable String chosen(Open set, Node node, UsdPath owner) {
        String everywhere = null;
        String here = null;
        for (Choices.Variant choice : choices.variants()) {
            if (!choice.set().equals(set.set)) {
                continue;
            }
            if (choice.prim().equals(owner) && node.arc.stack.equals(root.arc.stack)) {
                here = choice.name();
            } else if (choice.prim().isRoot()
                    && !set.node
                            .arc
                            .stack
                            .sites(set.owner.variant(set.set, choice.name()), node.arc)
                            .isEmpty()) {
                everywhere = choice.name();
            }
        }
        return here != null ? here : everywhere;
    }

    /** The path that an ancestor has in each node from which it can be seen. */
    private static Map<Node, UsdPath> owners(Open set) {
        Node top = set.node;
        UsdPath path = set.owner.withoutVariants();
        while (top.parent != null) {
            UsdPath above = top.arc.map.toTarget(path);
            if (above == null) {
                break;
            }
            top = top.parent;
            path = above;
        }
        Map<Node, UsdPath> owners = new HashMap<>();
        spread(top, path, owners);
        return owners;
    }

    private static void spread(Node node, UsdPath path, Map<Node, UsdPath> owners) {
        UsdPath variant = node.arc.variant();
        owners.put(
                node, node.arc.kind == ArcKind.VARIANT ? path.replacePrefix(variant.withoutVariants(), variant) : path);
        for (Node child : node.children) {
            UsdPath below = child.arc.map.toSource(path);
            if (below != null) {
                spread(child, below, owners);
            }
        }
    }
}
