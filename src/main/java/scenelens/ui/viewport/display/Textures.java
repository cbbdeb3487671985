package scenelens.ui.viewport.display;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import scenelens.format.Images;
import scenelens.scene.Asset;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.work.Lazy;

/** The decoded colour maps of one asset, within a memory budget. Safe on any thread. */
public final class Textures {
    /** JavaFX's own limit. */
    private static final int MAX_SIDE = 4096;

    private static final double MAX_PIXELS = 40e6;
    private static final int BYTES_PER_PIXEL_AT_WORST = 32;

    private final Map<Key, Lazy<Optional<Texture>>> decoded = new ConcurrentHashMap<>();
    private final int side;

    private record Key(
            @Nullable TextureImage color, @Nullable TextureImage alpha) {}

    public Textures(Asset asset) {
        long count = asset.materials().stream()
                .flatMap(material -> material.maps().stream())
                .filter(map -> map.slot() == TextureMap.Slot.DIFFUSE)
                .map(TextureMap::image)
                .distinct()
                .count();
        double pixels = Math.min(MAX_PIXELS, (double) Runtime.getRuntime().maxMemory() / BYTES_PER_PIXEL_AT_WORST);
        side = (int) Math.max(16, Math.min(MAX_SIDE, Math.sqrt(pixels / Math.max(1, count))));
    }

    /** A colour map with an alpha map worked in; null where neither can be read, which the rules report. */
    @Nullable
    Texture of(@Nullable TextureMap color, @Nullable TextureMap alpha) {
        Key key = new Key(color == null ? null : color.image(), alpha == null ? null : alpha.image());
        return decoded.computeIfAbsent(key, unused -> new Lazy<>())
                .get(() -> Optional.ofNullable(decode(key)))
                .orElse(null);
    }

    private @Nullable Texture decode(Key key) {
        Texture color = read(key.color);
        Texture alpha = read(key.alpha);
        if (alpha == null) {
            return color;
        }
        TextureImage.Pixels mask = alpha.pixels();
        int width = Math.max(mask.width(), color == null ? 1 : color.pixels().width());
        int height = Math.max(mask.height(), color == null ? 1 : color.pixels().height());
        int[] argb = new int[width * height];
        // An alpha map without an alpha channel is a grey image.
        int shift = alpha.isTranslucent() ? 24 : 8;
        Arrays.setAll(argb, i -> {
            int rgb = color == null ? Argb.WHITE : stretched(color.pixels(), i, width, height);
            return stretched(mask, i, width, height) >>> shift << 24 | (rgb & 0xFFFFFF);
        });
        return new Texture(width, height, argb);
    }

    private static int stretched(TextureImage.Pixels image, int index, int width, int height) {
        return image.argb()[
                index / width * image.height() / height * image.width() + index % width * image.width() / width];
    }

    private @Nullable Texture read(@Nullable TextureImage image) {
        if (image == null || !image.isAvailable()) {
            return null;
        }
        try {
            TextureImage.Pixels pixels = Images.read(image, side);
            return new Texture(pixels.width(), pixels.height(), pixels.argb());
        } catch (IOException e) {
            return null;
        }
    }
}
