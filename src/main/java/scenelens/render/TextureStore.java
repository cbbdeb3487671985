package scenelens.render;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.image.Images;
import scenelens.image.Mipmaps;
import scenelens.scene.ColorSpace;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.work.Lazy;

/** One asset's images with their mipmaps, made on first use and within a memory budget. Safe on any thread. */
public final class TextureStore {
    private static final int LEAST_SIDE = 64;
    private static final int MOST_SIDE = 8192;

    /** A pixel takes a little over five bytes with its mipmaps, so this is about a fifth of the heap. */
    private static final long MOST_PIXELS = Runtime.getRuntime().maxMemory() / 26;

    private final Asset asset;
    private final Lazy<Integer> side = new Lazy<>();
    private final Map<Key, Lazy<Optional<Mipmaps>>> made = new ConcurrentHashMap<>();

    private record Key(TextureImage image, ColorSpace space) {}

    public TextureStore(Asset asset) {
        this.asset = asset;
    }

    /** Null for an image that cannot be read, which the rules report. */
    @Nullable
    Mipmaps of(TextureUse use) {
        return made.computeIfAbsent(new Key(use.image(), use.space()), unused -> new Lazy<>())
                .get(() -> read(use))
                .orElse(null);
    }

    private Optional<Mipmaps> read(TextureUse use) {
        try {
            return Optional.of(Mipmaps.of(use.image(), side.get(this::fittingSide), use.space()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private int fittingSide() {
        long[] areas = asset.images().stream().mapToLong(TextureStore::area).toArray();
        return IntStream.iterate(MOST_SIDE, most -> most > LEAST_SIDE, most -> most / 2)
                .filter(most -> Arrays.stream(areas)
                                .map(area -> Math.min(area, (long) most * most))
                                .sum()
                        <= MOST_PIXELS)
                .findFirst()
                .orElse(LEAST_SIDE);
    }

    private static long area(TextureImage image) {
        try {
            Images.Size size = Images.size(image);
            return (long) size.width() * size.height();
        } catch (IOException e) {
            return 0;
        }
    }
}
