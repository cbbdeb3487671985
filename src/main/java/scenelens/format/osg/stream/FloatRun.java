package scenelens.format.osg.stream;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.work.Parallel;
import scenelens.work.Unreported;

/** Reads long runs of plain numbers on all cores, a wave of chunks at a time, with the same buffers for each array. */
final class FloatRun {
    private static final int WAVE = 24;
    /** A generous width of one number with its indentation. It bounds the work that is planned, not what is read. */
    private static final int WIDEST = 64;
    /** A file's count is trusted up to this many times the values that bear it out. */
    private static final int TRUST = 16;

    private final ByteSource source;
    private final ReadContext context;
    private final List<FloatChunk> wave =
            Stream.generate(FloatChunk::new).limit(WAVE).toList();

    FloatRun(ByteSource source, ReadContext context) {
        this.source = source;
        this.context = context;
    }

    /** {@code before} and the numbers at the cursor, of which there are about {@code expected} in all. Moves past them. */
    float[] append(float[] before, long expected, TextScanner cursor) throws FileException {
        long start = cursor.position();
        long chunks = Math.min(source.size() - start - FloatChunk.OVERHANG, expected * WIDEST) / FloatChunk.BYTES;
        float[] values = before;
        int size = before.length;
        long line = cursor.line;
        boolean more = true;
        for (long done = 0; more && done < chunks; done += WAVE) {
            List<FloatChunk> read =
                    readWave(start + done * FloatChunk.BYTES, (int) Math.min(WAVE, chunks - done), done == 0);
            long total = size + read.stream().mapToLong(chunk -> chunk.size).sum();
            Limits.check(
                    "the number of values in an array", total, context.limits().arrayEntries());
            more = read.get(read.size() - 1).whole;
            if (total > values.length) {
                long room = !more ? total : total <= expected ? Math.min(expected, TRUST * total) : 2 * total;
                values = Arrays.copyOf(
                        values, (int) Math.min(room, context.limits().arrayEntries()));
            }
            for (FloatChunk chunk : read) {
                if (chunk.size > 0) {
                    System.arraycopy(chunk.values, 0, values, size, chunk.size);
                    size += chunk.size;
                    cursor.seek(chunk.end(), line + chunk.linesBeforeEnd);
                }
                line += chunk.lines;
            }
        }
        return size == values.length ? values : Arrays.copyOf(values, size);
    }

    /** Up to the first chunk that is not whole. */
    private List<FloatChunk> readWave(long start, int count, boolean first) {
        AtomicInteger last = new AtomicInteger(count - 1);
        Parallel.each(count, new Unreported(context.progress()), i -> {
            if (i <= last.get()) {
                Uncheck.run(() -> wave.get(i).read(source, start + (long) i * FloatChunk.BYTES, first && i == 0));
                if (!wave.get(i).whole) {
                    last.accumulateAndGet(i, Math::min);
                }
            }
        });
        return wave.subList(0, last.get() + 1);
    }
}
