package scenelens.format.hair;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.NumberWriter;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Writes one vertex per line and a blank line between strands. Numbers are formatted in parallel. */
public final class TextHairWriter {
    private static final int ROWS_PER_TASK = 1 << 13;
    private static final int TASKS_PER_ROUND = 32;

    private TextHairWriter() {}

    /** Mitsuba 0.x text hair. Leaves the stream open. */
    static void writeHair(Hair hair, OutputStream out, Progress progress) throws IOException {
        write(hair, null, out, progress);
        // The loader first reads the length of "BINARY_HAIR", which a lone "0 0 0" would not fill.
        if (hair.points().rows() == 1) {
            out.write("\n".repeat(BinaryHair.MAGIC.length()).getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Mitsuba 3 curves. Leaves the stream open. */
    public static void writeCurves(Groom groom, OutputStream out, Progress progress) throws IOException {
        write(groom.hair(), groom::radius, out, progress);
    }

    private static void write(Hair hair, @Nullable IntToDoubleFunction radius, OutputStream out, Progress progress)
            throws IOException {
        int tasks = (hair.points().rows() + ROWS_PER_TASK - 1) / ROWS_PER_TASK;
        for (int done = 0; done < tasks; done += TASKS_PER_ROUND) {
            int first = done;
            int count = Math.min(TASKS_PER_ROUND, tasks - done);
            Progress round = progress.part((double) done / tasks, (double) (done + count) / tasks);
            for (ByteArrayOutputStream text :
                    Parallel.map(count, round, task -> format(hair, radius, (first + task) * ROWS_PER_TASK))) {
                text.writeTo(out);
            }
        }
    }

    private static ByteArrayOutputStream format(Hair hair, @Nullable IntToDoubleFunction radius, int from) {
        DataArray points = hair.points();
        int to = Math.min(points.rows(), from + ROWS_PER_TASK);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(48 * (to - from));
        try (NumberWriter text = new NumberWriter(bytes)) {
            int strand = hair.strandAt(from);
            for (int row = from; row < to; row++) {
                text.number(points, row, 0)
                        .ascii(' ')
                        .number(points, row, 1)
                        .ascii(' ')
                        .number(points, row, 2);
                if (radius != null) {
                    text.ascii(' ').number((float) radius.applyAsDouble(row));
                }
                text.ascii('\n');
                if (row + 1 == hair.starts()[strand + 1] && ++strand < hair.strandCount()) {
                    text.ascii('\n');
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }
}
