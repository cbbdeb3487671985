package scenelens.render;

/** Shares of a whole, in loops over pixels. */
final class Shares {
    private Shares() {}

    /** From 0 to 1, with 0 for NaN. */
    static double clamped(double value) {
        return value > 0 ? value < 1 ? value : 1 : 0;
    }
}
