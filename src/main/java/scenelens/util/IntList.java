package scenelens.util;

import java.util.Arrays;

/** A growing {@code int[]}. */
public final class IntList {
    private int[] values;
    private int size;

    public IntList() {
        this(16);
    }

    public IntList(int capacity) {
        values = new int[Math.max(capacity, 4)];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, grown(size));
        }
        values[size++] = value;
    }

    public void add(int a, int b, int c) {
        add(a);
        add(b);
        add(c);
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int last() {
        return values[size - 1];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Keeps the first {@code newSize} values. */
    public void truncate(int newSize) {
        size = newSize;
    }

    /** The storage itself, valid up to {@link #size()} and until the next {@code add}. */
    public int[] backing() {
        return values;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    /** As {@link #toArray}, for a list that is not used again: a full one gives its storage. */
    public int[] take() {
        return size == values.length ? values : toArray();
    }

    static int grown(int size) {
        int most = Integer.MAX_VALUE - 8;
        if (size >= most) {
            throw new OutOfMemoryError("an array would exceed " + most + " entries");
        }
        return (int) Math.min(most, size + (size >> 1) + 4L);
    }
}
