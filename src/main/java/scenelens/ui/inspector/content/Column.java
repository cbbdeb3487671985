package scenelens.ui.inspector.content;

import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;
import scenelens.work.Lazy;

/**
 * A column of a {@link TableSource}. Both functions take a row, are quick, and are safe on any thread.
 *
 * @param order what the column sorts by; NaN sorts last
 * @param numeric false where the cells may hold words from the file
 */
public record Column(String title, IntFunction<String> text, IntToDoubleFunction order, boolean numeric) {
    /** Whole numbers such as indices, without grouping. */
    public static Column whole(String title, IntToLongFunction value) {
        return new Column(
                title, row -> Long.toString(value.applyAsLong(row)), row -> (double) value.applyAsLong(row), true);
    }

    /** Measured numbers, to seven digits. */
    public static Column real(String title, IntToDoubleFunction value) {
        return new Column(title, row -> Words.number(value.applyAsDouble(row)), value, true);
    }

    /** Words, which sort by a number that stands for them. */
    public static Column words(String title, IntFunction<String> text, IntToDoubleFunction order) {
        return new Column(title, text, order, false);
    }

    /** Words that sort by the alphabet. The ranks are worked out at the first sort. */
    public static Column names(String title, int rows, IntFunction<String> text) {
        Lazy<List<String>> sorted = new Lazy<>();
        Supplier<List<String>> sort = () -> IntStream.range(0, rows)
                .mapToObj(text)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        return words(
                title,
                text,
                row -> Collections.binarySearch(sorted.get(sort), text.apply(row), String.CASE_INSENSITIVE_ORDER));
    }

    /** One component of an array, with all its digits. The cell is empty where {@code arrayRow} gives -1. */
    public static Column component(String title, DataArray array, int component, IntUnaryOperator arrayRow) {
        IntFunction<String> text = row -> {
            int at = arrayRow.applyAsInt(row);
            return at < 0 ? "" : exact(array, at, component);
        };
        IntToDoubleFunction order = row -> {
            int at = arrayRow.applyAsInt(row);
            return at < 0 ? Double.NaN : array.get(at, component);
        };
        return new Column(title, text, order, true);
    }

    static String exact(DataArray array, int row, int component) {
        double value = array.get(row, component);
        return array.isDouble() ? Words.exact(value) : Words.exact((float) value);
    }
}
