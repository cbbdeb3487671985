package scenelens.scene.graph;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Id;

/** A node's children or its shapes, each with its id. Ids are worked out on first use, as most readings need none. */
final class Siblings<T> {
    private static final int SEARCHED = 8;

    private final List<T> members;
    private final Function<T, String> name;

    // Threads that meet here work out the same, so there is no lock.
    private volatile @Nullable List<Id> ids;
    private volatile @Nullable Map<Id, Integer> places;

    private Siblings(List<T> members, Function<T, String> name, @Nullable List<Id> ids) {
        this.members = members;
        this.name = name;
        this.ids = ids;
    }

    static <T> Siblings<T> named(List<? extends T> given, Function<T, String> name) {
        return new Siblings<>(List.copyOf(given), name, null);
    }

    /** In the map's order. */
    static <T> Siblings<T> keeping(Map<Id, ? extends T> byId) {
        return new Siblings<>(List.copyOf(byId.values()), member -> "", List.copyOf(byId.keySet()));
    }

    List<T> members() {
        return members;
    }

    Id id(int index) {
        List<Id> known = ids;
        if (known == null) {
            known = members.size() == 1 ? List.of(Id.of(name.apply(members.get(0)))) : numbered();
            ids = known;
        }
        return known.get(index);
    }

    private List<Id> numbered() {
        Map<String, Integer> seen = new HashMap<>(2 * members.size());
        return members.stream()
                .map(name)
                .map(each -> new Id(each, seen.merge(each, 1, Integer::sum) - 1))
                .toList();
    }

    /** -1 if there is none. */
    int indexOf(Id id) {
        Map<Id, Integer> known = places;
        if (known == null) {
            // Most nodes have few members, and need no map.
            for (int index = 0; index < Math.min(members.size(), SEARCHED); index++) {
                if (id(index).equals(id)) {
                    return index;
                }
            }
            known = IntStream.range(0, members.size()).boxed().collect(Collectors.toMap(this::id, index -> index));
            places = known;
        }
        return known.getOrDefault(id, -1);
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
