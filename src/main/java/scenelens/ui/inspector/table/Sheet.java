package scenelens.ui.inspector.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.Subject;
import scenelens.ui.inspector.content.TableSource;

/**
 * A table as it is shown.
 *
 * @param columns the row's index, and then the source's columns
 * @param sort null for the source's own order
 * @param filtered whether {@code order} holds only the rows that were selected
 */
record Sheet(
        Subject subject,
        List<TableSource> offered,
        TableSource source,
        List<Column> columns,
        @Nullable Sort sort,
        boolean filtered,
        RowOrder order) {
    /** The index of a column, and the direction. */
    record Sort(int column, boolean descending) {}

    static Sheet unsorted(Subject subject, List<TableSource> offered, TableSource source) {
        List<Column> columns = Stream.concat(Stream.of(Column.whole("Index", row -> row)), source.columns().stream())
                .toList();
        return new Sheet(subject, offered, source, columns, null, false, RowOrder.all(source.rowCount()));
    }

    Sheet arranged(@Nullable Sort newSort, boolean newFiltered, RowOrder newOrder) {
        return new Sheet(subject, offered, source, columns, newSort, newFiltered, newOrder);
    }

    /** Whether both show the same kind of table, so that a sort and the columns' widths carry over. */
    boolean hasColumnsOf(@Nullable Sheet other) {
        return other != null && source.title().equals(other.source.title()) && titles().equals(other.titles());
    }

    /** Whether both show the very same rows. */
    boolean hasRowsOf(@Nullable Sheet other) {
        return other != null
                && hasColumnsOf(other)
                && subject.asset() == other.subject.asset()
                && source.rowCount() == other.source.rowCount()
                && AssetTables.scope(subject.reference()).equals(AssetTables.scope(other.subject.reference()));
    }

    List<String> titles() {
        return columns.stream().map(Column::title).toList();
    }
}
