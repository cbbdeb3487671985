package scenelens.drawing.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values from 0, in the order in which they first come. For one thread at a time. */
public final class Numbering<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> values = new ArrayList<>();

    public int number(T value) {
        return numbers.computeIfAbsent(value, unused -> {
            values.add(value);
            return values.size() - 1;
        });
    }

    public T get(int number) {
        return values.get(number);
    }

    public List<T> values() {
        return values;
    }
}
