package scenelens.ui.model;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.scene.AssetNode;
import scenelens.scene.Instance;
import scenelens.scene.NodePath;
import scenelens.scene.Reference;
import scenelens.scene.ShapePath;

/**
 * Which placements of a file are shown. A value, so a background job may keep one.
 *
 * @param hidden nodes and shapes, as {@link Reference.ToNode} and {@link Reference.ToShape}
 * @param isolated null, or the only nodes and shapes that may show
 * @param chosen for switches and levels of detail, the children that the user chose instead of the file's
 */
public record Visibility(Set<Reference> hidden, @Nullable Set<Reference> isolated, Map<NodePath, BitSet> chosen) {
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
    public @Nullable BitSet shownChildren(NodePath path, AssetNode node) {
        return node.shownChildren() == null ? null : chosen.getOrDefault(path, node.shownChildren());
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

    public Visibility choosing(NodePath node, BitSet children) {
        Map<NodePath, BitSet> changed = new HashMap<>(chosen);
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
        for (int step : instance.path().node().steps()) {
            BitSet shown = shownChildren(path, node);
            if (shown != null && !shown.get(step)) {
                return false;
            }
            node = node.children().get(step);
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
