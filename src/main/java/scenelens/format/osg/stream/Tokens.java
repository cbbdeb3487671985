package scenelens.format.osg.stream;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Digits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.work.Lazy;

/** The braces, strings and keywords of OpenSceneGraph's texts. It counts open braces. For one thread. */
public final class Tokens extends TextScanner {
    private final ByteSource source;
    private final ReadContext context;
    private final boolean old;
    private final Symbols symbols = new Symbols();
    private final Lazy<FloatRun> floatRun = new Lazy<>();
    private long depth;
    private boolean wasNumber;

    /** {@code old} is for a {@code .osg}, whose strings may have single quotes. */
    Tokens(ByteSource source, ReadContext context, boolean old) {
        super(source, context);
        this.source = source;
        this.context = context;
        this.old = old;
    }

    /** The number of open braces. */
    long depth() {
        return depth;
    }

    /** Appends plain numbers for as long as they last, on all cores, when about {@code expected} of them come next. */
    float[] manyFloats(float[] before, long expected) throws IOException {
        return floatRun.get(() -> new FloatRun(source, context)).append(before, expected, this);
    }

    /** Whether the next token looks like a number. */
    boolean atDigits() {
        int c = peek();
        return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.';
    }

    boolean atString() {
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
            bytes();
            return "";
        }
        int from = at;
        at = wordEnd();
        checkEncoding(from, at);
        return symbols.get(text, from, at);
    }

    /** Passes the next token if it is this word. */
    public boolean take(String word) {
        if (peek() != word.charAt(0)) {
            return false;
        }
        for (int i = 1; i < word.length(); i++) {
            if (text[at + i] != word.charAt(i)) {
                return false;
            }
        }
        if (!endsWord(text[at + word.length()])) {
            return false;
        }
        at += word.length();
        return true;
    }

    /** The next token, which must be a string or a word, as text. */
    String string() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** The same, as bytes. */
    byte[] bytes() throws IOException {
        boolean quoted = atString();
        long first = line;
        int from = at;
        byte[] bytes;
        if (quoted) {
            bytes = quoted();
        } else {
            at = wordEnd();
            bytes = Arrays.copyOfRange(text, from, at);
        }
        checkEncoding(bytes, first);
        return bytes;
    }

    /** The word that {@link #peek} found, as a number. If {@link #wasNumber} then denies it, the word is still next. */
    double real(boolean wide) {
        int commas = numbers.decimalCommas();
        int failures = numbers.failures();
        double value = wide ? numbers.parseDouble(text, at) : numbers.parseFloat(text, at);
        wasNumber = failures == numbers.failures() && (text[numbers.end()] & 0xFF) <= ' ';
        if (wasNumber) {
            at = numbers.end();
            reportCommas(commas, line);
            return value;
        }
        int stop = wordEnd();
        byte after = text[stop];
        if (after == '{' || after == '}') {
            text[stop] = ' ';
            value = real(wide);
            text[stop] = after;
            return value;
        }
        return Double.NaN;
    }

    /** The same for an integer of 32 bits, signed or not. */
    int integer() {
        long word = Digits.load(text, at);
        int count = Digits.count(word);
        if (count > 0 && (text[at + count] & 0xFF) <= ' ') {
            wasNumber = true;
            at += count;
            return Digits.value(word, count);
        }
        int stop = wordEnd();
        Integer value = Constants.whole(new String(text, at, stop - at, StandardCharsets.ISO_8859_1));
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
        while (!endsWord(text[i])) {
            i++;
        }
        return i;
    }

    /** A backslash escapes the quote and itself, and is otherwise kept, as in a Windows path. */
    private byte[] quoted() throws Malformed {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        long first = line;
        byte quote = text[at++];
        while (hasMore()) {
            byte c = text[at++];
            if (c == quote) {
                return content.toByteArray();
            } else if (c == '\\' && (text[at] == quote || text[at] == '\\')) {
                content.write(text[at++]);
            } else if (c != '\r' || text[at] != '\n') {
                line += c == '\n' || c == '\r' ? 1 : 0;
                content.write(c);
            }
        }
        throw new Malformed(location(first), "a string has no closing quote");
    }
}
