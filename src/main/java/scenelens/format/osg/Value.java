package scenelens.format.osg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds, in the order of its {@link Layout}: a {@code Double} for each number and flag, a {@code String}
 * for each text and constant, and for a list one value whose items are its rows. It may end early in a damaged file.
 */
final class Value {
    private final List<Object> items = new ArrayList<>(2);

    /** Arrays of doubles add their numbers, and any other number or flag becomes a double. */
    static Value of(Object... items) {
        Value value = new Value();
        for (Object item : items) {
            if (item instanceof double[] numbers) {
                Arrays.stream(numbers).forEach(value::add);
            } else if (item instanceof Boolean flag) {
                value.add(flag ? 1.0 : 0.0);
            } else {
                value.add(item instanceof Number number ? (Object) number.doubleValue() : item);
            }
        }
        return value;
    }

    /** A list of these rows. */
    static Value list(List<Value> rows) {
        return of(of(rows.toArray()));
    }

    /** A list with one item in each row. */
    static Value column(List<?> items) {
        return list(items.stream().map(Value::of).toList());
    }

    void add(Object item) {
        items.add(item);
    }

    /** Adds an empty value, for a list or one of its rows. */
    Value nest() {
        Value nested = new Value();
        items.add(nested);
        return nested;
    }

    /** Adds an empty row to the first list, which is started if there is none. */
    Value addRow() {
        Value list = first(Value.class);
        return (list == null ? nest() : list).nest();
    }

    /** A row of the first list, which grows to have it. */
    Value row(int index) {
        while (rowCount() <= index) {
            addRow();
        }
        return (Value) Objects.requireNonNull(first(Value.class)).items.get(index);
    }

    int rowCount() {
        Value list = first(Value.class);
        return list == null ? 0 : list.items.size();
    }

    List<Object> items() {
        return items;
    }

    <T> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Object item : items) {
            if (type.isInstance(item)) {
                found.add(type.cast(item));
            }
        }
        return found;
    }

    <T> @Nullable T first(Class<T> type) {
        for (Object item : items) {
            if (type.isInstance(item)) {
                return type.cast(item);
            }
        }
        return null;
    }

    /** The rows of the first list. */
    List<Value> rows() {
        Value list = first(Value.class);
        return list == null ? List.of() : list.all(Value.class);
    }

    /** As many numbers as the fallback has; the fallback itself where some are missing. */
    double[] numbers(double... fallback) {
        double[] found = new double[fallback.length];
        int count = 0;
        for (Object item : items) {
            if (item instanceof Double number && count < found.length) {
                found[count++] = number;
            }
        }
        return count == found.length ? found : fallback;
    }

    double number(double fallback) {
        return numbers(fallback)[0];
    }

    /** The first text or constant, or an empty text. */
    String text() {
        return Objects.requireNonNullElse(first(String.class), "");
    }

    /** The last one, which for a mode or an attribute says how it is inherited. */
    String lastText() {
        return !items.isEmpty() && items.get(items.size() - 1) instanceof String text ? text : "";
    }

    @Nullable
    OsgObject object() {
        return first(OsgObject.class);
    }
}
