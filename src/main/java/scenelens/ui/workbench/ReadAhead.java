package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import scenelens.work.Progress;

/** The frames of a sequence that are read already, within a memory budget. Safe on any thread. */
final class ReadAhead {
    /** A reading holds its arrays, its origin and what the view derives; grids and geometry unpack from their files. */
    private static final int MEMORY_PER_FILE_BYTE = 12;

    private static final int MEMORY_PER_NUMBER = 24;

    private final long budgetBytes;
    private final Map<Path, Reading.Done> kept = new ConcurrentHashMap<>();
    private volatile List<Path> coming = List.of();

    @FunctionalInterface
    interface Reader {
        Reading read(Path file, Progress progress);
    }

    ReadAhead(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** Names the frames in the order in which they will be shown. */
    void expect(List<Path> files) {
        coming = List.copyOf(files);
        kept.keySet().retainAll(new HashSet<>(files));
    }

    /** The kept reading of a file that has not changed since, or else a fresh one. */
    Reading take(Path file, Reader reader, Progress progress) {
        Reading.Done known = kept.remove(file);
        Reading reading =
                known != null && known.disk().equals(known.disk().refreshed()) ? known : reader.read(file, progress);
        keep(file, reading);
        return reading;
    }

    /** Reads the coming frames until the budget is spent or one cannot be read, and lets go of those beyond the budget. */
    void fill(Reader reader, Progress progress) {
        for (Path next = trim(); next != null; next = trim()) {
            progress.checkCancelled();
            if (!keep(next, reader.read(next, progress.part(0, 0)))) {
                return;
            }
        }
    }

    private boolean keep(Path file, Reading reading) {
        if (reading instanceof Reading.Done done && coming.contains(file)) {
            kept.put(file, done);
            return true;
        }
        return false;
    }

    /** Returns the first frame that is not read and would fit, if it is as large as the one before it. */
    private @Nullable Path trim() {
        Path missing = null;
        long total = 0;
        long last = 0;
        for (Path file : coming) {
            Reading.Done known = kept.get(file);
            // Sized as the frame before it, also once read, or it would be read and dropped for ever.
            boolean fits = total + last <= budgetBytes;
            last = known == null ? last : estimate(known);
            total += last;
            if (!fits) {
                kept.remove(file);
            } else if (known == null && missing == null) {
                missing = file;
            }
        }
        return missing;
    }

    static long estimate(Reading.Done reading) {
        DiskState.Stamp stamp = reading.disk().stamps().get(reading.asset().file());
        long numbers = reading.asset().arrays().stream()
                .mapToLong(array -> (long) array.rows() * array.components())
                .sum();
        return Math.max(stamp == null ? 0 : MEMORY_PER_FILE_BYTE * stamp.bytes(), MEMORY_PER_NUMBER * numbers);
    }
}
