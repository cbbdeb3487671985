package scenelens.scene.rig;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The joints that a mesh's joint indices count in.
 *
 * @param inverseBinds per joint, from the mesh's space to the joint's in the bind pose
 * @param root the node that the file names as the top of the skeleton, if any
 * @param meshBind from the mesh's space to the file's in the bind pose
 */
public record Skin(
        String name,
        List<NodeKey> joints,
        List<Matrix4dc> inverseBinds,
        @Nullable NodeKey root,
        Matrix4dc meshBind) {
    public Skin(String name, List<NodeKey> joints, List<Matrix4dc> inverseBinds, @Nullable NodeKey root) {
        this(name, joints, inverseBinds, root, new Matrix4d());
    }
}
