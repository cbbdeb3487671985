package scenelens.format.abc;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Every stored sample of a small property, held in memory so that a frame needs no reading. */
record Series(Sampled property, double[][] values) {
    /** Null for a property that is absent. */
    static @Nullable Series of(@Nullable Sampled property, int width, Samples samples) throws IOException {
        return property == null ? null : new Series(property, samples.all(property, width));
    }

    /** The first number of the sample that holds at a time. */
    double at(double seconds) {
        return values[property.at(seconds).from()][0];
    }
}
