package scenelens.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An image in one of a material's slots.
 *
 * @param options as the file states them, in MTL's words where it has them: {@code -s} with {@code 2 2 1}
 * @param enabled false where the file switches the texture off
 */
public record TextureMap(
        Slot slot,
        TextureImage image,
        int uvSet,
        List<Property> options,
        boolean enabled,
        Material.Priority priority,
        @Nullable Location location) {

    /** What the image controls. */
    public enum Slot {
        AMBIENT,
        DIFFUSE,
        SPECULAR,
        SPECULAR_HIGHLIGHT,
        BUMP,
        DISPLACEMENT,
        ALPHA,
        NORMAL,
        ROUGHNESS,
        METALLIC,
        SHEEN,
        EMISSIVE,
        REFLECTION,
        DECAL
    }

    public static TextureMap of(Slot slot, TextureImage image) {
        return new TextureMap(slot, image, 0, List.of(), true, Material.Priority.NORMAL, null);
    }

    public TextureMap withImage(TextureImage newImage) {
        return new TextureMap(slot, newImage, uvSet, options, enabled, priority, location);
    }

    /** The option's value, or an empty text. */
    public String option(String name) {
        return options.stream()
                .filter(option -> option.name().equals(name))
                .map(Property::value)
                .findFirst()
                .orElse("");
    }

    /** Whether the image stops at its edges instead of repeating. */
    public boolean clamped() {
        return option("-clamp").equalsIgnoreCase("on");
    }

    /** Scale u, scale v, offset u, offset v: the image is read at {@code uv * scale + offset}. */
    public double[] uvTransform() {
        return new double[] {number("-s", 0, 1), number("-s", 1, 1), number("-o", 0, 0), number("-o", 1, 0)};
    }

    boolean samePlace(TextureMap other) {
        return slot == other.slot && uvSet == other.uvSet;
    }

    private double number(String name, int index, double fallback) {
        String[] words = option(name).split(" ");
        return index < words.length && !words[index].isEmpty() ? Double.parseDouble(words[index]) : fallback;
    }
}
