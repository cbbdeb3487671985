package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Locale;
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
        double[] numbers = new double[fallbacks.length];
        Arrays.setAll(numbers, i -> array.path(i).asDouble(fallbacks[i]));
        return numbers;
    }

    static LinearRgb color(JsonNode array, double fallback) {
        double[] rgb = numbers(array, fallback, fallback, fallback);
        return new LinearRgb(rgb[0], rgb[1], rgb[2]);
    }

    static JsonNode json(Property.Value value) {
        JsonNodeFactory make = JsonNodeFactory.instance;
        if (value instanceof Property.Group group) {
            ObjectNode members = make.objectNode();
            group.members().forEach(member -> members.set(member.name(), json(member.value())));
            return members;
        } else if (value instanceof Property.Color color) {
            return json(color.stated());
        } else if (value instanceof Property.Numbers numbers
                && numbers.numbers().stream().allMatch(Double::isFinite)) {
            ArrayNode all = make.arrayNode();
            for (double number : numbers.numbers()) {
                all.add((int) number == number ? make.numberNode((int) number) : make.numberNode(number));
            }
            return all.size() == 1 ? all.get(0) : all;
        }
        return make.textNode(value.text());
    }
}
