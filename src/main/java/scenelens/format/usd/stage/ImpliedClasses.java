package scenelens.format.usd.stage;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.usd.layer.LayerOffset;
import scenelens.format.usd.layer.UsdPath;

/**
 * Repeats the classes of a node in the node above it, so that a shot can override the class of an asset that it
 * references. A class inside the referenced prim moves along with that prim; any other keeps its path.
 */
final class ImpliedClasses {
    private ImpliedClasses() {}

    /** The node whose classes must be passed up now that {@code added} is in the index; null if there is none. */
    static @Nullable Node startFor(Node added) {
        if (!added.isClass()) {
            return hasClasses(added) ? added : null;
        }
        // A hierarchy of classes moves as a whole, from the prim that uses it.
        Node user = added;
        while (user.isClass()) {
            Node lowest = user;
            int age = user.age();
            while (user.isClass() && user.age() == age) {
                lowest = user;
                user = Objects.requireNonNull(user.parent);
            }
            if (user.isClass() && lowest.path.startsWith(user.arc.target)) {
                break;
            }
        }
        return user;
    }

    static void passUp(Node node, Indexer indexer) throws FileException {
        if (node.parent != null) {
            repeat(node, node.parent, node.arc.map.keepingOthers(), true, indexer);
        }
    }

    private static void repeat(Node from, Node to, PathMap transfer, boolean first, Indexer indexer)
            throws FileException {
        for (Node stated : List.copyOf(from.children)) {
            // A class's own base classes come along when the class itself is repeated.
            if (!stated.isClass() || (first && from.isClass() && from.age() == stated.age())) {
                continue;
            }
            Arc arc = stated.arc;
            PathMap map = transfer.after(arc.map.after(transfer.inverse()));
            Node implied = to.children.stream()
                    .filter(child -> arc.equals(child.arc.origin))
                    .findFirst()
                    .orElse(null);
            UsdPath target = map.toSource(to.path.withoutVariants());
            if (implied == null && target != null) {
                UsdPath path = within(to.path, target);
                implied = indexer.addClass(
                        to,
                        new Arc.Statement(
                                arc.kind, to.arc.stack, path, map, LayerOffset.IDENTITY, arc.number, arc.stated, arc),
                        path.equals(to.path) || (path.equals(stated.path) && to.arc.stack.equals(arc.stack)));
            }
            if (implied != null && hasClasses(stated)) {
                repeat(stated, implied, map.inverse().after(transfer.after(arc.map)), false, indexer);
            }
        }
    }

    /** Where a prim inside a variant finds a class: in that variant, if the class lies below the variant's prim. */
    static UsdPath within(UsdPath user, UsdPath target) {
        if (!user.hasVariants()) {
            return target;
        }
        UsdPath variant = user;
        while (variant.kind() != UsdPath.Kind.VARIANT) {
            variant = variant.parent();
        }
        return target.replacePrefix(variant.withoutVariants(), variant);
    }

    private static boolean hasClasses(Node node) {
        for (Node child : node.children) {
            if (child.isClass()) {
                return true;
            }
        }
        return false;
    }
}
