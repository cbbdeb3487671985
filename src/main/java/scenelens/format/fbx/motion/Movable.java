package scenelens.format.fbx.motion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.rig.NodeKey;

/**
 * A Model as far as a take can change it.
 *
 * @param rest its place without any take
 * @param holder the node that has its meshes, which is its own unless they have a geometric transform
 * @param sliders one for each of the holder's blend shapes
 */
public record Movable(
        NodeKey key,
        Properties properties,
        @Nullable Movable parent,
        Inheritance.Placed rest,
        NodeKey holder,
        List<Slider> sliders) {

    /** What sets a blend shape's weight, in percent. */
    public record Slider(String name, Slot slot, double percent) {}
}
