package scenelens.check.diff;

/** What storing a number as a float, or as text, does to it. */
final class Rounding {
    /** Text formats keep about six digits. */
    static final double PRECISION = 4e-6;

    private Rounding() {}

    /** Whether two numbers may be the same one. Whole numbers are often ids, and must be equal. */
    static boolean explains(double a, double b) {
        if (!Double.isFinite(a) || !Double.isFinite(b)) {
            return Double.compare(a, b) == 0;
        }
        return a == Math.rint(a) && b == Math.rint(b) ? a == b : Math.abs(a - b) <= 1e-6 + 2 * PRECISION * Math.abs(a);
    }
}
