package scenelens.format.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.work.Progress;

/**
 * The words, numbers and lines of a text, straight from its bytes. Lines end in LF, CR LF or CR. It either slides a
 * window over a whole source, in constant memory, or scans one stretch that is already in memory. A format with more
 * syntax extends it, and its inner loops read {@link #text} and move {@link #at} themselves: a line end always follows
 * the window's last byte. A failure to read is an {@link UncheckedIOException}. For one thread.
 */
public class TextScanner {
    /** What {@link #peek} gives at the end. */
    public static final int END = -1;

    /** Bytes that a buffer needs after its text, for a last line end and for reading ahead. */
    public static final int PADDING = 16;

    /** This many bytes after a word's start are in the window. A longer word or line rest may be cut. */
    public static final int WHOLE_BYTES = 4096;

    private static final int WINDOW_BYTES = 256 << 10;

    /** Eight spaces, as {@link Digits#load} gives them. */
    private static final long SPACES = 0x1010101010101010L;

    /** The window. */
    public final byte[] text;

    public final NumberScanner numbers = new NumberScanner();

    /** The index in {@link #text} of the next byte. */
    public int at;

    /** The line that {@link #at} is on, from 1. In a stretch it counts from the stretch's start. */
    public long line = 1;

    /** Null for a stretch. */
    private final @Nullable ByteSource source;

    private final Path file;
    private final TextDecoder decoder;
    private final Progress progress;

    /** The offset in the source of the window's first byte. */
    private long offset;

    /** The index after the window's last byte. */
    private int end;

    /** From this index on the window has to slide before more is read, or the text is over. */
    private int safe;

    private long lastMalformedLine;

    /** Over all of a source that {@link ByteSource#ofText} gave. */
    public TextScanner(ByteSource source, ReadContext context) {
        this(source, StandardCharsets.UTF_8, context);
    }

    /** Over a source in an encoding that writes ASCII as ASCII, such as the header of a binary file. */
    public TextScanner(ByteSource source, Charset charset, ReadContext context) {
        this.source = source;
        this.file = context.file();
        this.decoder = new TextDecoder(charset, context.findings());
        this.progress = context.progress();
        this.text = new byte[(int) Math.min(source.size(), WINDOW_BYTES) + PADDING];
        seek(0, 1);
    }

    /**
     * Over the first {@code length} bytes of {@code text}, which are UTF-8, lie at {@code offset} in their source and
     * have {@link #PADDING} after them. A last line counts as ended.
     */
    public TextScanner(byte[] text, int length, long offset, Path file, FindingLog findings) {
        this.source = null;
        this.file = file;
        this.decoder = new TextDecoder(StandardCharsets.UTF_8, findings);
        this.progress = Progress.NONE;
        this.text = text;
        this.offset = offset;
        this.end = length;
        this.safe = length;
        Arrays.fill(text, length, length + PADDING, (byte) '\n');
    }

    /** Leaves a stretch's lines that start at or after {@code index} to another scanner. */
    void stopAt(int index) {
        safe = index;
    }

    /** The offset of the next byte in the source. */
    public final long position() {
        return offset + Math.min(at, end);
    }

    /** Goes on at an offset in the whole source, which is on that line. */
    public final void seek(long position, long itsLine) {
        offset = position;
        line = itsLine;
        at = 0;
        end = 0;
        safe = 0;
        text[0] = '\n';
    }

    public final boolean hasMore() {
        return at < safe || slide();
    }

    /** Moves to the next word, on whatever line, and gives its first byte, or {@link #END}. */
    public final int peek() {
        do {
            int i = at;
            while (i < safe) {
                int c = text[i] & 0xFF;
                if (c > ' ') {
                    at = i;
                    return c;
                }
                i++;
                if (c == '\n' || (c == '\r' && (text[i] != '\n' || i == end))) {
                    line++;
                    i = afterSpaces(text, i, safe);
                }
            }
            at = i;
        } while (slide());
        return END;
    }

    /** Moves to the next word, on whatever line; false at the end of the text. */
    public final boolean toWord() {
        return peek() != END;
    }

    /** Moves to the next word of this line, if it has one. */
    public final boolean toWordInLine() {
        for (; ; at++) {
            if (at >= safe) {
                slide();
            }
            if (!isBlank(text[at])) {
                return !isLineEnd(text[at]);
            }
        }
    }

    /** The line's next word, or an empty text. */
    public final String word() {
        toWordInLine();
        int from = at;
        skipWord();
        return decode(from, at);
    }

    /** The word that the scanner was moved to, rounded to a float or a double; NaN if it is no number. */
    public final double number(boolean asFloat) {
        int from = at;
        double value = asFloat ? nextFloat() : nextDouble();
        if (Double.isNaN(value) || (text[at] & 0xFF) > ' ') {
            skipWord();
            checkEncoding(from, at);
        }
        return value;
    }

