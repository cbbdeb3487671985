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
        return within(values, values.length, least, limit);
    }

    /** The same for the first {@code count} values. */
    public static boolean within(int[] values, int count, int least, int limit) {
        for (int from = 0; from < count; from += SIZE) {
            if (outside(values, from, Math.min(count, from + SIZE), least, limit - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Of no values, the least is above the most. */
    public record Range(int least, int most) {}

    public static Range range(int[] values) {
        Range range = new Range(Integer.MAX_VALUE, Integer.MIN_VALUE);
        for (int from = 0; from < values.length; from += SIZE) {
            range = widened(range, values, from, Math.min(values.length, from + SIZE));
        }
        return range;
    }

    private static Range widened(Range range, int[] values, int from, int to) {
        int least = range.least;
        int most = range.most;
        for (int i = from; i < to; i++) {
            least = values[i] < least ? values[i] : least;
            most = values[i] > most ? values[i] : most;
        }
        return new Range(least, most);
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
