package scenelens.format.osg;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.ByteSource;
import scenelens.format.Limits;
import scenelens.format.ReadContext;
import scenelens.scene.Property;
import scenelens.work.Progress;

/**
 * Turns an object's listed fields into properties and back. A property has the field's name, and its value as a
 * {@code .osgt} spells it, with commas between a list's rows. Fields that hold their default are left out.
 */
final class Listed {
    static final String SEPARATOR = ", ";

    private static final ReadContext NO_FILE = ReadContext.of(Path.of(""), StandardCharsets.UTF_8, Progress.NONE);

    private Listed() {}

    static List<Property> properties(OsgObject object) {
        List<Property> found = new ArrayList<>();
        for (Field field : object.type().fields()) {
            if (field.listed() && object.has(field.name())) {
                String text = text(field, object.get(field.name()));
                if (!text.equals(field.fallback())) {
                    found.add(new Property(field.name(), text));
                }
            }
        }
        return found;
    }

    /** The listed fields as one text, such as "Function GREATER, ReferenceValue 0.5". */
    static String summary(OsgObject object) {
        return properties(object).stream()
                .map(each -> each.name() + " " + each.value())
                .collect(Collectors.joining(SEPARATOR));
    }

    /** Sets the listed fields that the properties name. Other properties are passed over. */
    static OsgObject restore(OsgObject object, List<Property> properties) {
        for (Property property : properties) {
            Field field = object.type().field(property.name());
            Value value = field == null || !field.listed() ? null : parse(field, property.value());
            if (value != null) {
                object.put(property.name(), value);
            }
        }
        return object;
    }

    /** The inverse of {@link #summary}. */
    static List<Property> split(String summary) {
        return Arrays.stream(summary.split(SEPARATOR, 0))
                .map(part -> part.split(" ", 2))
                .filter(words -> words.length == 2)
                .map(words -> new Property(words[0], words[1]))
                .toList();
    }

    /** The object's value of a field, or else the default. */
    static Value orDefault(OsgObject object, Field field) {
        return object.has(field.name()) || field.fallback().isEmpty()
                ? object.get(field.name())
                : Objects.requireNonNull(parse(field, field.fallback()));
    }

    private static String text(Field field, Value value) {
        return field.isList()
                ? value.rows().stream()
                        .map(row -> text(field.layout().get(0).parts(), row))
                        .collect(Collectors.joining(SEPARATOR))
                : text(field.layout(), value);
    }

    private static String text(List<Layout> layout, Value value) {
        StringBuilder text = new StringBuilder();
        try {
            new ValueWriter(new TextOutput(text::append)).write(layout, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Whether each constant has a number, without which it cannot be written. */
    private static boolean isKnown(List<Layout> layout, Value value) {
        Iterator<String> words = value.all(String.class).iterator();
        return layout.stream()
                .filter(part -> part.kind() == Layout.Kind.CONSTANT)
                .allMatch(part -> part.constants().value(words.next()) != null);
    }

    /** Null where the text does not fit the field, as when another format has a property of that name. */
    private static @Nullable Value parse(Field field, String text) {
        String stored = field.isList() ? "{ " + text.replace(SEPARATOR, " ") + " }" : text;
        Value value = new Value();
        try {
            TextInput in = new TextInput(ByteSource.of(stored.getBytes(StandardCharsets.UTF_8)), NO_FILE, true);
            new ValueReader(in, Limits.DEFAULT).read(field.layout(), value);
            return isKnown(field.layout(), value) ? value : null;
        } catch (IOException e) {
            return null;
        }
    }
}
