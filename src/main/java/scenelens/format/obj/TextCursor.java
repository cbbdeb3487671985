package scenelens.format.obj;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import scenelens.format.io.FindingLog;
import scenelens.format.io.NumberScanner;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;

/** Walks the statements of OBJ and MTL text: any line ends, continued lines and comments. */
final class TextCursor {
    /** Bytes that a buffer needs after its text, for a last line end and for reading ahead. */
    static final int PADDING = 16;

    final byte[] text;
    final NumberScanner numbers = new NumberScanner();
    int at;
    /** The line that the cursor is on, from 1. */
    int line = 1;

    private final int end;
    private final Path file;
    private final FindingLog findings;
    private int lastNotUtf8;

    TextCursor(byte[] text, int end, Path file, FindingLog findings) {
        this.text = text;
        this.end = end;
        this.file = file;
        this.findings = findings;
        Arrays.fill(text, end, end + PADDING, (byte) '\n');
    }

    boolean hasMore() {
        return at < end;
    }

    /** Moves to the statement's next word, if it has one. */
    boolean toWord() {
        if (text[at] == ' ') {
            at++;
        }
        byte c = text[at];
        return c != '\n' && ((c > '#' && c != '\\') || skipBlanks());
    }

    private boolean skipBlanks() {
        while (true) {
            byte c = text[at];
            if (isLineEnd(c) || c == '#') {
                return false;
            } else if (c == '\\' && continues(at)) {
                skipLine();
            } else if (isBlank(c)) {
                at++;
            } else {
                return true;
            }
        }
    }

    /** Whether the byte at {@code index} ends the word before it. */
    boolean endsWord(int index) {
        byte c = text[index];
        return (c & 0xFF) <= ' ' || c == '#' || (c == '\\' && continues(index));
    }

    /** The word at the cursor, as its bytes; {@link #decode} makes it fit to show. */
    String word() {
        int from = at;
        while (!endsWord(at)) {
            at++;
        }
        return bytes(from, at);
    }

    float nextFloat() {
        float value = numbers.parseFloat(text, at);
        at = numbers.end();
        return value;
    }

    /**
     * The rest of the statement, as its bytes. 3ds Max names materials like {@code Material #25}, so here a comment
     * starts only at a {@code #} that stands alone.
     */
    String rest() {
        StringBuilder rest = new StringBuilder();
        int from = at;
        while (!isLineEnd(text[at]) && !(text[at] == '#' && isBlank(text[at - 1]) && (text[at + 1] & 0xFF) <= ' ')) {
            if (text[at] == '\\' && continues(at)) {
                rest.append(bytes(from, at).trim()).append(' ');
                skipLine();
                from = at;
            } else {
                at++;
            }
        }
        return rest.append(bytes(from, at).trim()).toString().trim();
    }

    /** Moves past the end of the line. */
    void skipLine() {
        if (text[at] != '\n') {
            int from = at;
            while (!isLineEnd(text[at])) {
                at++;
            }
            checkUtf8(from, at);
            if (text[at] == '\r' && text[at + 1] == '\n') {
                at++;
            }
        }
        at++;
        line++;
    }

    void report(String kind, Rule rule, long count, int atLine, String message) {
        report(kind, atLine, Finding.of(rule, count, message));
    }

    void report(String kind, int atLine, Finding finding) {
        findings.add(kind, finding.at(Location.atLine(file, atLine)));
    }

    /** Reports the decimal commas that were read since {@code before} of them. */
    void reportCommas(int before, int atLine) {
        if (numbers.decimalCommas() > before) {
            findings.add(NumberScanner.decimalCommaFinding(numbers.decimalCommas() - before)
                    .at(Location.atLine(file, atLine)));
        }
    }

    /** Text for people from the bytes that {@link #word} and {@link #rest} give. */
    static String decode(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    static boolean isLineEnd(byte c) {
        return c == '\n' || c == '\r';
    }

    static boolean isBlank(byte c) {
        return (c & 0xFF) <= ' ' && !isLineEnd(c);
    }

    private boolean continues(int backslash) {
        int next = backslash + 1;
        while (isBlank(text[next])) {
            next++;
        }
        return isLineEnd(text[next]);
    }

    private String bytes(int from, int to) {
        checkUtf8(from, to);
        return new String(text, from, to - from, StandardCharsets.ISO_8859_1);
    }

    private void checkUtf8(int from, int to) {
        int bits = 0;
        for (int i = from; i < to; i++) {
            bits |= text[i];
        }
        if (bits < 0
                && line != lastNotUtf8
                && StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(text, from, to - from), CharBuffer.allocate(to - from), true)
                        .isError()) {
            lastNotUtf8 = line;
            report(
                    "",
                    FileRules.NOT_UTF8,
                    1,
                    line,
                    "The text is not UTF-8, so names may look wrong. Give its encoding, as in --encoding windows-1252.");
        }
    }
}
