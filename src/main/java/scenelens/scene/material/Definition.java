package scenelens.scene.material;

import java.util.List;
import scenelens.scene.Stated;

/** A material as its format states it. */
public interface Definition extends Stated {
    /** For a material that was made, not read. */
    Definition NONE = List::of;

    /** What {@code own}, which has this definition, comes to below a node with another material. Most replace it. */
    default Material below(Material own, Material above) {
        return own;
    }
}
