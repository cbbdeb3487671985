package scenelens.image;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix3x2dc;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

/** A texture use with its image decoded: what it gives at a mesh's texture coordinates. Safe on any thread. */
public final class Texels {
    private final TextureUse use;
    private final TextureImage.Pixels pixels;
    private final TextureUse.Components read;

    private Texels(TextureUse use, TextureImage.Pixels pixels) {
        this.use = use;
        this.pixels = pixels;
        read = use.read() != TextureUse.Components.ALPHA_OR_GREY
                ? use.read()
                : Arrays.stream(pixels.argb()).anyMatch(argb -> argb >>> 24 < 255)
                        ? TextureUse.Components.ALPHA
                        : TextureUse.Components.GREY;
    }

    /** With neither side of the image above {@code maxSide}. */
    public static Texels of(TextureUse use, int maxSide) throws IOException {
        return new Texels(use, Images.read(use.image(), maxSide, use.space()));
    }

    /** The same use of other pixels. */
    public Texels with(TextureImage.Pixels other) {
        return new Texels(use, other);
    }

    public TextureUse use() {
        return use;
    }

    public TextureImage.Pixels pixels() {
        return pixels;
    }

    /** The stored pixel at a mesh's texture coordinates. */
    public int at(double u, double v) {
        return pixel((long) Math.floor(column(u, v)), (long) Math.floor(row(u, v)));
    }

    /** Fills in the four stored pixels around a mesh's texture coordinates, and their shares of what is seen there. */
    public void around(double u, double v, int[] found, double[] shares) {
        double x = column(u, v) - 0.5;
        double y = row(u, v) - 0.5;
        long left = (long) Math.floor(x);
        long top = (long) Math.floor(y);
        double across = use.sampler().nearest() ? Math.rint(x - left) : x - left;
        double down = use.sampler().nearest() ? Math.rint(y - top) : y - top;
        for (int i = 0; i < 4; i++) {
            found[i] = pixel(left + i % 2, top + i / 2);
            shares[i] = (i % 2 == 0 ? 1 - across : across) * (i < 2 ? 1 - down : down);
        }
    }

    /** The {@link #value} at a mesh's texture coordinates, filtered as the sampler says. */
    public double valueAt(double u, double v) {
        int[] found = new int[4];
        double[] shares = new double[4];
        around(u, v, found, shares);
        return IntStream.range(0, 4)
                .mapToDouble(i -> shares[i] * value(found[i]))
                .sum();
    }

    /** The stored pixel at a column and a row from the top, either of which may lie beyond the image. */
    int pixel(long column, long row) {
        Sampler sampler = use.sampler();
        return pixels.argb()[
                sampler.wrapV().pixel(row, pixels.height()) * pixels.width()
                        + sampler.wrapU().pixel(column, pixels.width())];
    }

    /** A stored pixel as a colour. */
    public LinearRgb color(int argb) {
        return new LinearRgb(linear(argb >> 16), linear(argb >> 8), linear(argb));
    }

    /** A stored pixel as the one number, from 0 to 1, that the use reads of it. */
    public double value(int argb) {
        return switch (read) {
            case RED -> linear(argb >> 16);
            case GREEN -> linear(argb >> 8);
            case BLUE -> linear(argb);
            case ALPHA -> (argb >>> 24) / 255.0;
            case ONE_MINUS_ALPHA -> 1 - (argb >>> 24) / 255.0;
            case RGB, GREY, ALPHA_OR_GREY -> brightness(argb);
            case ONE_MINUS_GREY -> 1 - brightness(argb);
        };
    }

    private double brightness(int argb) {
        return (linear(argb >> 16) + 2 * linear(argb >> 8) + linear(argb)) / 4;
    }

    /** The {@link #value} of every pixel. */
    public DoubleStream values() {
        return Arrays.stream(pixels.argb()).mapToDouble(this::value);
    }

    private double linear(int level) {
        return use.space().levelToLinear(level);
    }

    private double column(double u, double v) {
        Matrix3x2dc move = use.transform();
        return (move.m00() * u + move.m10() * v + move.m20()) * pixels.width();
    }

    private double row(double u, double v) {
        Matrix3x2dc move = use.transform();
        return (1 - (move.m01() * u + move.m11() * v + move.m21())) * pixels.height();
    }
}
