package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.ListingBuilder;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Finds the lines on which some parts of a JSON text stand: as it is written, or as it is laid out into a listing. */
final class JsonLayout {
    private static final int NUMBERS_PER_ROW = 16;
    private static final int SHOWN_DATA = 16;

    private final JsonParser parser;
    private final @Nullable ListingBuilder out;
    private final long base;
    private final Set<String> wanted;
    private final Progress progress;
    private final Map<String, Span> spans = new HashMap<>();

    /** The row that is being made. It waits for the comma that may follow it. */
    private final StringBuilder row = new StringBuilder();

    private long rowOffset;
    private int rowDepth;
    private String rowNote = "";

    record Span(long first, long last) {}

    private JsonLayout(
            JsonParser parser, @Nullable ListingBuilder out, long base, Set<String> wanted, Progress progress) {
        this.parser = parser;
        this.out = out;
        this.base = base;
        this.wanted = wanted;
        this.progress = progress;
    }

    /**
     * The lines of each of the {@code wanted} JSON pointers that is there.
     *
     * @param out takes the rows; null to count the text's own lines
     * @param base the text's offset in its file
     */
    static Map<String, Span> spans(
            JsonParser parser, @Nullable ListingBuilder out, long base, Set<String> wanted, Progress progress)
            throws IOException {
        JsonLayout layout = new JsonLayout(parser, out, base, wanted, progress);
        parser.nextToken();
        layout.startRow(0, "");
        layout.value("", 0, "");
        layout.endRow();
        return layout.spans;
    }

    /** Starts at a value's first token, in a row that has been started, and ends at its last. */
    private void value(String pointer, int depth, String name) throws IOException {
        long first = line();
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            object(pointer, depth);
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            array(pointer, depth, name);
        } else if (out != null) {
            row.append(parser.currentToken() == JsonToken.VALUE_STRING ? quoted(parser.getText()) : parser.getText());
        }
        if (wanted.contains(pointer) && first > 0) {
            spans.put(pointer, new Span(first, line() > 0 || out == null ? line() : out.size()));
        }
    }

    private void object(String pointer, int depth) throws IOException {
        row.append('{');
        int count = 0;
        for (; parser.nextToken() == JsonToken.FIELD_NAME; count++) {
            String key = parser.currentName();
            row.append(count > 0 ? "," : "");
            startRow(depth + 1, "");
            row.append(quoted(key)).append(": ");
            parser.nextToken();
            value(pointer + "/" + key.replace("~", "~0").replace("/", "~1"), depth + 1, key);
        }
        if (count > 0) {
            startRow(depth, "");
        }
        row.append('}');
    }

    private void array(String pointer, int depth, String name) throws IOException {
        row.append('[');
        boolean inline = true;
        for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
            boolean number = parser.currentToken().isNumeric();
            inline &= number;
            row.append(index > 0 ? "," : "");
            if (!inline || (index > 0 && index % NUMBERS_PER_ROW == 0)) {
                startRow(depth + 1, parser.currentToken().isStructStart() ? name + "[" + index + "]" : "");
            } else if (index > 0) {
                row.append(' ');
            }
            value(pointer + "/" + index, depth + 1, "");
        }
        if (!inline) {
            startRow(depth, "");
        }
        row.append(']');
    }

    private void startRow(int depth, String note) {
        progress.checkCancelled();
        endRow();
        long offset = parser.currentTokenLocation().getByteOffset();
        rowOffset = offset < 0 ? -1 : base + offset;
        rowDepth = depth;
        rowNote = note;
    }

    private void endRow() {
        if (out != null && !row.isEmpty()) {
            out.add(rowOffset, rowDepth, row.toString(), rowNote);
        }
        row.setLength(0);
    }

    /** Of the present token; 0 beyond the end of a full listing. */
    private long line() {
        return out == null ? parser.currentTokenLocation().getLineNr() : out.isFull() ? 0 : out.size() + 1L;
    }

    private static String quoted(String text) {
        int data = Buffers.isData(text) ? text.indexOf(',') + 1 : text.length();
        String shown = text.length() - data > 2 * SHOWN_DATA
                ? text.substring(0, data + SHOWN_DATA) + "\u2026 ("
                        + Words.count((long) text.length() - data, "character") + ")"
                : text;
        return "\"" + new String(JsonStringEncoder.getInstance().quoteAsString(shown)) + "\"";
    }
}
