package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.stream.IntStream;
import scenelens.scene.shape.Hair;

/**
 * A groom's strands sorted into bins of equal width by one measure.
 *
 * @param bins per strand, its bin
 */
public record StrandBins(double low, double high, double width, long[] counts, int[] bins) {
    private static final int MOST_BINS = 40;

    public static StrandBins ofLengths(Hair hair) {
        return of(Strands.lengths(hair), false);
    }

    /** Each bin covers a whole number of counts. */
    public static StrandBins ofSegmentCounts(Hair hair) {
        return of(
                IntStream.range(0, hair.strandCount())
                        .mapToDouble(strand -> hair.size(strand) - 1)
                        .toArray(),
                true);
    }

    private static StrandBins of(double[] values, boolean whole) {
        double low = Arrays.stream(values).min().orElse(0);
        double high = Arrays.stream(values).max().orElse(0);
        double width = whole ? Math.ceil((high - low + 1) / MOST_BINS) : (high - low) / MOST_BINS;
        long[] counts = new long[whole ? (int) ((high - low) / width) + 1 : width > 0 ? MOST_BINS : 1];
        int[] bins = new int[values.length];
        Arrays.setAll(bins, i -> Math.min(counts.length - 1, (int) ((values[i] - low) / width)));
        Arrays.stream(bins).forEach(bin -> counts[bin]++);
        return new StrandBins(low, high, width, counts, bins);
    }

    /** Where a bin begins. */
    public double start(int bin) {
        return low + bin * width;
    }

    /** In ascending order. */
    public int[] strands(int bin) {
        return IntStream.range(0, bins.length)
                .filter(strand -> bins[strand] == bin)
                .toArray();
    }
}
