package scenelens.scene.material;

import java.util.Map;
import scenelens.scene.Stated;

/** What a shape states if it has other materials to choose from, such as a product's colours. */
public interface Variants extends Stated {
    /** By the variant's name, the material that takes the place of the shape's own. */
    Map<String, Material> variants();

    static Map<String, Material> of(Stated stated) {
        return stated instanceof Variants own ? own.variants() : Map.of();
    }
}
