package scenelens.util;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lengths, areas and volumes in a file's units, as people read them.
 *
 * @param metresPerUnit null where the file does not say, so that its own units are all there is
 */
public record Units(@Nullable Double metresPerUnit) {
    private static final List<String> POWERS = List.of("", "²", "³");

    public String length(double value) {
        return text(value, 1);
    }

    public String area(double value) {
        return text(value, 2);
    }

    public String volume(double value) {
        return text(value, 3);
    }

    private String text(double value, int power) {
        if (metresPerUnit == null) {
            return rounded(value) + " units" + POWERS.get(power - 1);
        }
        double metric = value * Math.pow(metresPerUnit, power);
        double side = Math.pow(Math.abs(metric), 1.0 / power);
        // A little slack, since a metre made of floats may come to 0.99999994.
        double unit = side >= 0.99999 || side == 0 ? 1 : side >= 0.0099999 ? 0.01 : 0.001;
        return rounded(metric / Math.pow(unit, power))
                + (unit == 1 ? " m" : unit == 0.01 ? " cm" : " mm")
                + POWERS.get(power - 1);
    }

    /** Five digits, which is about what is left of a float's seven in a difference. */
    private static String rounded(double value) {
        return Double.isFinite(value)
                ? Words.number(new BigDecimal(value).round(new MathContext(5)).doubleValue())
                : Words.number(value);
    }
}
