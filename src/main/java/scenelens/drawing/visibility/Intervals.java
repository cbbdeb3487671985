package scenelens.drawing.visibility;

import java.util.Arrays;

/** What is left of the range from 0 to 1, as ascending intervals. */
public final class Intervals {
    private double[] ends = new double[16];
    private int size;

    /** Makes the whole range left. */
    public void reset() {
        ends[0] = 0;
        ends[1] = 1;
        size = 2;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int count() {
        return size / 2;
    }

    public double start(int interval) {
        return ends[2 * interval];
    }

    public double end(int interval) {
        return ends[2 * interval + 1];
    }

    public void subtract(double low, double high) {
        int first = 0;
        while (first < size && ends[first] < low) {
            first++;
        }
        int last = first;
        while (last < size && ends[last] <= high) {
            last++;
        }
        // An odd position lies within an interval, which gets a new end there.
        int added = first % 2 + last % 2;
        if (size + 2 > ends.length) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        System.arraycopy(ends, last, ends, first + added, size - last);
        size += first + added - last;
        if (first % 2 == 1) {
            ends[first] = low;
        }
        if (last % 2 == 1) {
            ends[first + added - 1] = high;
        }
    }
}
