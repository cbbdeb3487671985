package scenelens.volume;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** The values that a ramp or a slider runs between. */
public record ValueRange(double low, double high) {
    public static final ValueRange UNIT = new ValueRange(0, 1);
    public static final ValueRange ZERO = new ValueRange(0, 0);

    /** Written {@code LOW:HIGH}. */
    public static final ValueType<ValueRange> TYPE = new ValueType<>() {
        @Override
        public ValueRange parse(String text) {
            String[] ends = text.split(":", -1);
            if (ends.length != 2) {
                throw new UsageException(Words.quoted(text) + " is not a range, as in 0:2.5");
            }
            ValueRange range = new ValueRange(ValueType.Real.ANY.parse(ends[0]), ValueType.Real.ANY.parse(ends[1]));
            if (range.high < range.low) {
                throw new UsageException(Words.quoted(text) + " ends below its start");
            }
            return range;
        }

        @Override
        public String format(ValueRange range) {
            return Words.exact(range.low) + ":" + Words.exact(range.high);
        }

        @Override
        public String hint() {
            return "LOW:HIGH";
        }
    };

    /** From the least finite value to the greatest; empty if there is none. */
    public static Optional<ValueRange> ofFinite(DoubleStream values) {
        DoubleSummaryStatistics ends = values.filter(Double::isFinite).summaryStatistics();
        return ends.getCount() == 0 ? Optional.empty() : Optional.of(new ValueRange(ends.getMin(), ends.getMax()));
    }

    /** The same for floats; {@link #ZERO} if none is finite. */
    public static ValueRange ofFinite(float[] values) {
        return ofFinite(IntStream.range(0, values.length).mapToDouble(at -> values[at]))
                .orElse(ZERO);
    }

    /** A range that has some width even if the two values are equal. */
    public static ValueRange between(double low, double high) {
        return new ValueRange(low, high > low ? high : low + Math.max(1, Math.abs(low)));
    }

    public double width() {
        return high - low;
    }

    /** 0 at the low end and 1 at the high one; not clamped. */
    public double fraction(double value) {
        return high > low ? (value - low) / width() : value > low ? 1 : 0;
    }

    public double at(double fraction) {
        return low + fraction * width();
    }

    public ValueRange union(ValueRange other) {
        return new ValueRange(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** With no more digits than a thousandth of the width needs. What lay at the low end stays at or below it. */
    ValueRange rounded() {
        int decimals = (int) Math.ceil(3 - Math.log10(width()));
        return between(
                BigDecimal.valueOf(low).setScale(decimals, RoundingMode.CEILING).doubleValue(),
                BigDecimal.valueOf(high)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .doubleValue());
    }

    /** Such as "0 to 2.5". */
    public String describe() {
        return Words.number(low) + " to " + Words.number(high);
    }
}
