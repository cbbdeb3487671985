package scenelens.check.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Stated;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

/** Finds for each node of one graph the node that it became in another, though it was renamed or moved. */
final class NodeMatch {
    private final List<AssetNode> before;
    private final List<AssetNode> after;
    private final Map<AssetNode, AssetNode> oldOf = new HashMap<>();
    private final Map<AssetNode, AssetNode> newOf = new HashMap<>();
    private final Map<AssetNode, List<AssetNode>> oldParents;
    private final Map<AssetNode, List<AssetNode>> newParents;
    private final Map<AssetNode, String> labels = new HashMap<>();

    NodeMatch(AssetNode oldRoot, AssetNode newRoot) {
        before = oldRoot.distinctNodes();
        after = newRoot.distinctNodes();
        oldParents = parents(before);
        newParents = parents(after);
        pair(oldRoot, newRoot);
        Set<String> repeated = repeatedNames(before);
        repeated.addAll(repeatedNames(after));
        anywhere(node -> !node.name().isEmpty() && !repeated.contains(node.name()), AssetNode::name);
        amongSiblings(List.of(node -> List.of(node.name(), look(node)), node -> List.of(node.name(), held(node))));
        anywhere(node -> true, node -> List.of(node.name(), look(node)));
        amongSiblings(List.of(AssetNode::name, NodeMatch::look, NodeMatch::heldOrItself));
        anywhere(node -> !node.name().isEmpty(), AssetNode::name);
        anywhere(node -> true, NodeMatch::heldOrItself);
        label();
    }

    /** The old graph's nodes, parents first. */
    List<AssetNode> before() {
        return before;
    }

    List<AssetNode> after() {
        return after;
    }

    @Nullable
    AssetNode oldOf(AssetNode now) {
        return oldOf.get(now);
    }

    @Nullable
    AssetNode newOf(AssetNode old) {
        return newOf.get(old);
    }

    List<AssetNode> oldParents(AssetNode old) {
        return oldParents.getOrDefault(old, List.of());
    }

    List<AssetNode> newParents(AssetNode now) {
        return newParents.getOrDefault(now, List.of());
    }

    /** What messages call a node of either graph: the same as its partner, and unlike any other node. */
    String label(AssetNode node) {
        return Objects.requireNonNull(labels.get(node));
    }

    /** The {@link #label} of each of some nodes, by what the node states. */
    Map<Stated, String> labels(List<AssetNode> nodes) {
        IdentityHashMap<Stated, String> byStated = new IdentityHashMap<>();
        nodes.forEach(node -> byStated.put(node.stated(), label(node)));
        return byStated;
    }

    private void pair(AssetNode old, AssetNode now) {
        if (!newOf.containsKey(old) && !oldOf.containsKey(now)) {
            newOf.put(old, now);
            oldOf.put(now, old);
        }
    }

    private void anywhere(Predicate<AssetNode> wanted, Function<AssetNode, ?> key) {
        singles(before, after).by(wanted, wanted, key).forEachPair(this::pair);
    }

    private void amongSiblings(List<Function<AssetNode, ?>> keys) {
        for (AssetNode now : after) {
            AssetNode old = oldOf.get(now);
            if (old != null && !now.children().isEmpty()) {
                Pairing<AssetNode> children = singles(old.children(), now.children());
                keys.forEach(children::by);
                children.forEachPair(this::pair);
            }
        }
    }

    private Pairing<AssetNode> singles(List<AssetNode> old, List<AssetNode> now) {
        return new Pairing<>(
                old.stream().filter(node -> !newOf.containsKey(node)).toList(),
                now.stream().filter(node -> !oldOf.containsKey(node)).toList());
    }

    private static List<Object> look(AssetNode node) {
        return List.of(new Matrix4d(node.transform()), held(node), node.kind());
    }

    private static List<String> held(AssetNode node) {
        return Stream.concat(
                        node.shapes().stream().map(Shape::name),
                        node.children().stream().map(AssetNode::name))
                .toList();
    }

    /** Two empty nodes have nothing in common to be known by. */
    private static Object heldOrItself(AssetNode node) {
        return held(node).isEmpty() ? node : held(node);
    }

    private void label() {
        Map<String, Integer> uses = new HashMap<>();
        after.forEach(now -> labels.put(now, distinct(words(now, newParents(now)), uses)));
        for (AssetNode old : before) {
            AssetNode now = newOf.get(old);
            labels.put(old, now != null ? label(now) : distinct(words(old, oldParents(old)), uses));
        }
    }

    private static String distinct(String words, Map<String, Integer> uses) {
        int use = uses.merge(words, 1, Integer::sum);
        return use == 1 ? words : words + " (" + use + ")";
    }

    private static String words(AssetNode node, List<AssetNode> parents) {
        if (parents.isEmpty()) {
            return "the scene";
        } else if (!node.name().isEmpty()) {
            return "node " + Words.quoted(node.name());
        }
        return "unnamed node"
                + held(node).stream()
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .map(name -> " with " + Words.quoted(name))
                        .orElse("");
    }

    private static Set<String> repeatedNames(List<AssetNode> nodes) {
        Set<String> seen = new HashSet<>();
        return nodes.stream()
                .map(AssetNode::name)
                .filter(name -> !seen.add(name))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Map<AssetNode, List<AssetNode>> parents(List<AssetNode> nodes) {
        Map<AssetNode, List<AssetNode>> parents = new HashMap<>();
        for (AssetNode node : nodes) {
            node.children().forEach(child -> parents.computeIfAbsent(child, unused -> new ArrayList<>(1))
                    .add(node));
        }
        return parents;
    }
}
