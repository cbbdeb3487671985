package scenelens.util;

import java.util.Arrays;

/** A growing {@code float[]}. */
public final class FloatList {
    private float[] values;
    private int size;

    public FloatList() {
        this(16);
    }

    public FloatList(int capacity) {
        values = new float[Math.max(capacity, 4)];
    }

    public void add(float value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, IntList.grown(size));
        }
        values[size++] = value;
    }

    public void add(float x, float y, float z) {
        add(x);
        add(y);
        add(z);
    }

    public float get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }

    /** Keeps the first {@code newSize} values. */
    public void truncate(int newSize) {
        size = newSize;
    }

    /** The storage itself, valid up to {@link #size()} and until the next {@code add}. */
    public float[] backing() {
        return values;
    }

    public float[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
