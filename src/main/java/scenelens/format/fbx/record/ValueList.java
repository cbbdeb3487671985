package scenelens.format.fbx.record;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects a record's values. A long list of plain numbers, as version 6 has for arrays, becomes one array. */
final class ValueList {
    private static final int MOST_SINGLES = 16;

    private final List<Value> values = new ArrayList<>();
    private double[] run = {};
    private int length;

    void add(long whole) {
        if (inRun()) {
            append((double) whole);
        } else {
            values.add(new Value.Whole(whole));
        }
    }

    void add(double real) {
        if (inRun()) {
            append(real);
        } else {
            values.add(new Value.Real(real));
        }
    }

    /** Among numbers, anything else keeps its place as NaN. */
    void add(Value other) {
        if (length > 0) {
            append(Double.NaN);
        } else {
            values.add(other);
        }
    }

    /** The values so far, after which the list is empty again. */
    List<Value> take() {
        List<Value> all = length > 0 ? List.of(Numbers.of(Arrays.copyOf(run, length), length)) : List.copyOf(values);
        values.clear();
        length = 0;
        return all;
    }

    private boolean inRun() {
        if (values.size() == MOST_SINGLES
                && values.stream().allMatch(value -> value instanceof Value.Whole || value instanceof Value.Real)) {
            values.forEach(value -> append(value.number()));
            values.clear();
        }
        return length > 0;
    }

    private void append(double number) {
        if (length == run.length) {
            run = Arrays.copyOf(run, Math.addExact(length, length / 2 + 64));
        }
        run[length++] = number;
    }
}
