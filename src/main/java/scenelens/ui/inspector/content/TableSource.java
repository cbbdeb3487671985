package scenelens.ui.inspector.content;

import java.util.List;
import scenelens.scene.reference.Reference;

/** The rows of a table, computed only when shown. Safe on any thread. */
public interface TableSource {
    /** Unique among a shape's tables, such as "Strands". */
    String title();

    int rowCount();

    /** Without the row's index, which the table puts first by itself. */
    List<Column> columns();

    /** What choosing these rows selects. They are ascending, and there is at least one. */
    Reference select(int[] rows);

    /** The rows that the reference names, ascending; none where it names the whole table or nothing in it. */
    int[] rowsOf(Reference reference);
}
