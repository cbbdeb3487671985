package scenelens.ui.inspector.content;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import scenelens.scene.reference.Reference;

/**
 * The rows below an {@link Entry}, made only when shown. The tree cuts a long list into pages.
 *
 * @param indexOf the child that is, or leads to, what a reference names; -1 if none
 */
public record Children(int count, IntFunction<Entry> entry, ToIntFunction<Reference> indexOf) {
    public static final Children NONE = of(List.of());

    /** For a short list, which is searched for a reference. */
    public static Children of(List<Entry> entries) {
        return new Children(entries.size(), entries::get, reference -> search(entries, reference));
    }

    private static int search(List<Entry> entries, Reference reference) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.standsFor(reference) || entry.children().indexOf().applyAsInt(reference) >= 0) {
                return i;
            }
        }
        return -1;
    }
}
