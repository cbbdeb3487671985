package scenelens.format.usd.layer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One layer's edits to a list.
 *
 * @param explicit the whole list, which replaces weaker layers' lists; null if this only edits
 */
public record ListOp<T>(
        @Nullable List<T> explicit,
        List<T> deleted,
        List<T> added,
        List<T> prepended,
        List<T> appended,
        List<T> ordered) {
    /** The ways of editing, in the order in which they act. */
    public enum Edit {
        EXPLICIT(""),
        DELETE("delete"),
        ADD("add"),
        PREPEND("prepend"),
        APPEND("append"),
        REORDER("reorder");

        private final String keyword;

        Edit(String keyword) {
            this.keyword = keyword;
        }

        public String keyword() {
            return keyword;
        }
    }

    public static <T> ListOp<T> none() {
        return new ListOp<>(null, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** Stating the whole list drops the edits, and an edit drops the whole list. */
    public ListOp<T> with(Edit edit, List<T> items) {
        return switch (edit) {
            case EXPLICIT -> new ListOp<>(items, List.of(), List.of(), List.of(), List.of(), List.of());
            case DELETE -> new ListOp<>(null, items, added, prepended, appended, ordered);
            case ADD -> new ListOp<>(null, deleted, items, prepended, appended, ordered);
            case PREPEND -> new ListOp<>(null, deleted, added, items, appended, ordered);
            case APPEND -> new ListOp<>(null, deleted, added, prepended, items, ordered);
            case REORDER -> new ListOp<>(null, deleted, added, prepended, appended, items);
        };
    }

    public List<T> items(Edit edit) {
        return switch (edit) {
            case EXPLICIT -> explicit == null ? List.of() : explicit;
            case DELETE -> deleted;
            case ADD -> added;
            case PREPEND -> prepended;
            case APPEND -> appended;
            case REORDER -> ordered;
        };
    }

    /** The same edits of other items, such as paths mapped through an arc. Items that become null are dropped. */
    public <U> ListOp<U> map(Function<T, @Nullable U> change) {
        return new ListOp<>(
                explicit == null ? null : mapped(explicit, change),
                mapped(deleted, change),
                mapped(added, change),
                mapped(prepended, change),
                mapped(appended, change),
                mapped(ordered, change));
    }

    private static <T, U> List<U> mapped(List<T> items, Function<T, @Nullable U> change) {
        List<U> result = new ArrayList<>(items.size());
        for (T item : items) {
            U changed = change.apply(item);
            if (changed != null) {
                result.add(changed);
            }
        }
        return result;
    }

    /** The list that results when these edits act on what the weaker layers give. */
    public List<T> apply(List<T> weaker) {
        if (explicit != null) {
            return List.copyOf(new LinkedHashSet<>(explicit));
        }
        Set<T> kept = new LinkedHashSet<>(weaker);
        deleted.forEach(kept::remove);
        kept.addAll(added);
        Set<T> result = new LinkedHashSet<>(prepended);
        result.addAll(kept);
        for (T item : appended) {
            result.remove(item);
            result.add(item);
        }
        return reordered(List.copyOf(result), ordered);
    }

    /** Puts the items that {@code order} names in that order. Any other stays behind the item that it followed. */
    public static <T> List<T> reordered(List<T> items, List<T> order) {
        if (order.isEmpty()) {
            return items;
        }
        Map<T, List<T>> runs = new LinkedHashMap<>();
        order.forEach(item -> runs.putIfAbsent(item, new ArrayList<>()));
        List<T> result = new ArrayList<>();
        List<T> run = result;
        for (T item : items) {
            run = runs.getOrDefault(item, run);
            run.add(item);
        }
        runs.values().forEach(result::addAll);
        return result;
    }
}
