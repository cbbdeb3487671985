package scenelens.ui.rig;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import scenelens.scene.rig.Track;

/**
 * A track's values over time, sampled for a plot.
 *
 * @param samples per time, a value for each component
 * @param low the least finite value, and always less than {@code high}
 */
record Curves(double start, double end, List<Double> times, List<double[]> samples, double low, double high) {
    private static final int STEPS = 1000;

    /** Even steps from {@code start} to {@code end}, and the keys too unless there are more of them. */
    static Curves of(Track track, double start, double end) {
        List<Double> times = DoubleStream.concat(
                        IntStream.rangeClosed(0, STEPS).mapToDouble(step -> start + (end - start) * step / STEPS),
                        IntStream.range(0, marked(track)).mapToDouble(track::time))
                .filter(time -> time >= start && time <= end)
                .sorted()
                .boxed()
                .toList();
        List<double[]> samples = times.stream().map(track::sample).toList();
        DoubleSummaryStatistics range = samples.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getCount() == 0 ? 0 : range.getMax();
        double room = high > low ? 0 : Math.max(1, Math.abs(low));
        return new Curves(start, end, times, samples, low - room, high + room);
    }

    /** How many keys get a mark: all, or none where they would run together. */
    static int marked(Track track) {
        return track.keys() <= STEPS ? track.keys() : 0;
    }

    /** From 0 at the start to 1 at the end. */
    double across(double time) {
        return end > start ? Math.max(0, Math.min(1, (time - start) / (end - start))) : 0;
    }

    /** From 0 at the highest value to 1 at the lowest. */
    double down(double value) {
        return Math.max(0, Math.min(1, (high - value) / (high - low)));
    }
}
