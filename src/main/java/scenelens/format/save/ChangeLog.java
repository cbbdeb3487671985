package scenelens.format.save;

import java.util.ArrayList;
import java.util.List;

/** The first places where a save changes text, and how many there are in all. */
public final class ChangeLog {
    private static final int MOST_KEPT = 200;

    private final List<ChangedLines> first = new ArrayList<>();
    private long places;
    private boolean rebuilt;

    public List<ChangedLines> first() {
        return List.copyOf(first);
    }

    public long places() {
        return places;
    }

    /** Whether the file was not patched after all. */
    public boolean isRebuilt() {
        return rebuilt;
    }

    public void rebuilt() {
        rebuilt = true;
        first.clear();
        places = 0;
    }

    /** Counts a place, and tells whether it is one to {@link #add}. */
    boolean count() {
        places++;
        return !isFull();
    }

    boolean isFull() {
        return first.size() >= MOST_KEPT;
    }

    void add(ChangedLines lines) {
        first.add(lines);
    }
}
