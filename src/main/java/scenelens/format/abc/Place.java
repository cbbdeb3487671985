package scenelens.format.abc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;

/** An object where the hierarchy has it. An instance has places of its own, since what is above it may move or hide it. */
final class Place {
    final NodeKey key;

    /** The schema, which for an instance is its source's. */
    final String kind;

    final AbcObject object;
    final Meaning meaning;
    final @Nullable Place parent;
    final List<Place> children = new ArrayList<>();

    Place(String kind, AbcObject object, Meaning meaning, @Nullable Place parent) {
        this.key = new NodeKey(object.name);
        this.kind = kind;
        this.object = object;
        this.meaning = meaning;
        this.parent = parent;
    }

    /** To the parent's space. One that does not inherit undoes what is above it. */
    Matrix4dc local(double seconds) {
        Xform xform = meaning.xform();
        if (xform == null) {
            return AssetNode.IDENTITY;
        } else if (parent == null || xform.inherits(seconds)) {
            return xform.matrix(seconds);
        }
        Matrix4d undone = parent.world(seconds).invert();
        return undone.isFinite() ? undone.mul(xform.matrix(seconds)) : xform.matrix(seconds);
    }

    private Matrix4d world(double seconds) {
        Xform xform = meaning.xform();
        Matrix4d above =
                parent == null || (xform != null && !xform.inherits(seconds)) ? new Matrix4d() : parent.world(seconds);
        return xform == null ? above : above.mul(xform.matrix(seconds));
    }

    boolean moves() {
        Xform xform = meaning.xform();
        return xform != null && (!xform.varying().isEmpty() || (!xform.inherits(Sampled.START) && isCarried()));
    }

    private boolean isCarried() {
        Xform above = parent == null ? null : parent.meaning.xform();
        return (above != null && !above.varying().isEmpty()) || (parent != null && parent.isCarried());
    }

    /**
     * Says of each place below this one whether its parent shows it. An object that is expressly visible overrules a
     * hidden one above it, which then stays open while its other children close.
     *
     * @return whether anything from here down is visible
     */
    boolean addShown(double seconds, boolean inherited, Map<NodeKey, Boolean> shown) {
        double own = visibility(seconds);
        boolean visible = own < 0 ? inherited : own > 0;
        boolean any = visible;
        for (Place child : children) {
            boolean open = child.addShown(seconds, visible, shown);
            shown.put(child.key, open);
            any |= open;
        }
        // Showing a hidden branch by hand should show what is in it.
        for (Place child : any ? List.<Place>of() : children) {
            shown.put(child.key, child.visibility(seconds) != 0);
        }
        return any;
    }

    private double visibility(double seconds) {
        Series visible = meaning.visible();
        return visible == null ? -1 : visible.at(seconds);
    }

    /** This place and all below it, parents first. */
    List<Place> all() {
        List<Place> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }
}
