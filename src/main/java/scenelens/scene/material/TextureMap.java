package scenelens.scene.material;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.Property;

/**
 * A texture as a material names it, whether or not the surface has a channel for it.
 *
 * @param label the file's word for what it is for, such as "Base colour"
 * @param enabled false where the file switches the texture off
 * @param stated its options, in the file's words
 */
public record TextureMap(
        String label,
        TextureUse use,
        boolean enabled,
        List<Property> stated,
        @Nullable Location location) {

    public static TextureMap of(String label, TextureUse use) {
        return new TextureMap(label, use, true, List.of(), null);
    }

    public TextureImage image() {
        return use.image();
    }

    public TextureMap with(TextureImage newImage) {
        return new TextureMap(label, use.with(newImage), enabled, stated, location);
    }
}
