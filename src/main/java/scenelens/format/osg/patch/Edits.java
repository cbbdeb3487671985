package scenelens.format.osg.patch;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import scenelens.format.io.ByteSource;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.format.save.Patch;
import scenelens.util.Words;

/** Collects replacements in any order, and applies them with the sizes of the blocks around them put right. */
public final class Edits {
    private final Places.Form form;
    private final ByteSource source;
    private final List<Edit> edits = new ArrayList<>();

    /** {@code anchor} is an offset in the innermost block that the edit belongs to. */
    private record Edit(long from, long to, String chars, long anchor) {}

    public Edits(Places.Form form, ByteSource source) {
        this.form = form;
        this.source = source;
    }

    Places.Form form() {
        return form;
    }

    boolean isText() {
        return form.order() == null;
    }

    public boolean isEmpty() {
        return edits.isEmpty();
    }

    /** A stretch of the file, with a character for each byte. */
    String chars(long from, long to) throws IOException {
        return source.chars(from, to);
    }

    void replace(long from, long to, String chars, long anchor) throws IOException {
        if (chars.length() != to - from || !chars.equals(chars(from, to))) {
            edits.add(new Edit(from, to, chars, anchor));
        }
    }

    void replace(Places.Span span, String chars) throws IOException {
        replace(span.from(), span.to(), chars, span.from());
    }

    /** Replaces a string, which a text has in quotes. */
    public void string(Places.Span span, String value) throws IOException {
        String chars = Patch.asChars(value);
        replace(span, isText() ? '"' + chars.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : word(chars));
    }

    String word(String word) {
        return isText() ? word : integer(word.length()) + word;
    }

    String integer(int value) {
        return number(Scalar.INT, value);
    }

    String number(Scalar type, double value) {
        if (isText()) {
            return type == Scalar.FLOAT
                    ? Words.exact((float) value + 0f)
                    : Words.exact(type == Scalar.DOUBLE ? value + 0.0 : Math.rint(value));
        }
        return bits(
                type == Scalar.FLOAT
                        ? Float.floatToRawIntBits((float) value)
                        : type == Scalar.DOUBLE ? Double.doubleToRawLongBits(value) : Math.round(value),
                type.bytes);
    }

    /** The content with its size before it, where the file has such sizes. */
    String block(String content) {
        return bits((long) content.length() + form.blockSizeBytes(), form.blockSizeBytes()) + content;
    }

    private String bits(long value, int bytes) {
        StringBuilder chars = new StringBuilder();
        for (int i = 0; i < bytes; i++) {
            chars.append((char) (value >> (8 * i) & 0xFF));
        }
        return (form.order() == ByteOrder.BIG_ENDIAN ? chars.reverse() : chars).toString();
    }

    public void apply(List<Places.Span> blocks, Patch patch) throws IOException {
        NavigableMap<Long, Long> growthUpTo = new TreeMap<>(Map.of(-1L, 0L));
        edits.forEach(edit -> growthUpTo.merge(edit.anchor, edit.chars.length() - (edit.to - edit.from), Long::sum));
        long total = 0;
        for (Map.Entry<Long, Long> entry : growthUpTo.entrySet()) {
            total += entry.getValue();
            entry.setValue(total);
        }
        for (Places.Span block : blocks) {
            long growth = growthUpTo.lowerEntry(block.to()).getValue()
                    - growthUpTo.floorEntry(block.from()).getValue();
            if (growth != 0) {
                edits.add(new Edit(
                        block.from(),
                        block.from() + form.blockSizeBytes(),
                        bits(block.to() - block.from() + growth, form.blockSizeBytes()),
                        0));
            }
        }
        edits.sort(Comparator.comparingLong(Edit::from).thenComparingLong(Edit::to));
        for (Edit edit : edits) {
            patch.replace(edit.from, edit.to, edit.chars);
        }
    }
}
