package scenelens.scene.rig;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node's part in a rig.
 *
 * @param rest its transform, where the file states that in parts, as it must for tracks to move them
 * @param skin what deforms its meshes, in place of the node's own transform
 * @param blendShapes those of its meshes, in the order of their attributes' units
 */
public record NodeRig(
        NodeKey key,
        @Nullable Trs rest,
        boolean isJoint,
        @Nullable Skin skin,
        List<BlendShape> blendShapes,
        @Nullable Lens camera,
        @Nullable Light light) {
    /** {@code weight} is the one without any clip. */
    public record BlendShape(String name, double weight) {}

    /** Whether the node has a use although it holds no shape. */
    public boolean isLocator() {
        return isJoint || camera != null || light != null;
    }

    /** For a node whose meshes have been given their pose for good. */
    public NodeRig frozen() {
        return new NodeRig(key, null, false, null, List.of(), camera, light);
    }
}
