package scenelens.scene.rig;

import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The joints that a mesh's joint indices count in.
 *
 * @param inverseBinds per joint, from the mesh's space to the joint's in the bind pose
 * @param root the node that the file names as the top of the skeleton, if any
 */
public record Skin(
        String name,
        List<NodeKey> joints,
        List<Matrix4dc> inverseBinds,
        @Nullable NodeKey root) {
    public Skin(String name, List<NodeKey> joints, List<Matrix4dc> inverseBinds) {
        this(name, joints, inverseBinds, null);
    }
}
