package scenelens.scene.material;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.Rgb;
import scenelens.util.Words;

/**
 * A material: what the file states, and the surface that this means.
 *
 * @param maps every texture that it names, in the file's order
 * @param defined false for a name that primitives use and no library defines, and for a format's default
 * @param location where it is defined, if known
 */
public record Material(
        String name,
        Definition stated,
        List<TextureMap> maps,
        Surface surface,
        boolean defined,
        @Nullable Location location) {

    /** For primitives without a material. */
    public static final Material DEFAULT = of("", Surface.PLAIN);

    public Material {
        maps = List.copyOf(maps);
    }

    /** A material that states nothing but its surface. */
    public static Material of(String name, Surface surface) {
        List<TextureMap> maps = new ArrayList<>();
        surface.inputs().forEach((channel, input) -> {
            TextureUse use = input.texture();
            if (use != null && maps.stream().noneMatch(map -> map.use().alpha().equals(use))) {
                maps.add(TextureMap.of(Words.capitalised(channel.word()), use));
            }
        });
        return new Material(name, Definition.NONE, maps, surface, true, null);
    }

    /** The base colour of lines, points and hair, which have a better one than a face's where none is given. */
    public Rgb strokeColor(Rgb fallback) {
        return defined && surface.states(Channel.BASE_COLOR)
                ? surface.color(Channel.BASE_COLOR).srgb()
                : fallback;
    }

    /** What this comes to below a node that hands down another material. */
    public Material below(Material above) {
        return stated.below(this, above);
    }

    /** This material with other images in the same uses. */
    public Material mapImages(UnaryOperator<TextureImage> change) {
        Map<Channel, Input> inputs = new HashMap<>(surface.inputs());
        inputs.replaceAll((channel, input) -> {
            TextureUse use = input.texture();
            return use == null ? input : input.with(use.with(change.apply(use.image())));
        });
        List<TextureMap> changed =
                maps.stream().map(map -> map.with(change.apply(map.image()))).toList();
        return new Material(name, stated, changed, surface.with(inputs), defined, location);
    }
}
