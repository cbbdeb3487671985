package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.Layout;
import scenelens.format.osg.object.Value;

/** Writes values by their {@link Layout}. Where a value has no more items, zeros and empty texts follow. */
final class ValueWriter {
    /** Writes an object, an image, an array's elements or primitive sets. {@code item} is null for an empty slot. */
    @FunctionalInterface
    interface Parts {
        void write(Layout.Kind kind, @Nullable Object item) throws IOException;
    }

    private final Output out;
    private final Parts parts;

    ValueWriter(Output out, Parts parts) {
        this.out = out;
        this.parts = parts;
    }

    /** For layouts of numbers, texts and lists alone. */
    ValueWriter(Output out) {
        this(out, (kind, item) -> {
            throw new IllegalArgumentException(kind.name());
        });
    }

    void write(List<Layout> layout, Value value) throws IOException {
        write(layout, value.items().iterator());
    }

    private void write(List<Layout> layout, Iterator<Object> items) throws IOException {
        for (Layout part : layout) {
            switch (part.kind()) {
                case FLAG -> out.flag(number(items) != 0);
                case INTEGER -> out.integer((int) number(items));
                case MASK -> out.mask((int) number(items));
                case FLOAT, DOUBLE -> out.real(number(items), part.kind() == Layout.Kind.DOUBLE);
                case STRING -> out.string(items.hasNext() ? (String) items.next() : "");
                case CONSTANT -> out.constant(part.constants(), items.hasNext() ? (String) items.next() : "0");
                case LABEL -> out.label(part.word());
                case BLOCK, BRACES -> {
                    out.openBlock();
                    write(part.parts(), items);
                    out.closeBlock();
                }
                case IF -> {
                    out.flag(items.hasNext());
                    write(items.hasNext() ? part.parts() : List.of(), items);
                }
                case LIST, LIST0, VEC ->
                    list(part, items.hasNext() ? ((Value) items.next()).all(Value.class) : List.of());
                default -> parts.write(part.kind(), items.hasNext() ? items.next() : null);
            }
        }
    }

    private void list(Layout list, List<Value> rows) throws IOException {
        out.integer(rows.size());
        if (list.kind() == Layout.Kind.LIST || !rows.isEmpty()) {
            rows(list, rows);
        }
    }

    /** A list's block, without its count. */
    void rows(Layout list, List<Value> rows) throws IOException {
        out.openBlock();
        for (Value row : rows) {
            write(list.parts(), row);
            out.endLine();
        }
        out.closeBlock();
    }

    private static double number(Iterator<Object> items) {
        return items.hasNext() ? (Double) items.next() : 0;
    }
}
