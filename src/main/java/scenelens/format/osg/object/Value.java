package scenelens.format.osg.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds, in the order of its {@link Layout}: a {@code Double} for each number and flag, a {@code String}
 * for each text and constant, and for a list one value whose items are its rows. It may end early in a damaged file.
 */
public final class Value {
    private final List<Object> items = new ArrayList<>(2);

    /** Arrays of doubles add their numbers, and any other number or flag becomes a double. */
    public static Value of(Object... items) {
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
    public static Value list(List<Value> rows) {
        return of(of(rows.toArray()));
    }

    /** A list with one item in each row. */
    public static Value column(List<?> items) {
        return list(items.stream().map(Value::of).toList());
    }

    public void add(Object item) {
        items.add(item);
    }

    /** Adds an empty value, for a list or one of its rows. */
    public Value nest() {
        Value nested = new Value();
        items.add(nested);
        return nested;
    }

    /** Adds an empty row to the first list, which is started if there is none. */
    public Value addRow() {
        Value list = first(Value.class);
        return (list == null ? nest() : list).nest();
    }

    /** A row of the first list, which grows to have it. */
    public Value row(int index) {
        while (rowCount() <= index) {
            addRow();
        }
        return (Value) Objects.requireNonNull(first(Value.class)).items.get(index);
    }

    public int rowCount() {
        Value list = first(Value.class);
        return list == null ? 0 : list.items.size();
    }

    public List<Object> items() {
        return items;
    }

    public <T> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Object item : items) {
            if (type.isInstance(item)) {
                found.add(type.cast(item));
            }
        }
        return found;
    }

    public <T> @Nullable T first(Class<T> type) {
        for (Object item : items) {
            if (type.isInstance(item)) {
                return type.cast(item);
            }
        }
        return null;
    }

    /** The rows of the first list. */
    public List<Value> rows() {
        Value list = first(Value.class);
        return list == null ? List.of() : list.all(Value.class);
    }

    /** As many numbers as the fallback has; the fallback itself where some are missing. */
    public double[] numbers(double... fallback) {
        double[] found = new double[fallback.length];
        int count = 0;
        for (Object item : items) {
            if (item instanceof Double number && count < found.length) {
                found[count++] = number;
            }
        }
        return count == found.length ? found : fallback;
    }

    public double number(double fallback) {
        return numbers(fallback)[0];
    }

    /** The first text or constant, or an empty text. */
    public String text() {
        return Objects.requireNonNullElse(first(String.class), "");
    }

    /** The last one, which for a mode or an attribute says how it is inherited. */
    public String lastText() {
        return !items.isEmpty() && items.get(items.size() - 1) instanceof String text ? text : "";
    }

    public @Nullable OsgObject object() {
        return first(OsgObject.class);
    }
}
