package scenelens.image;

import java.nio.ByteBuffer;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;

/** Pixels of up to four bytes whose components are the bits of a mask each. A mask of 0 gives black, or opaque. */
record MaskedFormat(int pixelBytes, int red, int green, int blue, int alpha) implements PixelFormat {
    @Override
    public double bytes(int width, int height) {
        return (double) width * height * pixelBytes;
    }

    @Override
    public Codec.Header header(int width, int height) {
        return new Codec.Header(width, height, alpha != 0, false).taking(bytes(1, 1) > 2 ? 4 : bytes(1, 1));
    }

    @Override
    public int[] decode(ByteBuffer data, int width, int height, ColorSpace space) {
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = next(data);
        }
        return argb;
    }

    /** Reads one pixel. */
    int next(ByteBuffer data) {
        int bits = 0;
        for (int i = 0; i < pixelBytes; i++) {
            bits |= (data.get() & 0xFF) << 8 * i;
        }
        return Argb.of(level(bits, red), level(bits, green), level(bits, blue), alpha == 0 ? 255 : level(bits, alpha));
    }

    private static int level(int bits, int mask) {
        int shift = Integer.numberOfTrailingZeros(mask);
        int value = (bits & mask) >>> shift;
        int full = mask >>> shift;
        return full == 255 || full == 0
                ? value
                : Rgb.level((double) Integer.toUnsignedLong(value) / Integer.toUnsignedLong(full));
    }
}
