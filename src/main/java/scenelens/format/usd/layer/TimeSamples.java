package scenelens.format.usd.layer;

import java.util.function.IntFunction;

/** An attribute's values over time, in the layer's own time codes. */
public final class TimeSamples implements Value {
    private final double[] times;
    private final IntFunction<Value> values;

    /** {@code times} ascend. */
    public TimeSamples(double[] times, IntFunction<Value> values) {
        this.times = times;
        this.values = values;
    }

    public double[] times() {
        return times;
    }

    public int size() {
        return times.length;
    }

    /**
     * The value of a sample, which may be {@link Value.Blocked}.
     *
     * @throws UncheckedIOException if the data is damaged or the file has changed
     */
    public Value value(int sample) {
        return values.apply(sample);
    }
}
