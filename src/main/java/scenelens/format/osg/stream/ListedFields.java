package scenelens.format.osg.stream;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.Layout;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Value;
import scenelens.scene.Property;
import scenelens.work.Progress;

/**
 * The fields of an object that are kept beside the model, to show and to write again. A property has the field's name,
 * and its value as a {@code .osgt} spells it. Fields that hold their default are not shown.
 */
public final class ListedFields {
    private static final String SEPARATOR = ", ";

    private static final ReadContext NO_FILE = ReadContext.of(Path.of(""), StandardCharsets.UTF_8, Progress.NONE);

    private ListedFields() {}

    public static List<Property> properties(OsgObject object) {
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

    /** The fields that differ from their defaults, as numbers where they are numbers, since the forms round them differently. */
    public static List<Property> comparable(OsgObject object) {
        return properties(object).stream()
                .distinct()
                .map(property -> {
                    Value value = object.get(property.name());
                    List<Object> items = value.rows().isEmpty()
                            ? value.items()
                            : value.rows().stream()
                                    .flatMap(row -> row.items().stream())
                                    .toList();
                    return items.stream().allMatch(Double.class::isInstance)
                            ? new Property(
                                    property.name(),
                                    new Property.Numbers(items.stream()
                                            .map(Double.class::cast)
                                            .toList()))
                            : property;
                })
                .toList();
    }

    /** Gives {@code to} those listed fields of {@code from} that its class has and that can be written. */
    public static OsgObject copy(OsgObject from, OsgObject to) {
        for (Field field : to.type().fields()) {
            if (field.listed() && from.has(field.name()) && isKnown(field.layout(), from.get(field.name()))) {
                to.put(field.name(), from.get(field.name()));
            }
        }
        return to;
    }

    /** The object's value of a field, or else the default. */
    static Value orDefault(OsgObject object, Field field) {
        return object.has(field.name()) || field.fallback().isEmpty() ? object.get(field.name()) : fallback(field);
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
                .allMatch(part -> words.hasNext() && part.constants().value(words.next()) != null);
    }

    private static Value fallback(Field field) {
        Value value = new Value();
        ByteSource text = ByteSource.of(field.fallback().getBytes(StandardCharsets.UTF_8));
        Uncheck.run(() ->
                new ValueReader(new TextInput(text, NO_FILE, true, null), Limits.DEFAULT).read(field.layout(), value));
        return value;
    }
}
