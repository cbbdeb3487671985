package scenelens.scene.graph;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Id;
import scenelens.work.Lazy;

/** A node's children or its shapes, each with its id. Ids are worked out on first use, as most readings need none. */
final class Siblings<T> {
    private final List<T> members;
    private final Supplier<List<Id>> naming;
    private final Lazy<List<Id>> ids = new Lazy<>();
    private final Lazy<Map<Id, Integer>> places = new Lazy<>();

    private Siblings(List<T> members, Supplier<List<Id>> naming) {
        this.members = members;
        this.naming = naming;
    }

    static <T> Siblings<T> named(List<? extends T> given, Function<T, String> name) {
        List<T> members = List.copyOf(given);
        return new Siblings<>(members, () -> {
            if (members.size() == 1) {
                return List.of(new Id(name.apply(members.get(0)), 0));
            }
            Map<String, Integer> seen = new HashMap<>();
            return members.stream()
                    .map(name)
                    .map(each -> new Id(each, seen.merge(each, 1, Integer::sum) - 1))
                    .toList();
        });
    }

    /** In the map's order. */
    static <T> Siblings<T> keeping(Map<Id, ? extends T> byId) {
        List<Id> ids = List.copyOf(byId.keySet());
        return new Siblings<>(List.copyOf(byId.values()), () -> ids);
    }

    List<T> members() {
        return members;
    }

    Id id(int index) {
        return ids.get(naming).get(index);
    }

    /** -1 if there is none. */
    int indexOf(Id id) {
        if (members.size() == 1) {
            return id(0).equals(id) ? 0 : -1;
        }
        return places.get(() ->
                        IntStream.range(0, members.size()).boxed().collect(Collectors.toMap(this::id, index -> index)))
                .getOrDefault(id, -1);
    }

    /** Each member replaced under its id, or dropped for null. These same siblings if none changes. */
    Siblings<T> map(Function<T, @Nullable T> change) {
        Map<Id, T> changed = new LinkedHashMap<>();
        boolean same = true;
        for (int i = 0; i < members.size(); i++) {
            T now = change.apply(members.get(i));
            same &= now == members.get(i);
            if (now != null) {
                changed.put(id(i), now);
            }
        }
        return same ? this : keeping(changed);
    }
}
