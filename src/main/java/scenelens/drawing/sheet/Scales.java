package scenelens.drawing.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The scales and lengths that a sheet states. */
public final class Scales {
    public static final double PIXELS_PER_MILLIMETRE = 96 / 25.4;

    private Scales() {}

    /** The greatest of 1, 2, 5, 10, 20 and so on, and their tenths, that is not above the value. */
    public static double preferred(double value) {
        BigDecimal exact = new BigDecimal(value).round(new MathContext(9));
        int exponent = exact.precision() - exact.scale() - 1;
        double digits = exact.scaleByPowerOfTen(-exponent).doubleValue();
        return BigDecimal.valueOf(digits >= 5 ? 5 : digits >= 2 ? 2 : 1)
                .scaleByPowerOfTen(exponent)
                .doubleValue();
    }

    /** The largest preferred scale, in pixels for a scene unit, that is not above the one that fits. */
    static double onPaper(double fitting, @Nullable Double metresPerUnit) {
        double fullSize = PIXELS_PER_MILLIMETRE * (metresPerUnit == null ? 1 : 1000 * metresPerUnit);
        return fullSize * preferred(fitting / fullSize);
    }

    /** Such as "Scale 1:5", or "1 unit = 20 mm" where the file does not say how long a unit is. */
    static String name(double pixelsPerUnit, @Nullable Double metresPerUnit) {
        double millimetres = pixelsPerUnit / PIXELS_PER_MILLIMETRE;
        if (metresPerUnit == null) {
            return "1 unit = " + figure(millimetres) + " mm";
        }
        double ratio = millimetres / (1000 * metresPerUnit);
        return "Scale " + (ratio >= 1 ? figure(ratio) + ":1" : "1:" + figure(1 / ratio));
    }

    /** In millimetres or metres where the file states its unit, by what suits a model of this {@code size}. */
    static String length(double units, double size, @Nullable Double metresPerUnit) {
        if (metresPerUnit == null) {
            return figure(units);
        }
        return size * metresPerUnit < 10
                ? figure(1000 * units * metresPerUnit) + " mm"
                : figure(units * metresPerUnit) + " m";
    }

    private static String figure(double value) {
        return new BigDecimal(value)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }
}
