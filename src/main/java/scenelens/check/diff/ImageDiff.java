package scenelens.check.diff;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import scenelens.format.io.PathSearch;
import scenelens.image.Images;
import scenelens.image.Texels;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Compares textures by their pixels, so that their names, their encoding and where they are kept do not count. */
final class ImageDiff {
    /** One level of a byte, which a change of colour space may cost. */
    private static final double LEVEL = 1.5 / 255;

    private final Progress progress;
    private final Map<Pair, Optional<String>> known = new HashMap<>();

    private record Pair(TextureUse old, TextureUse now) {}

    ImageDiff(Progress progress) {
        this.progress = progress;
    }

    /** How two images differ in any component. */
    Optional<String> ofImages(TextureImage old, TextureImage now) {
        return ofUses(TextureUse.of(old), TextureUse.of(now), true);
    }

    /** How two images differ in what a channel reads of them, which another format may keep in another component. */
    Optional<String> ofChannel(TextureUse old, TextureUse now) {
        return ofUses(old, now, false);
    }

    private Optional<String> ofUses(TextureUse old, TextureUse now, boolean whole) {
        if (!old.image().isAvailable() || !now.image().isAvailable()) {
            return old.image().isAvailable() == now.image().isAvailable()
                    ? Optional.of("neither image was found").filter(any -> !sameName(old.image(), now.image()))
                    : Optional.of("the " + (old.image().isAvailable() ? "new" : "old") + " image was not found");
        }
        return known.computeIfAbsent(new Pair(old, now), unused -> {
            progress.checkCancelled();
            try {
                return sameBytes(old.image(), now.image())
                        ? Optional.empty()
                        : ofPixels(Texels.of(old, Integer.MAX_VALUE), Texels.of(now, Integer.MAX_VALUE), whole);
            } catch (IOException e) {
                return Optional.of("the image file changed, and cannot be decoded");
            }
        });
    }

    /** An export rewrites the folders. */
    static boolean sameName(TextureImage old, TextureImage now) {
        return PathSearch.bareName(old.name()).equalsIgnoreCase(PathSearch.bareName(now.name()));
    }

    private static boolean sameBytes(TextureImage old, TextureImage now) throws IOException {
        return !(old instanceof TextureImage.Pixels || now instanceof TextureImage.Pixels)
                && Arrays.equals(
                        Images.encoded(old).bytes(), Images.encoded(now).bytes());
    }

    private Optional<String> ofPixels(Texels old, Texels now, boolean whole) {
        if (!size(old).equals(size(now))) {
            return Optional.of("size from " + size(old) + " to " + size(now));
        }
        int[] a = old.pixels().argb();
        int[] b = now.pixels().argb();
        boolean colors =
                old.use().read() == TextureUse.Components.RGB && now.use().read() == TextureUse.Components.RGB;
        int mask = whole ? -1 : 0xFFFFFF;
        long changed = 0;
        for (int at = 0; at < a.length; at++) {
            if (at % (1 << 20) == 0) {
                progress.checkCancelled();
            }
            changed += (colors ? ((a[at] ^ b[at]) & mask) != 0 : Math.abs(old.value(a[at]) - now.value(b[at])) > LEVEL)
                    ? 1
                    : 0;
        }
        return changed == 0
                ? Optional.empty()
                : Optional.of(Words.grouped(changed) + " of " + Words.count(a.length, "pixel") + " changed");
    }

    private static String size(Texels texels) {
        return texels.pixels().width() + " x " + texels.pixels().height();
    }
}
