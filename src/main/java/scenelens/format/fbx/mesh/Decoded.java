package scenelens.format.fbx.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.Numbers;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Reads several records' arrays at once, the longest first, since inflating one takes a single core. */
final class Decoded {
    /** Fewer numbers than this are not worth a second thread. */
    private static final int LEAST_SHARED = 50_000;

    private final Map<FbxRecord, float[]> floats = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<FbxRecord, int[]> ints = Collections.synchronizedMap(new IdentityHashMap<>());
    private final List<Task> tasks = new ArrayList<>();

    private record Task(int size, IORunnable read) {}

    void wantFloats(FbxRecord record) {
        Numbers numbers = record.numbers();
        tasks.add(new Task(numbers.size(), () -> floats.put(record, numbers.floats())));
    }

    void wantInts(FbxRecord record) {
        Numbers numbers = record.numbers();
        tasks.add(new Task(numbers.size(), () -> ints.put(record, numbers.ints())));
    }

    void run(Progress progress) {
        tasks.sort(Comparator.comparingInt(task -> -task.size));
        int grain = tasks.get(0).size < LEAST_SHARED ? tasks.size() : 1;
        Parallel.ranges(tasks.size(), grain, progress, (from, to) -> tasks.subList(from, to)
                .forEach(task -> Uncheck.run(task.read)));
    }

    float[] floats(FbxRecord record) {
        return Objects.requireNonNull(floats.get(record));
    }

    int[] ints(FbxRecord record) {
        return Objects.requireNonNull(ints.get(record));
    }
}
