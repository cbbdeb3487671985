package scenelens.format.fbx.motion;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Trs;

/** How a Model takes its parent's scale. Its position is always scaled. The ordinal is the file's {@code InheritType}. */
public enum Inheritance {
    /** The parent's scale applies along the child's own axes, so nothing shears. */
    OWN_AXES("RrSs"),
    /** The product of the matrices. */
    PLAIN("RSrs"),
    /** The parent's own scale is left out: Maya's segment scale compensation. */
    COMPENSATED("Rrs");

    private static final Vector3dc ONE = new Vector3d(1);

    private final String word;

    Inheritance(String word) {
        this.word = word;
    }

    /**
     * A Model in its parent's space.
     *
     * @param parts the same as {@code matrix}; null where that shears
     * @param scale the last factor of its world matrix
     * @param handed the part of that which it has from above
     */
    public record Placed(Matrix4dc matrix, @Nullable Trs parts, Vector3dc scale, Vector3dc handed) {
        public static final Placed ROOT = new Placed(AssetNode.IDENTITY, null, ONE, ONE);
    }

    public static Inheritance of(Properties model) {
        int type = (int) model.number("InheritType", -1);
        return type >= 0 && type < values().length ? values()[type] : PLAIN;
    }

    /** The SDK's name for it. */
    public String word() {
        return word;
    }

    public Placed place(Trs local, Placed parent) {
        Vector3dc handed = this == PLAIN ? ONE : this == OWN_AXES ? parent.scale : parent.handed;
        Vector3d scale = local.scale().mul(handed, new Vector3d());
        Vector3d undone = new Vector3d(1).div(parent.scale);
        // No matrix can undo a scale of 0.
        if (this == PLAIN || !undone.isFinite()) {
            return new Placed(local.matrix(), local, scale, handed);
        } else if (undone.equals(new Vector3d(undone.x), 1e-9 * Math.abs(undone.x))) {
            Trs parts = new Trs(local.translation(), local.rotation(), scale.div(parent.scale, new Vector3d()));
            return new Placed(parts.matrix(), parts, scale, handed);
        }
        return new Placed(
                new Matrix4d()
                        .translation(local.translation())
                        .scale(undone)
                        .rotate(local.rotation())
                        .scale(scale),
                null,
                scale,
                handed);
    }
}
