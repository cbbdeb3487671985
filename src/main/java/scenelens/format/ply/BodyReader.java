package scenelens.format.ply;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.util.Words;

/** Reads a PLY's rows, up to the last whole one of a file that is cut short. */
final class BodyReader {
    private final ReadContext context;
    private final TextScanner words;
    /** Null in the text form. */
    private final @Nullable ByteCursor bytes;

    private boolean lineEnded;

    private BodyReader(ReadContext context, TextScanner words, @Nullable ByteCursor bytes) {
        this.context = context;
        this.words = words;
        this.bytes = bytes;
    }

    static List<Table> read(Header header, ByteSource source, TextScanner words, ReadContext context)
            throws IOException {

        BodyReader reader = new BodyReader(
                context,
                words,
                header.form() == Form.ASCII
                        ? null
                        : new ByteCursor(source, header.form().order(), context.progress())
                                .failingWith((offset, cause) -> new EOFException())
                                .seek(words.position()));
        List<Table> tables = new ArrayList<>();
        for (Header.Element element : header.elements()) {
            Table table = reader.table(element);
            tables.add(table);
            if (table.rows() < element.count() && !element.fields().isEmpty()) {
                reader.report(
                        FileRules.DAMAGED,
                        "The data ends after " + Words.grouped(table.rows()) + " of the "
                                + Words.count(element.count(), "row") + " of " + Words.quoted(element.name())
                                + ". Copy or export the file again.");
                return tables;
            }
        }
        // Some writers end binary data with a line end.
        if (reader.bytes == null ? words.toWord() : reader.bytes.remaining() > 2) {
            reader.report(
                    FileRules.DAMAGED,
                    "More data follows than the header counts, and is left out. If the shape looks wrong, the header is.");
        }
        return tables;
    }

    private Table table(Header.Element element) throws IOException {
        List<Column> columns =
                element.fields().stream().map(Column::new).collect(Collectors.toCollection(ArrayList::new));
        int rows = 0;
        try {
            for (; rows < element.count() && !columns.isEmpty(); rows++) {
                Limits.check("the number of rows", rows, context.limits().arrayEntries() / 4);
                if (bytes == null) {
                    textRow(columns);
                } else {
                    row(columns);
                }
            }
        } catch (EOFException e) {
            // The caller sees that rows are missing.
        }
        return new Table(element.name(), rows, columns);
    }

    private void textRow(List<Column> columns) throws IOException {
        if (!words.toWord()) {
            throw new EOFException();
        }
        int failures = words.numbers.failures();
        int commas = words.numbers.decimalCommas();
        lineEnded = false;
        row(columns);
        if (lineEnded || words.toWordInLine() || words.numbers.failures() != failures) {
            report(
                    FileRules.BAD_STATEMENT,
                    "The row does not hold the numbers that the header lists. It keeps its place.");
        } else {
            words.reportCommas(commas, words.line);
        }
        words.skipLine();
    }

    private void row(List<Column> columns) throws IOException {
        for (Column column : columns) {
            Scalar countType = column.field.countType();
            if (countType == null) {
                column.add(next(column.field.type()));
                continue;
            }
            double count = next(countType);
            if (bytes != null && !(count >= 0 && count * column.field.type().bytes <= bytes.remaining())) {
                throw new EOFException();
            }
            for (int i = 0; i < count && !lineEnded; i++) {
                column.add(next(column.field.type()));
            }
            column.starts.add(column.size());
        }
    }

    private double next(Scalar type) throws IOException {
        if (bytes != null) {
            return type.get(bytes.next(type.bytes));
        }
        lineEnded |= !words.toWordInLine();
        return lineEnded ? Double.NaN : words.number(type == Scalar.FLOAT);
    }

    private void report(Rule rule, String message) {
        context.findings().add(Finding.of(rule, 1, message).at(here()));
    }

    private Location here() {
        return bytes == null
                ? Location.atLine(context.file(), words.line)
                : Location.atOffset(context.file(), bytes.position());
    }
}
