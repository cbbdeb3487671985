package scenelens.ui.viewport.display;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/**
 * One number for each row of the meshes' arrays of one name.
 *
 * @param label as {@link Attribute#label()} gives it
 * @param component or -1 for the row's length
 * @param title the label, and the component's name if there are several
 */
public record ArrayChoice(String label, int component, String title) {
    /** Beyond this many components, an array is no vector. */
    private static final int MOST_NAMED = 4;

    /** Further arrays come first, since the usual ones have other ways to be seen. */
    public static List<ArrayChoice> allOf(Stream<Mesh> meshes) {
        Map<String, Attribute> byLabel = new LinkedHashMap<>();
        meshes.flatMap(mesh -> mesh.attributes().stream())
                .filter(attribute -> attribute.binding() != Attribute.Binding.OFF)
                .forEach(attribute -> byLabel.merge(
                        attribute.label(), attribute, BinaryOperator.maxBy(Comparator.comparingInt(each -> each.array()
                                .components()))));
        return byLabel.values().stream()
                .sorted(Comparator.comparing(attribute -> attribute.semantic() != Attribute.Semantic.OTHER))
                .flatMap(ArrayChoice::of)
                .toList();
    }

    private static Stream<ArrayChoice> of(Attribute attribute) {
        String label = attribute.label();
        int size = attribute.array().components();
        if (size == 1) {
            return Stream.of(new ArrayChoice(label, 0, label));
        }
        String names =
                switch (attribute.semantic()) {
                    case COLOR -> "rgba";
                    case TEXCOORD -> "uvwq";
                    case JOINTS, WEIGHTS -> "";
                    default -> size <= MOST_NAMED ? "xyzw" : "";
                };
        Stream<ArrayChoice> components = IntStream.range(0, size)
                .mapToObj(c -> new ArrayChoice(
                        label, c, label + "." + (c < names.length() ? names.substring(c, c + 1) : "" + c)));
        return size == 3 && names.startsWith("x")
                ? Stream.concat(components, Stream.of(new ArrayChoice(label, -1, label + ".length")))
                : components;
    }

    @Nullable
    Attribute in(Mesh mesh) {
        return mesh.attributes().stream()
                .filter(each ->
                        each.binding() != Attribute.Binding.OFF && each.array().components() > component)
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElse(null);
    }

    double value(DataArray array, int row) {
        return component < 0 ? array.get(row, new Vector3d()).length() : array.get(row, component);
    }

    @Override
    public String toString() {
        return Words.printable(title);
    }
}
