package scenelens.scene.rig;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Matrix4dc;
import scenelens.scene.shape.Shape;

/**
 * A scene at one time of a {@link Motion}. A node that a map lacks stays as it is without any clip.
 *
 * @param transforms from each node's space to its parent's
 * @param weights one for each of a node's blend shapes
 * @param shapes what takes the place of a node's shapes, as many and in their order; getting them may read the file
 * @param shown whether a node and all below it can be seen
 */
public record Frame(
        Map<NodeKey, Matrix4dc> transforms,
        Map<NodeKey, double[]> weights,
        Map<NodeKey, Supplier<List<Shape>>> shapes,
        Map<NodeKey, Boolean> shown) {}
