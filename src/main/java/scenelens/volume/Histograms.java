package scenelens.volume;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import scenelens.scene.grid.GridValues;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** The histograms of fields, each worked out once and kept while its values are in use. Safe on any thread. */
public final class Histograms {
    /** By the first grid's values, and then by whether others are joined to it. */
    private static final Map<GridValues, Map<Boolean, Lazy<Histogram>>> KNOWN =
            Collections.synchronizedMap(new WeakHashMap<>());

    private Histograms() {}

    public static Histogram of(GridField field, Progress progress) {
        return KNOWN.computeIfAbsent(field.first().values(), unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(field.isJoined(), unused -> new Lazy<>())
                .get(() -> Histogram.of(field, progress));
    }
}
