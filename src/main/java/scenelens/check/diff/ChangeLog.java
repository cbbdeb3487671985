package scenelens.check.diff;

import java.util.ArrayList;
import java.util.List;
import scenelens.util.Words;

/** Adds the changes of one node, shape, material or grid to a list. {@code label} is what messages call it. */
record ChangeLog(List<Change> changes, String name, String label) {
    private static final String FILE = "file";

    static ChangeLog ofFile() {
        return new ChangeLog(new ArrayList<>(), "", FILE);
    }

    boolean isOfFile() {
        return label.equals(FILE);
    }

    void add(Change.Kind kind, String text) {
        add(kind, 1, text);
    }

    void add(Change.Kind kind, long count, String text) {
        changes.add(new Change(kind, name, count, label + ": " + text));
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
        return new ChangeLog(
                changes, subject, subject.isEmpty() ? "unnamed " + noun : noun + " " + Words.quoted(subject));
    }
}
