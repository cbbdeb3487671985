package scenelens.check.diff;

import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.PathSearch;
import scenelens.scene.Asset;
import scenelens.scene.Material;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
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
            for (Material.ColorSlot slot : Material.ColorSlot.values()) {
                compareValues(slot, color(old, slot), color(now, slot), sameFormat, own);
            }
            for (Material.NumberSlot slot : Material.NumberSlot.values()) {
                compareValues(slot, number(old, slot), number(now, slot), sameFormat, own);
            }
            for (TextureMap.Slot slot : TextureMap.Slot.values()) {
                compareMaps(slot, old.map(slot), now.map(slot), sameFormat, own);
            }
        });
    }

    private static double[] color(Material material, Material.ColorSlot slot) {
        Rgb color = material.colors().get(slot);
        return color == null ? new double[0] : color.toArray();
    }

    /** {@code Tr} counts through the opacity that it stands for. */
    private static double[] number(Material material, Material.NumberSlot slot) {
        Double number = slot == Material.NumberSlot.DISSOLVE
                ? material.dissolve()
                : material.numbers().get(slot);
        return number == null || slot == Material.NumberSlot.TRANSPARENCY ? new double[0] : new double[] {number};
    }

    private static void compareValues(Enum<?> slot, double[] old, double[] now, boolean sameFormat, ChangeLog log) {
        boolean differ = old.length == now.length
                ? IntStream.range(0, old.length)
                        .anyMatch(i -> Math.abs(old[i] - now[i]) > TOLERANCE * Math.max(1, Math.abs(old[i])))
                : sameFormat;
        if (differ) {
            log.add(Change.Kind.MATERIAL_CHANGED, word(slot) + " from " + text(old) + " to " + text(now));
        }
    }

    /** By file name alone: an export rewrites the folders, and names an image that had no file. */
    private static void compareMaps(
            TextureMap.Slot slot,
            @Nullable TextureMap old,
            @Nullable TextureMap now,
            boolean sameFormat,
            ChangeLog log) {
        boolean both = old != null && now != null;
        if (both && !sameFormat && !(isFile(old) && isFile(now))) {
            return;
        }
        if (!text(old).equalsIgnoreCase(text(now))) {
            log.add(Change.Kind.MATERIAL_CHANGED, word(slot) + " map from " + text(old) + " to " + text(now));
        } else if (old != null
                && now != null
                && sameFormat
                && !Set.copyOf(old.options()).equals(Set.copyOf(now.options()))) {
            log.add(Change.Kind.MATERIAL_CHANGED, word(slot) + " map has other options");
        }
    }

    private static boolean isFile(@Nullable TextureMap map) {
        return map != null && map.image() instanceof TextureImage.External;
    }

    private static String text(@Nullable TextureMap map) {
        return map == null
                ? "none"
                : Words.quoted(PathSearch.bareName(map.image().name()));
    }

    private static String text(double[] values) {
        return values.length == 0
                ? "unstated"
                : values.length == 1 ? Words.number(values[0]) : "(" + Words.numbers(values) + ")";
    }

    private static String word(Enum<?> slot) {
        return slot.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
