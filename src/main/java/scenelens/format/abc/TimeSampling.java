package scenelens.format.abc;

import java.util.Arrays;

/** When the samples of a property lie, in seconds: at the listed times, which may repeat after each cycle. */
final class TimeSampling {
    /** What an archive without samplings of its own has: one sample a second. */
    static final TimeSampling IDENTITY = new TimeSampling(1, new double[] {0});

    /** A plain list of times has a cycle near the largest double. */
    private static final double LONGEST_CYCLE = 1e300;

    private final double cycle;
    private final double[] times;

    TimeSampling(double cycle, double[] times) {
        this.cycle = cycle;
        this.times = times;
    }

    boolean isValid() {
        return cycle > 0
                && times.length > 0
                && Arrays.stream(times).allMatch(time -> Math.abs(time) < 1e12)
                && (!repeats() || cycle < 1e12);
    }

    boolean repeats() {
        return cycle < LONGEST_CYCLE;
    }

    /** Cycles in a second. Several samples in a cycle are those of one frame's shutter. */
    double rate() {
        return 1 / cycle;
    }

    double time(int sample) {
        int cycles = sample / times.length;
        return repeats() ? times[sample % times.length] + cycles * cycle : times[Math.min(sample, times.length - 1)];
    }

    /** The last of {@code count} samples that lies at or before a time, or else the first. */
    int floor(double seconds, int count) {
        int low = 0;
        for (int high = count - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (time(middle) <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
