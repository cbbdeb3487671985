package scenelens.drawing.shading;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.image.Texels;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** The materials' images, each thinned to about the resolution at which the page shows it. */
final class Textures {
    /** The channels whose textures a drawing shows. */
    static final List<Channel> CHANNELS = List.of(Channel.BASE_COLOR, Channel.OPACITY, Channel.EMISSION);

    private static final int SMALLEST = 32;
    private static final int LARGEST = 4096;

    private final IdentityHashMap<Material, Loaded> loaded = new IdentityHashMap<>();
    private final Set<String> losses = new LinkedHashSet<>();

    /** A material's textures, each null where there is none that can be shown. Opacity that is 1 all over is none. */
    record Loaded(
            @Nullable Texels color,
            @Nullable Texels opacity,
            @Nullable Texels emission) {}

    /** The UV set that a channel's texture reads, or null if the mesh or the material lacks its part. */
    static @Nullable Attribute coordinates(Mesh mesh, Surface surface, Channel channel) {
        TextureUse use = surface.texture(channel);
        return use == null || !use.image().isAvailable()
                ? null
                : mesh.attribute(Attribute.Semantic.TEXCOORD, use.uvSet());
    }

    /** Reads a material's images for a page on which a unit of its UVs is {@code samples} samples long. */
    void load(Material material, double samples) {
        Texels opacity = load(material, Channel.OPACITY, samples);
        loaded.put(
                material,
                new Loaded(
                        load(material, Channel.BASE_COLOR, samples),
                        opacity == null || opacity.values().allMatch(value -> value == 1) ? null : opacity,
                        load(material, Channel.EMISSION, samples)));
    }

    /** Sentences on the images that could not be read. */
    List<String> losses() {
        return List.copyOf(losses);
    }

    Loaded of(Material material) {
        return loaded.getOrDefault(material, new Loaded(null, null, null));
    }

    private @Nullable Texels load(Material material, Channel channel, double samples) {
        TextureUse use = material.surface().texture(channel);
        if (use == null || !use.image().isAvailable()) {
            return null;
        }
        double repeats = Math.sqrt(Math.abs(use.transform().determinant()));
        try {
            Texels texels =
                    Texels.of(use, (int) Math.max(SMALLEST, Math.min(LARGEST, 3 * samples / Math.max(repeats, 1e-9))));
            double pixelsPerSample =
                    Math.max(texels.pixels().width(), texels.pixels().height()) * repeats / samples;
            return channel == Channel.OPACITY
                    ? GrainFilter.sharpenedOpacity(texels)
                    : texels.with(GrainFilter.apply(texels.pixels(), pixelsPerSample));
        } catch (IOException e) {
            losses.add("The texture " + Words.quoted(use.image().label()) + ": " + FileException.explain(e) + ".");
            return null;
        }
    }
}
