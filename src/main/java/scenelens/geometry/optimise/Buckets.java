package scenelens.geometry.optimise;

import scenelens.util.Sorted;

/** The positions of an array, grouped by the value there and otherwise in order: a counting sort. */
final class Buckets {
    private final int[] starts;
    private final int[] items;

    /** Every key must be at least 0 and below {@code keyCount}. */
    Buckets(int[] keys, int keyCount) {
        starts = new int[keyCount + 1];
        for (int key : keys) {
            starts[key]++;
        }
        Sorted.accumulate(starts);
        items = new int[keys.length];
        for (int item = keys.length - 1; item >= 0; item--) {
            items[--starts[keys[item]]] = item;
        }
    }

    /** Where a key's items begin; the number of keys gives the number of items. */
    int start(int key) {
        return starts[key];
    }

    int size(int key) {
        return starts[key + 1] - starts[key];
    }

    int item(int at) {
        return items[at];
    }
}
