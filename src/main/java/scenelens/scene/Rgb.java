package scenelens.scene;

/** A colour in sRGB, as a screen shows it; 0 to 1 is the displayable range. */
public record Rgb(double red, double green, double blue) {
    public static Rgb grey(double level) {
        return new Rgb(level, level, level);
    }

    public static Rgb of(int argb) {
        return new Rgb((argb >> 16 & 255) / 255.0, (argb >> 8 & 255) / 255.0, (argb & 255) / 255.0);
    }

    public LinearRgb linear() {
        ColorSpace from = ColorSpace.SRGB;
        return new LinearRgb(from.toLinear(red), from.toLinear(green), from.toLinear(blue));
    }

    /** Opaque {@code 0xAARRGGBB}, clamped. */
    public int argb() {
        return 0xFF000000 | level(red) << 16 | level(green) << 8 | level(blue);
    }

    public double[] toArray() {
        return new double[] {red, green, blue};
    }

    /** A component as 0 to 255, clamped. */
    public static int level(double component) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, component)));
    }
}
