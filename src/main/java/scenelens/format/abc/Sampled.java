package scenelens.format.abc;

import java.util.Locale;
import java.util.Map;

/**
 * A scalar or array property. Only its first sample and those from the first to the last change are stored, and a
 * <i>stored</i> index counts those.
 *
 * @param extent the numbers in one element, such as 3 for a point
 * @param firstChanged 0 where all samples are the same
 * @param links to the data of each stored sample
 */
record Sampled(
        String name,
        long offset,
        Map<String, String> metadata,
        boolean isArray,
        Pod pod,
        int extent,
        int count,
        int firstChanged,
        TimeSampling sampling,
        long[] links) {
    /** A time before every sample. */
    static final double START = Double.NEGATIVE_INFINITY;

    /** The timeline and command lines round times, so this near to a sample is at it. */
    private static final double SNAP_SECONDS = 1.5e-4;

    /** A time, as a fraction of the way from one stored sample to another. */
    record Between(int from, int to, double fraction) {}

    boolean varies() {
        return links.length > 1;
    }

    Between at(double seconds) {
        int sample = sampling.floor(seconds + SNAP_SECONDS, count);
        int from = stored(sample);
        int to = stored(Math.min(sample + 1, count - 1));
        double passed = seconds - sampling.time(sample);
        double fraction =
                passed > SNAP_SECONDS && from != to ? passed / (sampling.time(sample + 1) - sampling.time(sample)) : 0;
        return fraction > 0 && fraction < 1 ? new Between(from, to, fraction) : new Between(from, from, 0);
    }

    /** The data that holds at a time, without interpolation. Equal samples share theirs. */
    long link(double seconds) {
        return links[at(seconds).from];
    }

    /** When a stored sample holds; for the first, the last time that it does. */
    double time(int stored) {
        return sampling.time(Math.max(0, firstChanged - 1) + stored);
    }

    /** Such as "float32[3]". */
    String type() {
        return pod.name().toLowerCase(Locale.ROOT) + (extent == 1 ? "" : "[" + extent + "]");
    }

    private int stored(int sample) {
        return Math.max(0, Math.min(sample - firstChanged + 1, links.length - 1));
    }
}
