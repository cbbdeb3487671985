package scenelens.check.diff;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;

/** Compares materials by name. Across formats, only the values that both state are compared. */
final class MaterialDiff {
    private static final double TOLERANCE = 1e-4;

    private MaterialDiff() {}

    static void compare(Asset before, Asset after, boolean sameFormat, ChangeLog log) {
        Predicate<Material> unnamed = material -> material.name().isEmpty();
        Pairing<Material> pairing = new Pairing<>(before.materials(), after.materials()).by(Material::name);
        if (!sameFormat) {
            pairing.by(unnamed, any -> true, any -> "").by(any -> true, unnamed, any -> "");
        }
        pairing.removed()
                .forEach(gone -> log.about("material", gone.name()).add(Change.Kind.MATERIAL_REMOVED, "removed"));
        pairing.added().forEach(come -> log.about("material", come.name()).add(Change.Kind.MATERIAL_ADDED, "added"));
        pairing.forEachPair((old, now) -> {
            ChangeLog own = log.about("material", now.name());
            for (Channel channel : Channel.values()) {
                boolean bothState =
                        old.surface().states(channel) && now.surface().states(channel);
                if (sameFormat || bothState) {
                    compareFactors(
                            channel, old.surface().input(channel), now.surface().input(channel), own);
                }
                compareTextures(
                        channel, old.surface().texture(channel), now.surface().texture(channel), sameFormat, own);
            }
        });
    }

    private static void compareFactors(Channel channel, Input before, Input after, ChangeLog log) {
        double[] old = shown(channel, before);
        double[] now = shown(channel, after);
        if (IntStream.range(0, old.length)
                .anyMatch(i -> Math.abs(old[i] - now[i]) > TOLERANCE * Math.max(1, Math.abs(old[i])))) {
            log.add(Change.Kind.MATERIAL_CHANGED, channel.word() + " from " + text(old) + " to " + text(now));
        }
    }

    private static double[] shown(Channel channel, Input input) {
        return channel.isColor() ? input.factor().srgb().toArray() : new double[] {input.value()};
    }

    /** By file name alone: an export rewrites the folders, and names an image that had no file. */
    private static void compareTextures(
            Channel channel, @Nullable TextureUse old, @Nullable TextureUse now, boolean sameFormat, ChangeLog log) {
        if (channel == Channel.OPACITY
                && Stream.of(old, now).allMatch(use -> use == null || use.read() == TextureUse.Components.ALPHA)) {
            return;
        }
        boolean both = old != null && now != null;
        if (both && !sameFormat && !(isFile(old) && isFile(now))) {
            return;
        }
        if (!text(old).equalsIgnoreCase(text(now))) {
            log.add(Change.Kind.MATERIAL_CHANGED, channel.word() + " map from " + text(old) + " to " + text(now));
        } else if (old != null
                && now != null
                && sameFormat
                && !old.with(now.image()).equals(now)) {
            log.add(Change.Kind.MATERIAL_CHANGED, channel.word() + " map has other options");
        }
    }

    private static boolean isFile(@Nullable TextureUse use) {
        return use != null && use.image() instanceof TextureImage.External;
    }

    private static String text(@Nullable TextureUse use) {
        return use == null
                ? "none"
                : Words.quoted(PathSearch.bareName(use.image().name()));
    }

    private static String text(double[] values) {
        return values.length == 1 ? Words.number(values[0]) : "(" + Words.numbers(values) + ")";
    }
}
