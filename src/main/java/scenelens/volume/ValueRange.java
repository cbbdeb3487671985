package scenelens.volume;

/** The values that a ramp or a slider runs between. */
public record ValueRange(double low, double high) {
    public static final ValueRange UNIT = new ValueRange(0, 1);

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
}
