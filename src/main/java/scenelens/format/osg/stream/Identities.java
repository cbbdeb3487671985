package scenelens.format.osg.stream;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each UniqueID of a file stands for. Writers count them up from 1, so nearly all fit a plain list. */
final class Identities {
    private static final int LARGEST_GAP = 16;

    private final List<@Nullable Object> dense = new ArrayList<>();
    private final Map<Integer, Object> sparse = new HashMap<>();

    @Nullable
    Object get(int id) {
        Object found = id >= 0 && id < dense.size() ? dense.get(id) : null;
        return found != null || sparse.isEmpty() ? found : sparse.get(id);
    }

    void put(int id, Object object) {
        if (id < 0 || id > dense.size() + LARGEST_GAP) {
            sparse.put(id, object);
            return;
        }
        while (dense.size() < id) {
            dense.add(null);
        }
        if (id == dense.size()) {
            dense.add(object);
        } else {
            dense.set(id, object);
        }
    }
}
