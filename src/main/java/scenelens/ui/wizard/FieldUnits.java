package scenelens.ui.wizard;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.drawing.sheet.Scales;
import scenelens.export.svg.SvgOptions;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Option;
import scenelens.util.Words;

/** The unit in which a field's value is typed. A length on the page is in millimetres while the page is paper. */
final class FieldUnits {
    private static final Set<Option<?>> PAGE_LENGTHS = Stream.concat(
                    Stream.<Option<?>>of(
                            SvgOptions.STROKE_WIDTH,
                            SvgOptions.DASH,
                            SvgOptions.MARGIN,
                            SvgOptions.TOLERANCE,
                            SvgOptions.DETAIL,
                            SvgOptions.MIN_LENGTH,
                            SvgOptions.BRIDGE,
                            SvgOptions.HATCH_SPACING),
                    SvgOptions.PENS.stream().map(SvgOptions.Pen::width))
            .collect(Collectors.toUnmodifiableSet());

    private static final Map<Option<?>, String> FIXED = Map.ofEntries(
            Map.entry(SvgOptions.SIZE, "px"),
            Map.entry(SvgOptions.PAPER_SIZE, "mm"),
            Map.entry(SvgOptions.SCALE, "mm per unit"),
            Map.entry(SvgOptions.CREASE_ANGLE, "°"),
            Map.entry(SvgOptions.BANDS, "tones"),
            Map.entry(SvgOptions.PALETTE, "colours"),
            Map.entry(SvgOptions.HATCH_PENS, "colours"),
            Map.entry(SvgOptions.AMBIENT, "of 1"),
            Map.entry(SvgOptions.EXPLODE, "×"),
            Map.entry(SvgOptions.SECTION, "units"),
            Map.entry(CameraOptions.FOV, "°"),
            Map.entry(CameraOptions.EYE, "units"),
            Map.entry(CameraOptions.TARGET, "units"),
            Map.entry(CameraOptions.ORTHO, "units"));

    private FieldUnits() {}

    static boolean isPageLength(Option<?> option) {
        return PAGE_LENGTHS.contains(option);
    }

    /** Empty where the value has no unit. */
    static String name(Option<?> option, boolean paper) {
        return isPageLength(option) ? (paper ? "mm" : "px") : FIXED.getOrDefault(option, "");
    }

    /** The text to show for a length in pixels. Text that is no number is left for the form to object to. */
    static String shown(String pixels, boolean paper) {
        return paper ? scaled(pixels, 1 / Scales.PIXELS_PER_MILLIMETRE, 3) : pixels;
    }

    /** The length in pixels for what was typed. */
    static String pixels(String typed, boolean paper) {
        return paper ? scaled(typed, Scales.PIXELS_PER_MILLIMETRE, 5) : typed;
    }

    private static String scaled(String text, double factor, int digits) {
        try {
            return Words.exact(new BigDecimal(text.strip())
                    .multiply(BigDecimal.valueOf(factor), new MathContext(digits))
                    .doubleValue());
        } catch (NumberFormatException | ArithmeticException notANumber) {
            return text;
        }
    }
}
