package scenelens.ui.inspector.content;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import scenelens.scene.reference.Reference;

/** A {@link TableSource} put together from functions. {@code finder} may give rows in any order, and repeat them. */
public record Table(
        String title,
        int rowCount,
        List<Column> columns,
        Function<int[], Reference> selector,
        Function<Reference, IntStream> finder)
        implements TableSource {
    @Override
    public Reference select(int[] rows) {
        return selector.apply(rows);
    }

    @Override
    public int[] rowsOf(Reference reference) {
        BitSet rows = new BitSet();
        for (Reference one : reference instanceof Reference.ToMany many ? many.all() : List.of(reference)) {
            finder.apply(one).filter(row -> row >= 0 && row < rowCount).forEach(rows::set);
        }
        return rows.stream().toArray();
    }

    /** A selector for rows that each have a reference of their own. */
    public static Function<int[], Reference> each(IntFunction<Reference> reference) {
        return rows ->
                Reference.oneOrMany(Arrays.stream(rows).mapToObj(reference).toList());
    }
}
