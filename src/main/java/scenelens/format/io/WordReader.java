package scenelens.format.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import scenelens.work.Progress;

/** Reads a text from start to end, word by word, with any line ends and in constant memory. For one thread. */
public final class WordReader {
    /** A longer word or line rest is cut. */
    private static final int LONGEST = 4096;

    private static final int BUFFER_BYTES = 1 << 17;

    private final ByteSource source;
    private final Progress progress;
    private final NumberScanner numbers = new NumberScanner();
    private final byte[] buffer = new byte[BUFFER_BYTES + 2];
    private long offset;
    private int at;
    private int end;
    private long line = 1;

    public WordReader(ByteSource source, Progress progress) {
        this.source = source;
        this.progress = progress;
    }

    /** From 1. */
    public long line() {
        return line;
    }

    /** The offset of the next byte. */
    public long position() {
        return offset + at;
    }

    /** Counts the words that were no numbers, and the decimal commas. */
    public NumberScanner numbers() {
        return numbers;
    }

    /** Moves to the next word, on whatever line; false at the end of the text. */
    public boolean toWord() throws IOException {
        while (!toWordInLine()) {
            if (at >= end) {
                return false;
            }
            skipLine();
        }
        return true;
    }

    /** Moves to the next word of this line, if it has one. */
    public boolean toWordInLine() throws IOException {
        for (fill(); !atLineEnd(); at++, fill()) {
            if ((buffer[at] & 0xFF) > ' ') {
                return true;
            }
        }
        return false;
    }

    /** The line's next word, or an empty text. */
    public String word() throws IOException {
        toWordInLine();
        int from = at;
        skipWord();
        return new String(buffer, from, at - from, StandardCharsets.UTF_8);
    }

    /** The word that the reader was moved to, rounded to a float or a double; NaN if it is no number. */
    public double number(boolean asFloat) {
        double value = asFloat ? numbers.parseFloat(buffer, at) : numbers.parseDouble(buffer, at);
        skipWord();
        return value;
    }

    /** What is left of the line, trimmed. */
    public String rest() throws IOException {
        toWordInLine();
        int from = at;
        while (!atLineEnd() && at - from < LONGEST) {
            at++;
        }
        return new String(buffer, from, at - from, StandardCharsets.UTF_8).trim();
    }

    /** Moves past the end of the line. */
    public void skipLine() throws IOException {
        for (fill(); !atLineEnd(); fill()) {
            at++;
        }
        if (at < end) {
            at += buffer[at] == '\r' && at + 1 < end && buffer[at + 1] == '\n' ? 2 : 1;
            line++;
        }
    }

    private void skipWord() {
        while ((buffer[at] & 0xFF) > ' ') {
            at++;
        }
    }

    private boolean atLineEnd() {
        return buffer[at] == '\n' || buffer[at] == '\r';
    }

    /** Keeps {@link #LONGEST} bytes ahead in the buffer, and a line end after them. */
    private void fill() throws IOException {
        if (end - at > LONGEST || (offset + end == source.size() && buffer[end] == '\n')) {
            return;
        }
        offset += at;
        at = 0;
        end = (int) Math.min(BUFFER_BYTES, source.size() - offset);
        source.read(offset, buffer, 0, end);
        buffer[end] = '\n';
        progress.step(offset, source.size());
    }
}
