package scenelens.format.fbx.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.Value;
import scenelens.scene.LinearRgb;
import scenelens.scene.Property;
import scenelens.util.Words;

/** An object's properties, over those of its type's template. Equal only to itself, so that it can stand for its object. */
public final class Properties {
    private final Map<String, Entry> own = new LinkedHashMap<>();
    private final @Nullable Properties template;

    /** One property. */
    public record Entry(String name, String type, boolean ofUser, List<Value> values) {
        public double[] numbers() {
            return values.stream()
                    .filter(value -> value instanceof Value.Whole || value instanceof Value.Real)
                    .mapToDouble(Value::number)
                    .toArray();
        }

        public Property shown() {
            double[] numbers = numbers();
            if (numbers.length == 0 || numbers.length < values.size()) {
                return new Property(
                        name,
                        values.stream()
                                .map(value ->
                                        Double.isNaN(value.number()) ? value.text() : Words.number(value.number()))
                                .collect(Collectors.joining(" ")));
            }
            return type.startsWith("Color") && numbers.length >= 3
                    ? Property.color(name, new LinearRgb(numbers[0], numbers[1], numbers[2]).srgb(), numbers)
                    : Property.numbers(name, numbers);
        }
    }

    public Properties(FbxRecord owner, @Nullable Properties template) {
        this.template = template;
        owner.child("Properties60").children().forEach(record -> add(record, 2));
        owner.child("Properties70").children().forEach(record -> add(record, 3));
    }

    /** A name and a type, from version 7 a label, then flags and values. */
    private void add(FbxRecord record, int flags) {
        List<Value> all = record.values();
        own.put(
                record.text(),
                new Entry(
                        record.text(),
                        record.value(1).text(),
                        record.value(flags).text().contains("U"),
                        List.copyOf(all.subList(Math.min(flags + 1, all.size()), all.size()))));
    }

    /** Whether the object itself has it. */
    public boolean states(String name) {
        return own.containsKey(name);
    }

    /** Those of the object itself, in the file's order. */
    public Stream<Entry> stated() {
        return own.values().stream();
    }

    /** Empty where there is no such property. */
    public List<Value> values(String name) {
        Entry entry = own.get(name);
        return entry != null ? entry.values : template == null ? List.of() : template.values(name);
    }

    public double number(String name, double fallback) {
        return component(values(name), 0, fallback);
    }

    /** A single number counts for all three components. */
    public Vector3d vector(String name, double fallback) {
        List<Value> values = values(name);
        double x = component(values, 0, fallback);
        return new Vector3d(x, component(values, 1, x), component(values, 2, x));
    }

    public String text(String name) {
        List<Value> values = values(name);
        return values.isEmpty() ? "" : values.get(0).text();
    }

    private static double component(List<Value> values, int index, double fallback) {
        return index < values.size() && !(values.get(index) instanceof Value.Text)
                ? values.get(index).number()
                : fallback;
    }
}
