package scenelens.util;

/** Searches in ascending arrays. */
public final class Sorted {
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
}
