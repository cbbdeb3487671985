package scenelens.format.obj;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FindingLog;
import scenelens.format.io.TextScanner;

/**
 * The statements of OBJ and MTL text, with their continued lines and comments. Names match by their bytes, so words
 * come with one character for each byte, and {@link #readable} makes them fit to show.
 */
final class Statements extends TextScanner {
    Statements(byte[] text, int length, long offset, Path file, FindingLog findings) {
        super(text, length, offset, file, findings);
    }

    /** Over a copy of the bytes {@code from} to {@code to}. */
    static Statements of(ByteSource source, long from, long to, Path file, FindingLog findings) throws IOException {
        int length = Math.toIntExact(to - from);
        byte[] text = new byte[length + PADDING];
        source.read(from, text, 0, length);
        return new Statements(text, length, from, file, findings);
    }

    /** Moves to the statement's next word, if it has one. */
    boolean toTerm() {
        if (text[at] == ' ') {
            at++;
        }
        byte c = text[at];
        return c != '\n' && ((c > '#' && c != '\\') || skipBlanks());
    }

    private boolean skipBlanks() {
        while (toWordInLine() && text[at] == '\\' && continues(at)) {
            skipLine();
        }
        return !isLineEnd(text[at]) && text[at] != '#';
    }

    /** Whether the byte at {@code index} ends the word before it. */
    boolean endsTerm(int index) {
        byte c = text[index];
        return (c & 0xFF) <= ' ' || c == '#' || (c == '\\' && continues(index));
    }

    /** The word at the cursor, as its bytes. */
    String term() {
        int from = at;
        while (!endsTerm(at)) {
            at++;
        }
        return bytes(from, at);
    }

    /**
     * The rest of the statement, as its bytes. 3ds Max names materials like {@code Material #25}, so here a comment
     * starts only at a {@code #} that stands alone.
     */
    String remainder() {
        StringBuilder rest = new StringBuilder(0);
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
        String last = bytes(from, at).trim();
        return rest.isEmpty() ? last : rest.append(last).toString().trim();
    }

    /** Text for people from the bytes that {@link #term} and {@link #remainder} give. */
    static String readable(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    private boolean continues(int backslash) {
        int next = backslash + 1;
        while (isBlank(text[next])) {
            next++;
        }
        return isLineEnd(text[next]);
    }

    private String bytes(int from, int to) {
        checkEncoding(from, to);
        return new String(text, from, to - from, StandardCharsets.ISO_8859_1);
    }
}
