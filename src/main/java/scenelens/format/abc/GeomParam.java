package scenelens.format.abc;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.DataArray;

/** Values that belong to parts of a shape, such as its UVs: an array, or an array with indices into it. */
record GeomParam(
        String name,
        Map<String, String> metadata,
        Sampled values,
        @Nullable Sampled indices) {
    /** What one value belongs to. On a mesh, varying is the same as per vertex. */
    enum Scope {
        VERTEX("vtx"),
        FACE_VARYING("fvr"),
        UNIFORM("uni"),
        VARYING("var"),
        CONSTANT("con");

        private final String word;

        Scope(String word) {
            this.word = word;
        }
    }

    /** The schema's own parameters that it has of those {@code named}, and then the arbitrary ones. */
    static List<GeomParam> allOf(Compound schema, String... named) {
        Compound arbitrary = schema.compound(".arbGeomParams");
        return Stream.concat(
                        Arrays.stream(named).map(name -> of(schema, name)),
                        Stream.concat(arbitrary.values().keySet().stream(), arbitrary.compounds().keySet().stream())
                                .map(name -> of(arbitrary, name)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<GeomParam> of(Compound owner, String name) {
        Sampled plain = owner.find(name);
        Compound indexed = owner.compound(name);
        String shown = name.startsWith(".") ? name.substring(1) : name;
        return plain != null
                ? Optional.of(new GeomParam(shown, plain.metadata(), plain, null))
                : Optional.ofNullable(indexed.find(".vals"))
                        .map(values -> new GeomParam(shown, indexed.metadata(), values, indexed.find(".indices")));
    }

    boolean varies() {
        return values.varies() || (indices != null && indices.varies());
    }

    int components() {
        String repeats = metadata.getOrDefault("arrayExtent", "");
        return values.extent() * (repeats.matches("[1-9]\\d{0,3}") ? Integer.parseInt(repeats) : 1);
    }

    boolean isColor() {
        String meaning =
                metadata.getOrDefault("interpretation", values.metadata().getOrDefault("interpretation", ""));
        return (components() == 3 || components() == 4)
                && (meaning.startsWith("rgb") || name.equals("Cd") || name.equals("groom_color"));
    }

    boolean isUv() {
        return components() == 2 && values.pod() == Pod.FLOAT32 && !metadata.containsKey("notUV");
    }

    /** Colours that are stored as bytes become 0 to 1. */
    DataArray array(Samples samples, double seconds, boolean blend) throws IOException {
        DataArray array = blend && (indices == null || !indices.varies()) && values.pod() == Pod.FLOAT32
                ? samples.blended(values, name, components(), seconds)
                : samples.array(values, name, components(), seconds);
        if (isColor() && values.pod() == Pod.UINT8) {
            float[] levels = array.floats();
            for (int i = 0; i < levels.length; i++) {
                levels[i] /= 255;
            }
        }
        return array;
    }

    /** The stated scope if it takes that many values, or else the first that does, since exporters often misstate it. */
    @Nullable
    Scope scope(int length, ToIntFunction<Scope> needed) {
        return Stream.concat(
                        Arrays.stream(Scope.values()).filter(scope -> scope.word.equals(metadata.get("geoScope"))),
                        Arrays.stream(Scope.values()))
                .filter(scope -> needed.applyAsInt(scope) == length)
                .findFirst()
                .orElse(null);
    }
}
