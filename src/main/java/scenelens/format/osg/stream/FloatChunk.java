package scenelens.format.osg.stream;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import scenelens.format.io.ByteSource;
import scenelens.format.io.NumberScanner;
import scenelens.format.io.TextScanner;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * The numbers that start in one stretch of a text, so that a long array can be read on all cores. A chunk stops at the
 * first word that is no plain number, and leaves that to {@link Tokens}.
 *
 * @param end the offset after the last number
 * @param lines the line ends before {@code end}
 * @param allLines those in the whole stretch, if it is {@code whole}
 */
record FloatChunk(float[] values, long end, int lines, int allLines, boolean whole) {
    static final int BYTES = 128 << 10;

    /** A number that starts in a chunk may reach this far beyond it. */
    private static final int OVERHANG = 64;

    /** A generous width of one number with its indentation. It bounds the work that is planned, not what is read. */
    private static final int WIDEST = 64;

    private static final FloatChunk NOT_READ = new FloatChunk(new float[0], 0, 0, 0, false);

    /** The chunks from a number's start on, up to the first one that is not whole. */
    static List<FloatChunk> readFrom(ByteSource source, long start, long expected, Progress progress) {
        int count = (int) (Math.min(source.size() - start - OVERHANG, expected * WIDEST) / BYTES);
        AtomicInteger last = new AtomicInteger(count - 1);
        Queue<Scratch> spare = new ConcurrentLinkedQueue<>();
        List<FloatChunk> chunks = Parallel.map(count, new Unreported(progress), i -> {
            if (i > last.get()) {
                return NOT_READ;
            }
            Scratch scratch = Objects.requireNonNullElseGet(spare.poll(), Scratch::new);
            FloatChunk chunk = scratch.read(source, start + (long) i * BYTES, i == 0);
            spare.add(scratch);
            if (!chunk.whole()) {
                last.accumulateAndGet(i, Math::min);
            }
            return chunk;
        });
        return chunks.subList(0, last.get() + 1);
    }

    /** One thread's buffers and its place in them. The byte before the chunk tells whether a word starts with it. */
    private static final class Scratch {
        private static final int STOP = 1 + BYTES;
        private static final int BATCH = 256;

        private final byte[] text = new byte[STOP + OVERHANG + 2 * Long.BYTES];
        private final float[] values = new float[BYTES / 2 + 1];
        private final NumberScanner numbers = new NumberScanner();
        private int at;
        private int size;
        private int lines;
        private int end;
        private int linesBeforeEnd;

        FloatChunk read(ByteSource source, long start, boolean first) {
            try {
                source.read(start - 1, text, 0, STOP + OVERHANG);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            at = 1;
            while (!first && at < STOP && (text[at - 1] & 0xFF) > ' ' && (text[at] & 0xFF) > ' ') {
                at++;
            }
            size = 0;
            lines = 0;
            boolean plain = true;
            while (plain && at < STOP) {
                plain = batch();
            }
            return new FloatChunk(Arrays.copyOf(values, size), start - 1 + end, linesBeforeEnd, lines, plain);
        }

        /** Reads some numbers: the JVM compiles a short loop that is called often sooner than one long loop. */
        private boolean batch() {
            int oddities = numbers.failures() + numbers.decimalCommas();
            int i = at;
            for (int limit = size + BATCH; i < STOP && size < limit; ) {
                int c = text[i] & 0xFF;
                if (c > ' ') {
                    float value = numbers.parseFloat(text, i);
                    i = numbers.end();
                    if (oddities != numbers.failures() + numbers.decimalCommas()
                            || i == STOP + OVERHANG
                            || (text[i] & 0xFF) > ' ') {
                        return false;
                    }
                    values[size++] = value;
                    end = i;
                    linesBeforeEnd = lines;
                } else if (c == '\n' || (c == '\r' && text[i + 1] != '\n')) {
                    lines++;
                    i = TextScanner.afterSpaces(text, i + 1, STOP);
                } else {
                    i++;
                }
            }
            at = i;
            return true;
        }
    }
}
