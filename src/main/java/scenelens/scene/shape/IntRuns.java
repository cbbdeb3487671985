package scenelens.scene.shape;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import scenelens.util.IntList;
import scenelens.util.Sorted;

/** A value for every index from 0 up, stored as the places where it changes. */
public final class IntRuns {
    private static final int[] ONE_RUN = {0};

    private final int[] starts;
    private final int[] values;

    private IntRuns(int[] starts, int[] values) {
        this.starts = starts;
        this.values = values;
    }

    public static IntRuns constant(int value) {
        return new IntRuns(ONE_RUN, new int[] {value});
    }

    public int get(int index) {
        return values[Sorted.floor(starts, index)];
    }

    /** The values at {@code indices}, in that order. */
    public IntRuns select(int[] indices) {
        if (values.length == 1 || indices.length == 0) {
            return this;
        }
        Builder selected = new Builder(get(indices[0]));
        for (int i = 1; i < indices.length; i++) {
            selected.set(i, get(indices[i]));
        }
        return selected.build();
    }

    /** Each value replaced. */
    public IntRuns map(IntUnaryOperator change) {
        Builder changed = new Builder(change.applyAsInt(values[0]));
        for (int run = 1; run < values.length; run++) {
            changed.set(starts[run], change.applyAsInt(values[run]));
        }
        return changed.build();
    }

    /** The value of each run. */
    public IntStream values() {
        return Arrays.stream(values);
    }

    public int runCount() {
        return values.length;
    }

    /** The first index of a run. The last run never ends. */
    public int runStart(int run) {
        return starts[run];
    }

    public int runValue(int run) {
        return values[run];
    }

    /** Collects changes of value, by ascending index. */
    public static final class Builder {
        private final IntList starts = new IntList(4);
        private final IntList values = new IntList(4);

        public Builder(int initial) {
            starts.add(0);
            values.add(initial);
        }

        /** From {@code index} on, the value is {@code value}. */
        public void set(int index, int value) {
            if (starts.last() == index) {
                starts.truncate(starts.size() - 1);
                values.truncate(values.size() - 1);
            }
            if (values.isEmpty() || values.last() != value) {
                starts.add(index);
                values.add(value);
            }
        }

        public IntRuns build() {
            return new IntRuns(starts.toArray(), values.toArray());
        }
    }
}
