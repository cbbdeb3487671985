package scenelens.check.diff;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Adds the changes of one node, shape, material or grid to a list. {@code label} is what messages call it. */
record ChangeLog(
        List<Change> changes,
        String name,
        String label,
        @Nullable Reference inOld,
        @Nullable Reference inNew) {
    private static final String FILE = "file";

    static ChangeLog ofFile() {
        return new ChangeLog(new ArrayList<>(), "", FILE, null, null);
    }

    boolean isOfFile() {
        return label.equals(FILE);
    }

    void add(Change.Kind kind, String text) {
        add(kind, 1, text);
    }

    void add(Change.Kind kind, long count, String text) {
        changes.add(new Change(kind, name, count, label + ": " + text, inOld, inNew));
    }

    /** Adds a change if the counts differ. */
    void count(String things, long before, long after) {
        if (before != after) {
            add(
                    Change.Kind.COUNT,
                    after - before,
                    things + " from " + Words.grouped(before) + " to " + Words.grouped(after));
        }
    }

    /** The log of another subject, into the same list. */
    ChangeLog about(String noun, String subject) {
        return called(subject, subject.isEmpty() ? "unnamed " + noun : noun + " " + Words.quoted(subject));
    }

    ChangeLog called(String newName, String newLabel) {
        return new ChangeLog(changes, newName, newLabel, inOld, inNew);
    }

    /** The same log, whose changes select these. */
    ChangeLog at(@Nullable Reference old, @Nullable Reference now) {
        return new ChangeLog(changes, name, label, old, now);
    }
}
