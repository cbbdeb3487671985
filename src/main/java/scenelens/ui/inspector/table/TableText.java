package scenelens.ui.inspector.table;

import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import scenelens.ui.inspector.content.Column;
import scenelens.work.Progress;

/** Writes a table as text for a spreadsheet. */
enum TableText {
    /** As RFC 4180 has it. */
    CSV(",", "\r\n"),
    CLIPBOARD("\t", "\n");

    private static final int ROWS_PER_STEP = 1024;
    /** A spreadsheet runs a cell that starts with one of these as a formula. */
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final String separator;
    private final String lineEnd;

    TableText(String separator, String lineEnd) {
        this.separator = separator;
        this.lineEnd = lineEnd;
    }

    void write(List<Column> columns, RowOrder rows, Appendable out, Progress progress) throws IOException {
        out.append(columns.stream()
                .map(column -> cell(column.title(), false))
                .collect(Collectors.joining(separator, "", lineEnd)));
        for (int place = 0; place < rows.count(); place++) {
            if (place % ROWS_PER_STEP == 0) {
                progress.step(place, rows.count());
            }
            StringJoiner line = new StringJoiner(separator, "", lineEnd);
            for (Column column : columns) {
                line.add(cell(column.text().apply(rows.row(place)), column.numeric()));
            }
            out.append(line.toString());
        }
    }

    private String cell(String text, boolean numeric) {
        String inert = !numeric && !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        boolean quoted =
                inert.contains(separator) || inert.contains("\"") || inert.contains("\n") || inert.contains("\r");
        return quoted ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
