package scenelens.format.osg.stream;

import java.io.IOException;
import scenelens.format.io.ByteSource;
import scenelens.format.io.NumberScanner;
import scenelens.format.io.TextScanner;

/**
 * The numbers that start in one stretch of a text, so that a long array can be read on all cores. A chunk stops at the
 * first word that is no plain number, and leaves that to {@link Tokens}. It is filled again and again.
 */
final class FloatChunk {
    static final int BYTES = 128 << 10;

    /** A number that starts in a chunk may reach this far beyond it. */
    static final int OVERHANG = 64;

    /** The byte before the chunk tells whether a word starts with it. */
    private static final int STOP = 1 + BYTES;

    private static final int BATCH = 256;

    final float[] values = new float[BYTES / 2 + 1];
    int size;
    /** The line ends in the whole stretch, if it is {@link #whole}. */
    int lines;

    int linesBeforeEnd;
    boolean whole;

    private final byte[] text = new byte[STOP + OVERHANG + 2 * Long.BYTES];
    private long start;
    private int at;
    private int end;

    /** {@code first} is for a chunk at whose start a number is known to start. */
    void read(ByteSource source, long from, boolean first) throws IOException {
        start = from;
        source.read(start - 1, text, 0, STOP + OVERHANG);
        at = 1;
        while (!first && at < STOP && (text[at - 1] & 0xFF) > ' ' && (text[at] & 0xFF) > ' ') {
            at++;
        }
        size = 0;
        lines = 0;
        // Made here, and the loop counts in locals, since the chunks of a wave may share a cache line.
        NumberScanner numbers = new NumberScanner();
        whole = true;
        while (whole && at < STOP) {
            whole = batch(numbers);
        }
    }

    /** The offset after the last number. */
    long end() {
        return start - 1 + end;
    }

    /** Reads some numbers: the JVM compiles a short loop that is called often sooner than one long loop. */
    private boolean batch(NumberScanner numbers) {
        int i = at;
        int count = size;
        int line = lines;
        int lastEnd = end;
        int lastLine = linesBeforeEnd;
        boolean plain = true;
        for (int limit = count + BATCH; i < STOP && count < limit; ) {
            int c = text[i] & 0xFF;
            if (c > ' ') {
                float value = numbers.parseFloat(text, i);
                i = numbers.end();
                if (numbers.failures() + numbers.decimalCommas() > 0
                        || i == STOP + OVERHANG
                        || (text[i] & 0xFF) > ' ') {
                    plain = false;
                    break;
                }
                values[count++] = value;
                lastEnd = i;
                lastLine = line;
            } else if (c == '\n' || (c == '\r' && text[i + 1] != '\n')) {
                line++;
                i = TextScanner.afterSpaces(text, i + 1, STOP);
            } else {
                i++;
            }
        }
        at = i;
        size = count;
        lines = line;
        end = lastEnd;
        linesBeforeEnd = lastLine;
        return plain;
    }
}