    /** The number at {@link #at}, which ends where {@link NumberScanner} says; NaN if it is none. */
    public final float nextFloat() {
        float value = numbers.parseFloat(text, at);
        at = numbers.end();
        return value;
    }

    /** As {@link #nextFloat}. */
    public final double nextDouble() {
        double value = numbers.parseDouble(text, at);
        at = numbers.end();
        return value;
    }

    /** What is left of the line, trimmed. */
    public final String rest() {
        toWordInLine();
        int from = at;
        at = Math.min(lineEnd(from), characterStart(Math.min(end, from + WHOLE_BYTES - PADDING)));
        return decode(from, Math.max(from, at)).trim();
    }

    /** The line from the index {@code from} on, or its first {@code mostBytes} and an ellipsis. */
    public final String excerpt(int from, int mostBytes) {
        int length = lineEnd(from) - from;
        return new String(text, from, Math.min(length, mostBytes), decoder.charset())
                + (length > mostBytes ? "\u2026" : "");
    }

    /** Moves past the end of the line. */
    public final void skipLine() {
        if (at >= safe || text[at] != '\n') {
            toLineEnd();
        }
        if (at < end || source == null) {
            at += text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
            line++;
        }
    }

    private void toLineEnd() {
        for (boolean more = true; more; ) {
            if (at >= safe) {
                slide();
            }
            int from = at;
            at = lineEnd(from);
            more = at >= safe && source != null && offset + end < source.size();
            at = more ? characterStart(safe) : at;
            checkEncoding(from, at);
        }
    }

    /** The window's bytes {@code from} to {@code to} as text. */
    public final String decode(int from, int to) {
        checkEncoding(from, to);
        return new String(text, from, to - from, decoder.charset());
    }

    /** Reports the line if the window's bytes {@code from} to {@code to} break the encoding. */
    public final void checkEncoding(int from, int to) {
        // A stretch may end within the last character of a very long line.
        checkEncoding(text, from, to, to < end || safe == end, line);
    }

    /** The same for bytes that a format has collected, from a line on. */
    protected final void checkEncoding(byte[] bytes, long firstLine) {
        checkEncoding(bytes, 0, bytes.length, true, firstLine);
    }

    private void checkEncoding(byte[] bytes, int from, int to, boolean whole, long onLine) {
        int bits = 0;
        for (int i = from; i < to; i++) {
            bits |= bytes[i];
        }
        if (bits < 0 && onLine != lastMalformedLine && decoder.isMalformed(bytes, from, to, whole)) {
            lastMalformedLine = onLine;
            decoder.report(location(onLine));
        }
    }

    /** Reports the decimal commas that were read since {@code before} of them. */
    public final void reportCommas(int before, long onLine) {
        if (numbers.decimalCommas() > before) {
            String message = "Numbers are written with a decimal comma, which is read as a point. "
                    + "Most programs drop the fraction or refuse the file; convert it to mend it.";
            report("", onLine, Finding.of(FileRules.DECIMAL_COMMA, numbers.decimalCommas() - before, message));
        }
    }

    /** Adds a finding of a kind, as {@link FindingLog} folds them, at a line. */
    public final void report(String kind, long onLine, Finding finding) {
        decoder.findings().add(kind, finding.at(location(onLine)));
    }

    public final Location location(long ofLine) {
        return Location.atLine(file, ofLine);
    }

    public static boolean isLineEnd(byte c) {
        return c == '\n' || c == '\r';
    }

    /** Whether the byte parts words within a line. */
    public static boolean isBlank(byte c) {
        return (c & 0xFF) <= ' ' && !isLineEnd(c);
    }

    /** Passes spaces eight at a time, as indentation can be most of a file. It may go up to seven bytes past {@code stop}. */
    public static int afterSpaces(byte[] text, int from, int stop) {
        int i = from;
        for (int run = Long.BYTES; run == Long.BYTES && i < stop; i += run) {
            run = Long.numberOfTrailingZeros(Digits.load(text, i) ^ SPACES) >>> 3;
        }
        return i;
    }

    private void skipWord() {
        while ((text[at] & 0xFF) > ' ') {
            at++;
        }
    }

    final int lineEnd(int from) {
        int i = from;
        while (text[i] > '\r' || !isLineEnd(text[i])) {
            i++;
        }
        return i;
    }

    /** The index, or the next one that does not lie within a character of UTF-8. */
    private int characterStart(int index) {
        int i = index;
        while (i < index + 3 && (text[i] & 0xC0) == 0x80) {
            i++;
        }
        return i;
    }

    /** Starts the window at the next byte, unless it already holds the end of the text. */
    private boolean slide() {
        if (source == null || offset + end >= source.size()) {
            return false;
        }
        offset += at;
        at = 0;
        end = (int) Math.min(WINDOW_BYTES, source.size() - offset);
        try {
            source.read(offset, text, 0, end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Arrays.fill(text, end, end + PADDING, (byte) '\n');
        safe = offset + end == source.size() ? end : end - WHOLE_BYTES;
        progress.step(offset, source.size());
        return true;
    }
}
