package scenelens.format;

import java.util.Set;
import java.util.function.Predicate;
import scenelens.scene.ColorSpace;
import scenelens.scene.Stated;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Attribute;

/**
 * What a writer can hold. An export fits the asset to this first, and names what is present and not declared here.
 *
 * @param values the channels whose factors are carried, in whatever form
 * @param textures the channels whose textures are
 * @param colorSpace of vertex colours
 * @param holdsOther whether the format has a place for an attribute without a known meaning
 * @param restates whether the writer can state this again as it is, being in its own words
 */
public record Capabilities(
        Set<Feature> features,
        Set<Channel> values,
        Set<Channel> textures,
        ColorSpace colorSpace,
        Predicate<Attribute> holdsOther,
        Predicate<Stated> restates) {

    /** Of a format for hair or volumes. */
    public static final Capabilities NO_MESHES =
            new Capabilities(Set.of(), Set.of(), Set.of(), ColorSpace.SRGB, other -> false, stated -> false);

    public boolean has(Feature feature) {
        return features.contains(feature);
    }
}
