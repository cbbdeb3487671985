package scenelens.ui.viewport.display;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.image.Compositor;
import scenelens.image.Texels;
import scenelens.render.TextureStore;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.work.Lazy;

/** The images that JavaFX draws one asset's surfaces with, within a memory budget. Safe on any thread. */
public final class Textures {
    /** JavaFX's own limit. */
    private static final int MAX_SIDE = 4096;

    private static final double MAX_PIXELS = 40e6;
    private static final int BYTES_PER_PIXEL_AT_WORST = 32;

    /** JavaFX always blurs, so an image that should show its pixels is enlarged up to this side. */
    private static final int BLOCKY_SIDE = 1024;

    private final Map<Key, Lazy<Optional<Texture>>> made = new ConcurrentHashMap<>();
    private final int side;
    private final TextureStore store;
    final ChannelSurfaces channels = new ChannelSurfaces();

    /** All that an image depends on. Its alpha is {@code alpha}'s coverage of the opacity times {@code factor}. */
    private record Key(
            @Nullable TextureUse color,
            LinearRgb tint,
            @Nullable TextureUse opacity,
            double factor,
            Alpha alpha) {}

    public Textures(Asset asset) {
        store = new TextureStore(asset);
        long count = asset.materials().stream()
                .flatMap(material ->
                        Stream.of(Channel.BASE_COLOR, Channel.EMISSION).map(material.surface()::texture))
                .filter(Objects::nonNull)
                .map(TextureUse::image)
                .distinct()
                .count();
        double pixels = Math.min(MAX_PIXELS, (double) Runtime.getRuntime().maxMemory() / BYTES_PER_PIXEL_AT_WORST);
        side = (int) Math.max(16, Math.min(MAX_SIDE, Math.sqrt(pixels / Math.max(1, count))));
    }

    /**
     * A colour texture with the opacity worked in, a mask cut, and a mirrored axis laid out twice. Null where neither
     * can be read, which the rules report.
     */
    @Nullable
    Texture of(@Nullable TextureUse color, @Nullable TextureUse opacity, Surface surface) {
        boolean masks = opacity != null && surface.alpha().mode() == Alpha.Mode.MASK;
        boolean together =
                color == null || opacity == null || opacity.transform().equals(color.transform());
        return of(new Key(
                together ? unmoved(color) : color,
                LinearRgb.WHITE,
                together ? unmoved(opacity) : opacity,
                masks ? surface.value(Channel.OPACITY) : 1,
                masks ? surface.alpha() : Alpha.BLEND));
    }

    /** An emission texture times its factor. */
    @Nullable
    Texture glow(Input emission) {
        return of(new Key(unmoved(emission.texture()), emission.factor(), null, 1, Alpha.BLEND));
    }

    private static @Nullable TextureUse unmoved(@Nullable TextureUse use) {
        return use == null ? null : use.mapped(0, TextureUse.UNMOVED);
    }

    private @Nullable Texture of(Key key) {
        return made.computeIfAbsent(key, unused -> new Lazy<>())
                .get(() -> Optional.ofNullable(make(key)))
                .orElse(null);
    }

    private @Nullable Texture make(Key key) {
        Texels color = read(key.color);
        Texels opacity = read(key.opacity);
        if (color == null && opacity == null) {
            return null;
        }
        TextureUse merged =
                Compositor.colorAndAlpha("", color, key.tint, opacity, value -> key.alpha.coverage(key.factor * value));
        Compositor.Tiles tiles = tiles(merged.sampler());
        TextureImage.Pixels pixels = (TextureImage.Pixels)
                (tiles.equals(Compositor.Tiles.MAIN)
                        ? merged.image()
                        : Compositor.unrolled("", Objects.requireNonNull(read(merged)), tiles)
                                .image());
        int blocks = merged.sampler().nearest()
                ? Math.min(side, BLOCKY_SIDE) / Math.max(pixels.width(), pixels.height())
                : 1;
        return blocks > 1 ? enlarged(pixels, blocks) : new Texture(pixels.width(), pixels.height(), pixels.argb());
    }

    /** The repeats of an image that its {@link Texture} holds. */
    static Compositor.Tiles tiles(Sampler sampler) {
        return new Compositor.Tiles(
                0, 0, sampler.wrapU() == Sampler.Wrap.MIRROR ? 2 : 1, sampler.wrapV() == Sampler.Wrap.MIRROR ? 2 : 1);
    }

    private static Texture enlarged(TextureImage.Pixels pixels, int times) {
        int width = pixels.width() * times;
        int[] argb = new int[width * pixels.height() * times];
        Arrays.setAll(argb, at -> pixels.argb()[at / width / times * pixels.width() + at % width / times]);
        return new Texture(width, pixels.height() * times, argb);
    }

    private @Nullable Texels read(@Nullable TextureUse use) {
        try {
            return use == null
                    ? null
                    : Texels.of(use, tiles(use.sampler()).equals(Compositor.Tiles.MAIN) ? side : side / 2);
        } catch (IOException e) {
            return null;
        }
    }

    /** The same images for the still picture. */
    TextureStore store() {
        return store;
    }
}
