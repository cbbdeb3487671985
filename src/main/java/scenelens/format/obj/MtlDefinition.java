package scenelens.format.obj;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.Stated;
import scenelens.scene.material.Definition;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * A {@code newmtl} block. A value that the file does not state is absent. Where a statement has several keywords, the
 * first is the one that is written.
 *
 * @param maps one for each of the material's maps, in the same order
 * @param unknown statements that are kept as text
 */
record MtlDefinition(
        Map<Color, Rgb> colors, Map<Scalar, Double> numbers, List<MapStatement> maps, List<Property> unknown)
        implements Definition {

    /** For a name that no library defines. */
    static final MtlDefinition EMPTY = new MtlDefinition(Map.of(), Map.of(), List.of(), List.of());

    /** A statement of one of the three kinds. */
    sealed interface Keyword {
        List<String> spellings();

        String name();

        /** Such as "Specular highlight (map_Ns)". */
        default String label() {
            return words() + " (" + spellings().get(0) + ")";
        }

        default String words() {
            return name().equals("IOR")
                    ? name()
                    : Words.capitalised(name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }

        /** By each spelling in lower case. */
        static <K extends Keyword> Map<String, K> lookup(K[] all) {
            Map<String, K> lookup = new HashMap<>();
            for (K keyword : all) {
                keyword.spellings().forEach(word -> lookup.put(word.toLowerCase(Locale.ROOT), keyword));
            }
            return lookup;
        }
    }

    enum Color implements Keyword {
        AMBIENT("Ka"),
        DIFFUSE("Kd"),
        SPECULAR("Ks"),
        TRANSMITTANCE("Tf", "Kt"),
        EMISSION("Ke");

        private final List<String> spellings;

        Color(String... spellings) {
            this.spellings = List.of(spellings);
        }

        @Override
        public List<String> spellings() {
            return spellings;
        }
    }

    enum Scalar implements Keyword {
        SHININESS("Ns"),
        IOR("Ni"),
        DISSOLVE("d"),
        TRANSPARENCY("Tr"),
        ILLUM("illum"),
        ROUGHNESS("Pr"),
        METALLIC("Pm"),
        SHEEN("Ps"),
        CLEARCOAT_THICKNESS("Pc"),
        CLEARCOAT_ROUGHNESS("Pcr"),
        ANISOTROPY("aniso"),
        ANISOTROPY_ROTATION("anisor");

        private final List<String> spellings;

        Scalar(String... spellings) {
            this.spellings = List.of(spellings);
        }

        @Override
        public List<String> spellings() {
            return spellings;
        }
    }

    enum Slot implements Keyword {
        AMBIENT("map_Ka"),
        DIFFUSE("map_Kd"),
        SPECULAR("map_Ks"),
        SPECULAR_HIGHLIGHT("map_Ns"),
        BUMP("map_Bump", "bump"),
        DISPLACEMENT("disp", "map_disp"),
        ALPHA("map_d"),
        NORMAL("norm", "map_norm", "map_Kn"),
        ROUGHNESS("map_Pr"),
        METALLIC("map_Pm"),
        SHEEN("map_Ps"),
        EMISSIVE("map_Ke"),
        REFLECTION("refl", "map_refl"),
        DECAL("decal");

        private final List<String> spellings;

        Slot(String... spellings) {
            this.spellings = List.of(spellings);
        }

        @Override
        public List<String> spellings() {
            return spellings;
        }
    }

    MtlDefinition {
        colors = Collections.unmodifiableMap(new TreeMap<>(colors));
        numbers = Collections.unmodifiableMap(new TreeMap<>(numbers));
        maps = List.copyOf(maps);
        unknown = List.copyOf(unknown);
    }

    /** The opacity that is stated: {@code d}, or else 1 - {@code Tr}. */
    @Nullable
    Double dissolve() {
        Double dissolve = numbers.get(Scalar.DISSOLVE);
        Double transparency = numbers.get(Scalar.TRANSPARENCY);
        return dissolve != null || transparency == null ? dissolve : Double.valueOf(1 - transparency);
    }

    /** Whether {@code Tr} alone makes this wholly invisible, which means that its exporter took 1 for opaque. */
    boolean invisibleByTransparency() {
        return !numbers.containsKey(Scalar.DISSOLVE) && numbers.getOrDefault(Scalar.TRANSPARENCY, 0.0) >= 1;
    }

    @Override
    public List<Property> properties() {
        List<Property> all = new ArrayList<>();
        colors.forEach((color, rgb) -> all.add(Property.color(color.label(), rgb, rgb.toArray())));
        numbers.forEach((scalar, number) -> all.add(Property.numbers(scalar.label(), number)));
        all.addAll(unknown);
        return all;
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        List<Property> details = new ArrayList<>(unknown);
        details.add(Property.numbers(
                Color.TRANSMITTANCE.label(),
                colors.getOrDefault(Color.TRANSMITTANCE, Rgb.grey(1)).toArray()));
        details.add(Property.numbers(
                Scalar.ANISOTROPY_ROTATION.label(), numbers.getOrDefault(Scalar.ANISOTROPY_ROTATION, 0.0)));
        // The models up to 2 differ only in what the surface holds.
        details.add(Property.numbers(Scalar.ILLUM.label(), Math.max(2, numbers.getOrDefault(Scalar.ILLUM, 2.0))));
        return Content.ofAny(Content.Kind.SETTINGS, details);
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        if (!colors.getOrDefault(Color.TRANSMITTANCE, Rgb.grey(1)).equals(Rgb.grey(1))) {
            words.add("transmission filter");
        }
        if (numbers.getOrDefault(Scalar.ANISOTROPY_ROTATION, 0.0) != 0) {
            words.add("anisotropy rotation");
        }
        unknown.forEach(statement -> words.add(Words.quoted(statement.name()) + " statement"));
        return words;
    }
}
