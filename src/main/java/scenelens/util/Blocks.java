package scenelens.util;

/**
 * Scans of whole arrays, done block by block. The JVM compiles a short loop that is called often far sooner and better
 * than one long loop, which matters in a process that lives for a second.
 */
public final class Blocks {
    private static final int SIZE = 1024;

    private Blocks() {}

    /** Whether every value is at least {@code least} and below {@code limit}. */
    public static boolean within(int[] values, int least, int limit) {
        for (int from = 0; from < values.length; from += SIZE) {
            if (outside(values, from, Math.min(values.length, from + SIZE), least, limit - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The first index from {@code from} on that holds NaN or infinity, or -1. */
    public static int nextNonFinite(float[] values, int from) {
        for (int start = from; start < values.length; start += SIZE) {
            int found = nonFinite(values, start, Math.min(values.length, start + SIZE));
            if (found >= 0) {
                return found;
            }
        }
        return -1;
    }

    /** Negative if any value is outside the range. */
    private static int outside(int[] values, int from, int to, int least, int most) {
        int signs = 0;
        for (int i = from; i < to; i++) {
            signs |= (values[i] - least) | (most - values[i]);
        }
        return signs;
    }

    private static int nonFinite(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!(Math.abs(values[i]) <= Float.MAX_VALUE)) {
                return i;
            }
        }
        return -1;
    }
}
