package scenelens.check.diff;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Compares materials by name. Across formats, only the values that both state are compared. */
final class MaterialDiff {
    private static final double TOLERANCE = 1e-4;

    private final boolean sameFormat;
    private final Pairing<Material> pairing;
    private final ImageDiff images;
    private final IdentityHashMap<Material, Reference> inOld;
    private final IdentityHashMap<Material, Reference> inNew;

    /** For each old material that shares its name with another, the new one. */
    private final IdentityHashMap<Material, Material> namesakes = new IdentityHashMap<>();

    MaterialDiff(Asset before, Asset after, boolean sameFormat, Progress progress) {
        this.sameFormat = sameFormat;
        images = new ImageDiff(progress);
        inOld = references(before);
        inNew = references(after);
        Predicate<Material> unnamed = material -> material.name().isEmpty();
        pairing = new Pairing<>(before.materials(), after.materials())
                .by(MaterialDiff::likeness)
                .by(Material::name);
        if (!sameFormat) {
            pairing.by(unnamed, any -> true, any -> "").by(any -> true, unnamed, any -> "");
            return;
        }
        Map<String, Long> uses =
                before.materials().stream().collect(Collectors.groupingBy(Material::name, Collectors.counting()));
        pairing.forEachPair((old, now) -> {
            if (old.name().isEmpty() || uses.getOrDefault(old.name(), 0L) > 1) {
                namesakes.put(old, now);
            }
        });
    }

    private static IdentityHashMap<Material, Reference> references(Asset asset) {
        IdentityHashMap<Material, Reference> references = new IdentityHashMap<>();
        for (int index = 0; index < asset.materials().size(); index++) {
            references.put(asset.materials().get(index), new Reference.ToMaterial(index));
        }
        return references;
    }

    /** Enough to tell materials of one name apart, without reading an image. */
    private static List<Object> likeness(Material material) {
        return List.of(
                material.name(),
                Arrays.stream(Channel.values()).map(material.surface()::color).toList(),
                material.maps().stream()
                        .map(map -> map.image() instanceof TextureImage.Encoded encoded
                                ? (Object) encoded.bytes().length
                                : PathSearch.bareName(map.image().name()))
                        .toList());
    }

    /** Whether a face that had the one and has the other keeps its material. */
    boolean isSame(Material old, Material now) {
        Material partner = namesakes.get(old);
        return old.name().equals(now.name())
                && (partner == null || partner == now || likeness(partner).equals(likeness(now)));
    }

    void compare(ContentDiff contents, ChangeLog log) {
        pairing.removed().forEach(gone -> log.about("material", gone.name())
                .at(inOld.get(gone), null)
                .add(Change.Kind.MATERIAL_REMOVED, "removed"));
        pairing.added().forEach(come -> log.about("material", come.name())
                .at(null, inNew.get(come))
                .add(Change.Kind.MATERIAL_ADDED, "added"));
        pairing.forEachPair((old, now) -> {
            ChangeLog own = log.about("material", now.name()).at(inOld.get(old), inNew.get(now));
            for (Channel channel : Channel.values()) {
                boolean oldStates = old.surface().states(channel);
                boolean newStates = now.surface().states(channel);
                if (sameFormat ? oldStates || newStates : oldStates && newStates) {
                    compareFactors(channel, old.surface(), now.surface(), own);
                }
            }
            if (sameFormat) {
                compareSwitches(old.surface(), now.surface(), own);
                compareMaps(old.maps(), now.maps(), own);
            } else {
                Arrays.stream(Channel.values())
                        .forEach(channel -> compareTextures(
                                channel,
                                old.surface().texture(channel),
                                now.surface().texture(channel),
                                own));
            }
            contents.compare(old.stated(), now.stated(), own);
        });
    }

    private static void compareFactors(Channel channel, Surface before, Surface after, ChangeLog log) {
        double[] old = shown(channel, before);
        double[] now = shown(channel, after);
        if (differ(old, now) && !onlyRestates(channel, before, after) && !onlyRestates(channel, after, before)) {
            log.add(Change.Kind.MATERIAL_CHANGED, channel.word() + " from " + text(old) + " to " + text(now));
        }
    }

    /** Whether one surface spells out what follows from its other values, where the other surface is silent. */
    private static boolean onlyRestates(Channel channel, Surface stating, Surface silent) {
        if (silent.states(channel)) {
            return false;
        }
        Map<Channel, Input> others = new HashMap<>(stating.inputs());
        others.remove(channel);
        return !differ(shown(channel, stating), shown(channel, stating.with(others)));
    }

    private static boolean differ(double[] old, double[] now) {
        return IntStream.range(0, old.length)
                .anyMatch(i -> Math.abs(old[i] - now[i]) > TOLERANCE * Math.max(1, Math.abs(old[i])));
    }

