package scenelens.util;

import java.util.Arrays;

/** Makes and searches ascending arrays. */
public final class Sorted {
    private static final int FEW = 16;

    private Sorted() {}

    /** The last index whose entry is at most {@code value}, or -1. With prefix sums: the run that holds it. */
    public static int floor(int[] ascending, int value) {
        int low = 0;
        int high = ascending.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    /** The index of an entry that is {@code value}, or else of the last one below it, or -1. */
    public static int floor(double[] ascending, double value) {
        int found = Arrays.binarySearch(ascending, value);
        return found >= 0 ? found : -found - 2;
    }

    /** Sorts a range that is nearly always a handful of keys, for which the library's sort costs more to compile than to run. */
    public static void sort(long[] keys, int from, int to) {
        if (to - from > FEW) {
            Arrays.sort(keys, from, to);
            return;
        }
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            int place = i;
            for (; place > from && keys[place - 1] > key; place--) {
                keys[place] = keys[place - 1];
            }
            keys[place] = key;
        }
    }

    /** Turns counts into running sums, in place. */
    public static void accumulate(int[] counts) {
        for (int i = 1; i < counts.length; i++) {
            counts[i] += counts[i - 1];
        }
    }
}
