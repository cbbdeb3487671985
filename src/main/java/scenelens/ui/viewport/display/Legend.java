package scenelens.ui.viewport.display;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Says what the colours of a {@link Shading} stand for. Filled while the picture is built, and only read after that. */
public final class Legend {
    private static final int MAX_ENTRIES = 10;

    private final Map<Integer, Entry> entries = new TreeMap<>();
    private boolean cutShort;

    /** A colour and its meaning. */
    public record Entry(int argb, String text) {}

    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Whether the picture has more colours than are listed. */
    public boolean isCutShort() {
        return cutShort;
    }

    /** Lists a colour, in the order of the ids and unless its id is known, and returns it. */
    int list(int id, int argb, Supplier<String> text) {
        if (entries.size() < MAX_ENTRIES) {
            entries.computeIfAbsent(id, unused -> new Entry(argb, text.get()));
        } else if (!cutShort) {
            cutShort = !entries.containsKey(id);
        }
        return argb;
    }
}
