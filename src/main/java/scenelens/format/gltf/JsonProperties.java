package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.stream.IntStream;
import scenelens.scene.LinearRgb;
import scenelens.scene.Property;
import scenelens.util.Words;

/** Shows JSON as properties, with glTF's keys as words. */
final class JsonProperties {
    private JsonProperties() {}

    /** "baseColorFactor" as "Base colour". */
    static String words(String key) {
        return Words.capitalised(key.replaceFirst("(?<=.)(Factor|Texture)$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replace("color", "colour"));
    }

    static Property of(String name, JsonNode value) {
        if (value.isObject()) {
            return Property.group(
                    name,
                    value.properties().stream()
                            .map(member -> of(member.getKey(), member.getValue()))
                            .toList());
        } else if (value.isNumber()) {
            return Property.numbers(name, value.asDouble());
        } else if (value.isArray() && !value.isEmpty() && value.valueStream().allMatch(JsonNode::isNumber)) {
            return Property.numbers(
                    name, value.valueStream().mapToDouble(JsonNode::asDouble).toArray());
        }
        return new Property(name, value.isTextual() ? value.asText() : value.toString());
    }

    /** An array's numbers, with a fallback for each that is missing. */
    static double[] numbers(JsonNode array, double... fallbacks) {
        return IntStream.range(0, fallbacks.length)
                .mapToDouble(i -> array.path(i).asDouble(fallbacks[i]))
                .toArray();
    }

    static LinearRgb color(JsonNode array, double fallback) {
        double[] rgb = numbers(array, fallback, fallback, fallback);
        return new LinearRgb(rgb[0], rgb[1], rgb[2]);
    }
}
