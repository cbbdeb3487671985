package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Spec;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;

/**
 * An arc followed to the path that it has for one prim. A tree of these is the prim's index, which lives only while the
 * prim and its descendants are composed.
 */
final class Node {
    final Arc arc;
    final UsdPath path;
    /** The strongest first. */
    final List<Site> sites;
    /** The strongest first, but for specializes: see {@link Strength}. */
    final List<Node> children = new ArrayList<>(0);
    /** Null for the root, which for the target of an arc lasts until its tree is grafted. */
    @Nullable
    Node parent;
    /** Whether the arc starts at this prim, and not at an ancestor. */
    boolean direct;
    /** A repeat of another node, which holds nothing and only passes implied classes on. */
    final boolean placeholder;

    Node(Arc arc, UsdPath path, boolean placeholder) {
        this(arc, path, placeholder ? List.of() : arc.stack.sites(path, arc), placeholder);
        direct = true;
    }

    private Node(Arc arc, UsdPath path, List<Site> sites, boolean placeholder) {
        this.arc = arc;
        this.path = path;
        this.sites = sites;
        this.placeholder = placeholder;
    }

    static int depthOf(UsdPath path) {
        return path.withoutVariants().depth();
    }

    boolean isClass() {
        return parent != null && arc.kind.isClass();
    }

    /** How many levels of prims ago the arc was introduced. */
    int age() {
        return parent == null ? 0 : depthOf(parent.path) - arc.ownerDepth;
    }

    void add(Node child) {
        int at = children.size();
        while (at > 0 && Strength.ofSiblings(child.arc, children.get(at - 1).arc) < 0) {
            at--;
        }
        children.add(at, child);
        child.parent = this;
    }

    /** This and all below it, parents first. */
    void forEach(Consumer<Node> action) {
        action.accept(this);
        for (Node child : children) {
            child.forEach(action);
        }
    }

    boolean holdsAnything() {
        for (Node child : children) {
            if (child.holdsAnything()) {
                return true;
            }
        }
        return !sites.isEmpty();
    }

    /** Drops the ancestors' arcs that have nothing more to say. */
    void prune() {
        children.forEach(Node::prune);
        children.removeIf(child -> !child.direct && child.sites.isEmpty() && child.children.isEmpty());
    }

    /**
     * The index of a child prim, before its own arcs are added.
     *
     * @param sharedOnly below an instance, only the arcs that start at the instance count
     */
    Node descend(String name, boolean sharedOnly) {
        boolean muted = sharedOnly && (parent == null || !direct);
        List<Site> below = List.of();
        for (int i = 0; i < sites.size() && !muted; i++) {
            Spec spec = sites.get(i).spec().children().get(name);
            if (spec != null) {
                below = below.isEmpty() ? new ArrayList<>(sites.size() - i) : below;
                below.add(sites.get(i).with(spec));
            }
        }
        Node copy = new Node(arc, path.child(name), below, placeholder);
        for (Node child : children) {
            Node copied = child.descend(name, muted);
            copied.parent = copy;
            copy.children.add(copied);
        }
        return copy;
    }

    /** Whether this, or an arc on the way to it, starts at this prim. */
    boolean isShared() {
        return parent != null && (direct || parent.isShared());
    }

    /** For a root: whether its prim is an instance, which takes an arc of its own as well as the flag. */
    boolean isInstance(List<Node> ordered) {
        for (Node node : ordered) {
            if (Site.strongest(node.sites, Fields.INSTANCEABLE) instanceof Value.Numbers flag) {
                return flag.values()[0] != 0
                        && ordered.stream().anyMatch(other -> other.isShared() && !other.sites.isEmpty());
            }
        }
        return false;
    }
}