    private static double[] shown(Channel channel, Surface surface) {
        return switch (channel) {
            case ROUGHNESS -> new double[] {surface.roughness()};
            case SHININESS -> new double[] {surface.shininess()};
            case SPECULAR -> surface.highlight().srgb().toArray();
            default ->
                channel.isColor() ? surface.color(channel).srgb().toArray() : new double[] {surface.value(channel)};
        };
    }

    private static void compareSwitches(Surface old, Surface now, ChangeLog log) {
        compareWords("alpha", old.alpha(), now.alpha(), MaterialDiff::text, log);
        compareWords("sides", old.twoSided(), now.twoSided(), both -> both ? "two" : "one", log);
        compareWords("shading", old.lit(), now.lit(), lit -> lit ? "lit" : "unlit", log);
        compareWords("vertex colours", old.vertexColors(), now.vertexColors(), MaterialDiff::word, log);
    }

    /** Every map counts, also one that the surface has no channel for. */
    private void compareMaps(List<TextureMap> before, List<TextureMap> after, ChangeLog log) {
        Pairing<TextureMap> maps = new Pairing<>(before, after).by(TextureMap::label);
        maps.removed().forEach(gone -> replaced(words(gone), gone.use(), null, "", log));
        maps.added().forEach(come -> replaced(words(come), null, come.use(), "", log));
        maps.forEachPair((old, now) -> {
            String map = words(now);
            images.ofImages(old.image(), now.image()).ifPresent(how -> repainted(map, old.use(), now.use(), how, log));
            compareWords(map, old.enabled(), now.enabled(), on -> on ? "on" : "off", log);
            compareOptions(map, old.use(), now.use(), log);
        });
    }

    private static String words(TextureMap map) {
        String label = Words.printable(map.label());
        return label.isEmpty() ? "map" : Character.toLowerCase(label.charAt(0)) + label.substring(1) + " map";
    }

    private static void compareOptions(String map, TextureUse old, TextureUse now, ChangeLog log) {
        compareWords(map + ": UV set", old.uvSet(), now.uvSet(), String::valueOf, log);
        compareWords(
                map + ": wrapping in u", old.sampler().wrapU(), now.sampler().wrapU(), MaterialDiff::word, log);
        compareWords(
                map + ": wrapping in v", old.sampler().wrapV(), now.sampler().wrapV(), MaterialDiff::word, log);
        compareWords(
                map + ": filter",
                old.sampler().nearest(),
                now.sampler().nearest(),
                nearest -> nearest ? "nearest" : "linear",
                log);
        compareWords(map + ": component", old.read(), now.read(), MaterialDiff::word, log);
        compareWords(map + ": colour space", old.space(), now.space(), MaterialDiff::word, log);
        if (!old.transform().equals(now.transform(), TOLERANCE / 10)) {
            log.add(Change.Kind.MATERIAL_CHANGED, map + " has another offset, scale or rotation");
        }
    }

    private void compareTextures(Channel channel, @Nullable TextureUse old, @Nullable TextureUse now, ChangeLog log) {
        String map = channel.word() + " map";
        if (old != null && now != null) {
            images.ofChannel(old, now).ifPresent(how -> repainted(map, old, now, how, log));
        } else if (Stream.of(old, now).anyMatch(use -> use != null && use.read() != TextureUse.Components.ALPHA)) {
            // Some formats read the base colour's alpha without saying so.
            replaced(map, old, now, "", log);
        }
    }

    private static void repainted(String map, TextureUse old, TextureUse now, String how, ChangeLog log) {
        if (ImageDiff.sameName(old.image(), now.image())) {
            log.add(Change.Kind.TEXTURE, map + " " + text(now) + ": " + how);
        } else {
            replaced(map, old, now, ": " + how, log);
        }
    }

    private static void replaced(
            String map, @Nullable TextureUse old, @Nullable TextureUse now, String how, ChangeLog log) {
        log.add(Change.Kind.MATERIAL_CHANGED, map + " from " + text(old) + " to " + text(now) + how);
    }

    private static <T> void compareWords(String what, T old, T now, Function<T, String> words, ChangeLog log) {
        if (!words.apply(old).equals(words.apply(now))) {
            log.add(Change.Kind.MATERIAL_CHANGED, what + " from " + words.apply(old) + " to " + words.apply(now));
        }
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String text(Alpha alpha) {
        return word(alpha.mode()) + (alpha.mode() == Alpha.Mode.MASK ? " at " + Words.rough(alpha.cutoff()) : "");
    }

    private static String text(@Nullable TextureUse use) {
        return use == null
                ? "none"
                : Words.quoted(PathSearch.bareName(use.image().label()));
    }

    private static String text(double[] values) {
        return values.length == 1 ? Words.number(values[0]) : "(" + Words.numbers(values) + ")";
    }
}
