package scenelens.scene.rig;

import java.util.List;
import org.joml.Matrix4dc;

/**
 * The joints that a mesh's joint indices count in.
 *
 * @param inverseBinds per joint, from the mesh's space to the joint's in the bind pose
 */
public record Skin(String name, List<NodeKey> joints, List<Matrix4dc> inverseBinds) {}
