package scenelens.format.osg.stream;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Digits;
import scenelens.format.io.Limits;
import scenelens.format.io.NumberScanner;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;

/**
 * The words, strings, numbers and braces of a text, straight from its bytes. It counts lines and open braces, and
 * takes constant memory but for strings. For one thread.
 */
public final class Tokens {
    static final int END = -1;

    /** This many bytes after a token's start are in the buffer; a longer word may be cut in two. */
    private static final int AHEAD = 4096;

    private static final int BUFFER_BYTES = 256 << 10;

    /** Eight spaces, as {@link Digits#load} gives them. */
    private static final long SPACES = 0x1010101010101010L;

    private final ByteSource source;
    private final ReadContext context;
    private final boolean old;
    private final NumberScanner numbers = new NumberScanner();
    private final Symbols symbols = new Symbols();
    private final byte[] buffer;
    private long offset;
    private int at;

    /** From here on the buffer has to be refilled before a token is read. */
    private int safe;

    private long line = 1;
    private long depth;
    private long lastNotUtf8;
    private boolean wasNumber;

    /** {@code old} is for a {@code .osg}, whose strings may have single quotes. */
    Tokens(ByteSource source, ReadContext context, boolean old) {
        this.source = source;
        this.context = context;
        this.old = old;
        this.buffer = new byte[(int) Math.min(source.size(), BUFFER_BYTES) + 2 * Long.BYTES];
    }

    /** The line that reading has reached; after {@link #peek}, the next token's. */
    long line() {
        return line;
    }

    /** The number of open braces. */
    long depth() {
        return depth;
    }

    public int decimalCommas() {
        return numbers.decimalCommas();
    }

    /** The next token's first byte, or {@link #END}. */
    int peek() throws IOException {
        do {
            int i = at;
            while (i < safe) {
                int c = buffer[i] & 0xFF;
                if (c > ' ') {
                    at = i;
                    return c;
                }
                i++;
                if (c == '\n' || (c == '\r' && buffer[i] != '\n')) {
                    line++;
                    i = afterSpaces(buffer, i, safe);
                }
            }
            at = i;
        } while (refill());
        return END;
    }

    /** Passes spaces eight at a time, as indentation is most of a file. It may go up to seven bytes past {@code stop}. */
    static int afterSpaces(byte[] text, int from, int stop) {
        int i = from;
        for (int run = Long.BYTES; run == Long.BYTES && i < stop; i += run) {
            run = Long.numberOfTrailingZeros(Digits.load(text, i) ^ SPACES) >>> 3;
        }
        return i;
    }

    /** Appends plain numbers for as long as they last, on all cores, when about {@code expected} of them come next. */
    float[] manyFloats(float[] before, long expected) throws IOException {
        List<FloatChunk> chunks = FloatChunk.readFrom(source, offset + at, expected, context.progress());
        long total = before.length
                + chunks.stream().mapToLong(chunk -> chunk.values().length).sum();
        Limits.check("the number of values in an array", total, context.limits().arrayEntries());
        float[] values = Arrays.copyOf(before, (int) total);
        int size = before.length;
        long chunkLine = line;
        for (FloatChunk chunk : chunks) {
            if (chunk.values().length > 0) {
                System.arraycopy(chunk.values(), 0, values, size, chunk.values().length);
                size += chunk.values().length;
                line = chunkLine + chunk.lines();
                offset = chunk.end();
                at = 0;
                safe = 0;
            }
            chunkLine += chunk.allLines();
        }
        return values;
    }

    /** Whether the next token looks like a number. */
    boolean atDigits() throws IOException {
        int c = peek();
        return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.';
    }

    boolean atString() throws IOException {
        int c = peek();
        return c == '"' || (old && c == '\'');
    }

    /** The next token. Braces are words too; a string is passed over and gives an empty text, as the end does. */
    String next() throws IOException {
        int c = peek();
        if (c == '{' || c == '}') {
            at++;
            depth += c == '{' ? 1 : -1;
            return c == '{' ? "{" : "}";
        } else if (c == END) {
            return "";
        } else if (atString()) {
            quoted(OutputStream.nullOutputStream());
            return "";
        }
        int from = at;
        at = wordEnd();
        return symbols.get(buffer, from, at);
    }

