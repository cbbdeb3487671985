package scenelens.ui.model;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;

/**
 * Which placements of a file are shown. A value, so a background job may keep one.
 *
 * @param hidden nodes and shapes, as {@link Reference.ToNode} and {@link Reference.ToShape}
 * @param isolated null, or the only nodes and shapes that may show
 * @param chosen for switches and levels of detail, the children that the user chose instead of the file's
 */
public record Visibility(Set<Reference> hidden, @Nullable Set<Reference> isolated, Map<NodePath, Set<Id>> chosen) {
    public static final Visibility AS_IN_FILE = new Visibility(Set.of(), null, Map.of());

    public boolean shows(Instance instance) {
        return (chosen.isEmpty() ? instance.shown() : isChosen(instance))
                && !covers(hidden, instance.path())
                && isolates(instance.path());
    }

    /** Whether the isolation, if there is one, lets the placement show. */
    public boolean isolates(ShapePath path) {
        return isolated == null || covers(isolated, path);
    }

    /** The children that the node at {@code path} shows, or null if it does not choose among them. */
    public @Nullable Set<Id> shownChildren(NodePath path, AssetNode node) {
        BitSet stated = node.shownChildren();
        if (stated == null || chosen.containsKey(path)) {
            return stated == null ? null : chosen.get(path);
        }
        return stated.stream()
                .filter(child -> child < node.children().size())
                .mapToObj(node::childId)
                .collect(Collectors.toSet());
    }

    public Visibility hiding(Collection<Reference> placements) {
        Set<Reference> more = new HashSet<>(hidden);
        more.addAll(placements);
        return new Visibility(more, isolated, chosen);
    }

    public Visibility showing(Collection<Reference> placements) {
        Set<Reference> fewer = new HashSet<>(hidden);
        placements.forEach(fewer::remove);
        return new Visibility(fewer, isolated, chosen);
    }

    /** Shows nothing but {@code placements}; null ends the isolation. */
    public Visibility isolating(@Nullable Collection<Reference> placements) {
        return new Visibility(hidden, placements == null ? null : new HashSet<>(placements), chosen);
    }

    public Visibility choosing(NodePath node, Set<Id> children) {
        Map<NodePath, Set<Id>> changed = new HashMap<>(chosen);
        changed.put(node, children);
        return new Visibility(hidden, isolated, changed);
    }

    /** Nothing hidden or isolated; the chosen children stay. */
    public Visibility showingAll() {
        return new Visibility(Set.of(), null, chosen);
    }

    private boolean isChosen(Instance instance) {
        AssetNode node = instance.asset().root();
        NodePath path = NodePath.ROOT;
        for (Id step : instance.path().node().steps()) {
            Set<Id> shown = shownChildren(path, node);
            if (shown != null && !shown.contains(step)) {
                return false;
            }
            node = node.children().get(node.childIndex(step));
            path = path.down(step);
        }
        return true;
    }

    private static boolean covers(Set<Reference> placements, ShapePath path) {
        if (placements.isEmpty()) {
            return false;
        }
        for (NodePath node = path.node(); node != null; node = node.parent()) {
            if (placements.contains(new Reference.ToNode(node))) {
                return true;
            }
        }
        return placements.contains(new Reference.ToShape(path));
    }
}
