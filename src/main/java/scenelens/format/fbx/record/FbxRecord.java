package scenelens.format.fbx.record;

import java.io.IOException;
import java.util.List;
import org.joml.Matrix4d;

/**
 * A name, values, and further records.
 *
 * @param start its first line in a text, or its offset in a binary file
 * @param end its last line, or the offset after it
 */
public record FbxRecord(String name, List<Value> values, List<FbxRecord> children, long start, long end) {
    /** Stands for a record that is not there. */
    public static final FbxRecord ABSENT = new FbxRecord("", List.of(), List.of(), 0, 0);

    private static final Value NOTHING = new Value.Text("");

    /** Where a record is, to keep when the record is not. */
    public record Span(long start, long end) {}

    public Span span() {
        return new Span(start, end);
    }

    public boolean exists() {
        return this != ABSENT;
    }

    /** The first of that name, or {@link #ABSENT}. */
    public FbxRecord child(String wanted) {
        for (FbxRecord child : children) {
            if (child.name.equals(wanted)) {
                return child;
            }
        }
        return ABSENT;
    }

    public List<FbxRecord> children(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    /** An empty text where there is no such value. */
    public Value value(int index) {
        return index < values.size() ? values.get(index) : NOTHING;
    }

    /** Of the first value. */
    public String text() {
        return value(0).text();
    }

    /** Of the first value. */
    public double number(double fallback) {
        return Double.isNaN(value(0).number()) ? fallback : value(0).number();
    }

    /** Its array, or before version 7 its list of values. */
    public Numbers numbers() {
        return value(0) instanceof Numbers array
                ? array
                : Numbers.of(values.stream().mapToDouble(Value::number).toArray(), values.size());
    }

    /** Its sixteen numbers, column by column; the identity where it has no such. */
    public Matrix4d matrix() throws IOException {
        return numbers().size() == 16 ? new Matrix4d().set(numbers().doubles()) : new Matrix4d();
    }
}