    /** Passes the next token if it is this word. */
    public boolean take(String word) throws IOException {
        if (peek() != word.charAt(0)) {
            return false;
        }
        for (int i = 1; i < word.length(); i++) {
            if (buffer[at + i] != word.charAt(i)) {
                return false;
            }
        }
        if (!endsWord(buffer[at + word.length()])) {
            return false;
        }
        at += word.length();
        return true;
    }

    /** The next token, which must be a string or a word, as text. */
    String string() throws IOException {
        long first = line;
        byte[] bytes = bytes();
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') >= 0
                && first != lastNotUtf8
                && !Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8))) {
            lastNotUtf8 = first;
            context.findings()
                    .add(Finding.of(
                                    FileRules.NOT_UTF8,
                                    1,
                                    "A name is not UTF-8, so it may look wrong. Give the file's encoding with --encoding.")
                            .at(Location.atLine(context.file(), first)));
        }
        return text;
    }

    /** The same, as bytes. */
    byte[] bytes() throws IOException {
        if (atString()) {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            quoted(content);
            return content.toByteArray();
        }
        int from = at;
        at = wordEnd();
        return Arrays.copyOfRange(buffer, from, at);
    }

    /** The word that {@link #peek} found, as a number. If {@link #wasNumber} then denies it, the word is still next. */
    double number(boolean wide) {
        int failures = numbers.failures();
        double value = wide ? numbers.parseDouble(buffer, at) : numbers.parseFloat(buffer, at);
        wasNumber = failures == numbers.failures() && (buffer[numbers.end()] & 0xFF) <= ' ';
        if (wasNumber) {
            at = numbers.end();
            return value;
        }
        int stop = wordEnd();
        byte after = buffer[stop];
        if (after == '{' || after == '}') {
            buffer[stop] = ' ';
            value = number(wide);
            buffer[stop] = after;
            return value;
        }
        return Double.NaN;
    }

    /** The same for an integer of 32 bits, signed or not. */
    int integer() {
        long word = Digits.load(buffer, at);
        int count = Digits.count(word);
        if (count > 0 && (buffer[at + count] & 0xFF) <= ' ') {
            wasNumber = true;
            at += count;
            return Digits.value(word, count);
        }
        int stop = wordEnd();
        Integer value = Constants.whole(new String(buffer, at, stop - at, StandardCharsets.ISO_8859_1));
        wasNumber = value != null;
        at = wasNumber ? stop : at;
        return value == null ? 0 : value;
    }

    boolean wasNumber() {
        return wasNumber;
    }

    private static boolean endsWord(byte c) {
        return (c & 0xFF) <= ' ' || c == '{' || c == '}';
    }

    private int wordEnd() {
        int i = at;
        while (!endsWord(buffer[i])) {
            i++;
        }
        return i;
    }

    /** A backslash escapes the quote and itself, and is otherwise kept, as in a Windows path. */
    private void quoted(OutputStream content) throws IOException {
        long first = line;
        byte quote = buffer[at++];
        while (at < safe || refill()) {
            byte c = buffer[at++];
            if (c == quote) {
                return;
            } else if (c == '\\' && (buffer[at] == quote || buffer[at] == '\\')) {
                content.write(buffer[at++]);
            } else if (c != '\r' || buffer[at] != '\n') {
                line += c == '\n' || c == '\r' ? 1 : 0;
                content.write(c);
            }
        }
        throw new Malformed(Location.atLine(context.file(), first), "a string has no closing quote");
    }

    private boolean refill() throws IOException {
        if (offset + at >= source.size()) {
            return false;
        }
        offset += at;
        at = 0;
        int end = (int) Math.min(BUFFER_BYTES, source.size() - offset);
        source.read(offset, buffer, 0, end);
        buffer[end] = 0;
        safe = offset + end == source.size() ? end : end - AHEAD;
        context.progress().step(offset, source.size());
        return true;
    }
}
