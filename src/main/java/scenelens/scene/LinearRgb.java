package scenelens.scene;

/** A colour in linear light, where colours are multiplied. An emission may exceed 1. */
public record LinearRgb(double red, double green, double blue) {
    public static final LinearRgb BLACK = grey(0);
    public static final LinearRgb WHITE = grey(1);

    public static LinearRgb grey(double level) {
        return new LinearRgb(level, level, level);
    }

    /** Of {@code 0xAARRGGBB} in sRGB. */
    public static LinearRgb of(int argb) {
        return new LinearRgb(
                ColorSpace.SRGB.levelToLinear(argb >> 16),
                ColorSpace.SRGB.levelToLinear(argb >> 8),
                ColorSpace.SRGB.levelToLinear(argb));
    }

    public LinearRgb times(LinearRgb other) {
        return new LinearRgb(red * other.red, green * other.green, blue * other.blue);
    }

    public LinearRgb times(double factor) {
        return times(grey(factor));
    }

    public LinearRgb plus(LinearRgb other) {
        return new LinearRgb(red + other.red, green + other.green, blue + other.blue);
    }

    public double max() {
        return Math.max(red, Math.max(green, blue));
    }

    /** Each component from 0 to {@code most}; 0 for NaN. */
    public LinearRgb clamped(double most) {
        return new LinearRgb(clamped(red, most), clamped(green, most), clamped(blue, most));
    }

    public Rgb srgb() {
        ColorSpace to = ColorSpace.SRGB;
        return new Rgb(to.fromLinear(red), to.fromLinear(green), to.fromLinear(blue));
    }

    /** Opaque {@code 0xAARRGGBB} in sRGB, clamped. */
    public int argb() {
        return 0xFF000000
                | ColorSpace.srgbLevel(red) << 16
                | ColorSpace.srgbLevel(green) << 8
                | ColorSpace.srgbLevel(blue);
    }

    public double[] toArray() {
        return new double[] {red, green, blue};
    }

    private static double clamped(double value, double most) {
        return value > 0 ? Math.min(value, most) : 0;
    }
}
