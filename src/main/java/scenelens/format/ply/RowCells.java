package scenelens.format.ply;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.NumberScanner;
import scenelens.format.io.TextScanner;
import scenelens.format.save.Patch;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * Reads and rewrites the rows of a PLY's body cell by cell, so that a cell which stays keeps its very bytes. A row has
 * a list of cells for each property, and a cell a character for each byte.
 */
final class RowCells {
    private final Patch patch;
    private final TextScanner words;
    /** Null in the text form. */
    private final @Nullable ByteCursor bytes;

    private final ByteBuffer scratch = ByteBuffer.allocate(Double.BYTES);
    private long from;
    private long to;

    /** {@code words} stands at the body's first byte. */
    RowCells(Header header, TextScanner words, Patch patch, Progress progress) {
        this.patch = patch;
        this.words = words;
        scratch.order(header.form().order());
        bytes = header.form() == Form.ASCII
                ? null
                : new ByteCursor(patch.source(), scratch.order(), progress).seek(words.position());
    }

    List<List<String>> next(Header.Element element) throws IOException {
        if (bytes == null) {
            words.toWord();
        }
        from = position();
        List<List<String>> row = new ArrayList<>();
        for (Header.Field field : element.fields()) {
            List<String> cells = new ArrayList<>(1);
            Scalar countType = field.countType();
            for (double left = countType == null ? 1 : count(countType); left > 0; left--) {
                cells.add(cell(field.type()));
            }
            row.add(cells);
        }
        if (bytes == null) {
            words.skipLine();
        }
        to = position();
        return row;
    }

    private long position() {
        return bytes == null ? words.position() : bytes.position();
    }

    private double count(Scalar type) throws IOException {
        return bytes == null ? NumberScanner.parse(words.word()) : type.get(bytes.next(type.bytes));
    }

    private String cell(Scalar type) throws IOException {
        return bytes == null ? words.word() : new String(bytes.readBytes(type.bytes), StandardCharsets.ISO_8859_1);
    }

    String cell(Scalar type, double value) {
        double stored = type.isWhole() ? Math.rint(value) : value + 0.0;
        if (bytes == null) {
            return type == Scalar.FLOAT ? Words.exact((float) stored) : Words.exact(stored);
        }
        type.put(scratch.clear(), stored);
        return new String(scratch.array(), 0, type.bytes, StandardCharsets.ISO_8859_1);
    }

    /** Puts rows in the place of the one that was read last. */
    void replace(Header.Element element, List<List<List<String>>> rows) throws IOException {
        String old = bytes == null ? patch.chars(from, to) : "";
        String lineEnd =
                bytes != null ? "" : old.substring(old.stripTrailing().length()).replaceFirst("(?<![\r\n])\\z", "\n");
        StringBuilder text = new StringBuilder();
        for (List<List<String>> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int f = 0; f < row.size(); f++) {
                Scalar countType = element.fields().get(f).countType();
                if (countType != null) {
                    cells.add(cell(countType, row.get(f).size()));
                }
                cells.addAll(row.get(f));
            }
            text.append(String.join(bytes == null ? " " : "", cells)).append(lineEnd);
        }
        patch.replace(from, to, text.toString());
    }
}
