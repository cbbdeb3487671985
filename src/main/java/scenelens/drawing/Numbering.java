package scenelens.drawing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values from 0, in the order in which they first come. For one thread at a time. */
final class Numbering<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> values = new ArrayList<>();

    int number(T value) {
        return numbers.computeIfAbsent(value, unused -> {
            values.add(value);
            return values.size() - 1;
        });
    }

    T get(int number) {
        return values.get(number);
    }

    List<T> values() {
        return values;
    }
}
