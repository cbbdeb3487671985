package scenelens.ui.inspector.content;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Cuts long lists of children into pages, and finds the way to a reference through them. */
public final class Pages {
    static final int SIZE = 1000;

    private Pages() {}

    /** One row on the way down the tree, and its place among its parent's {@link #childrenOf}. */
    public record Step(int index, Entry entry) {}

    /** The entry's children, as at most {@link #SIZE} rows. */
    public static Children childrenOf(Entry parent) {
        return paged(parent, 0, parent.children().count());
    }

    /** The rows below {@code root} that lead to a reference, or as near to it as the tree goes. */
    public static List<Step> pathTo(Entry root, Reference reference) {
        Reference target = reference;
        while (target instanceof Reference.ToMany many && !many.all().isEmpty()) {
            target = many.all().get(0);
        }
        List<Step> steps = new ArrayList<>();
        for (Entry at = root;
                !at.standsFor(target);
                at = steps.get(steps.size() - 1).entry()) {
            Children children = childrenOf(at);
            int index = children.indexOf().applyAsInt(target);
            if (index < 0 || index >= children.count()) {
                break;
            }
            steps.add(new Step(index, children.entry().apply(index)));
        }
        return steps;
    }

    private static Children paged(Entry parent, int from, int to) {
        int span = span(to - from);
        ToIntFunction<Reference> indexOf = reference -> {
            int index = parent.children().indexOf().applyAsInt(reference);
            return index >= from && index < to ? (index - from) / span : -1;
        };
        IntFunction<Entry> entry = index -> {
            int first = from + index * span;
            return span == 1
                    ? parent.children().entry().apply(first)
                    : page(parent, first, first + Math.min(span, to - first));
        };
        return new Children(to == from ? 0 : (to - from - 1) / span + 1, entry, indexOf);
    }

    private static Entry page(Entry parent, int from, int to) {
        return new Entry(
                Words.grouped(from) + " to " + Words.grouped(to - 1),
                "",
                MaterialDesignD.DOTS_HORIZONTAL,
                parent.reference(),
                true,
                paged(parent, from, to));
    }

    /** How many children each row covers. */
    private static int span(int count) {
        int span = 1;
        while ((count - 1) / span >= SIZE) {
            span *= SIZE;
        }
        return span;
    }
}
