package scenelens.image;

import java.nio.ByteBuffer;
import java.util.Arrays;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;

/**
 * Block compression, which codes 4 by 4 pixels as ends of a line in colour space and a place on it for each: S3TC
 * (BC1 to BC3), RGTC (BC4, BC5) and BPTC (BC7).
 */
public enum BlockFormat implements PixelFormat {
    BC1_OPAQUE(8),
    BC1(8),
    BC2(16),
    BC3(16),
    /** One component, shown as grey. */
    BC4(8),
    BC4_SIGNED(8),
    /** Red and green. Read as data it is a normal map, whose blue follows from the normal's length of 1. */
    BC5(16),
    BC5_SIGNED(16),
    BC7(16);

    private final int blockBytes;

    BlockFormat(int blockBytes) {
        this.blockBytes = blockBytes;
    }

    @Override
    public double bytes(int width, int height) {
        return Math.ceil(width / 4.0) * Math.ceil(height / 4.0) * blockBytes;
    }

    @Override
    public Codec.Header header(int width, int height) {
        boolean hasAlpha = this == BC1 || this == BC2 || this == BC3 || this == BC7;
        return new Codec.Header(width, height, hasAlpha, this == BC5 || this == BC5_SIGNED, blockBytes / 16.0);
    }

    /** The same as {@link #decode}, of an image that is stored bottom row first, as OpenGL takes it. */
    public int[] decodeBottomUp(ByteBuffer data, int width, int height, ColorSpace space) {
        int[] argb = decode(data, width, height, space);
        Argb.flipRows(argb, width);
        return argb;
    }

    @Override
    public int[] decode(ByteBuffer data, int width, int height, ColorSpace space) {
        int[] argb = new int[width * height];
        int[] block = new int[16];
        Bc7Block bc7 = new Bc7Block();
        for (int top = 0; top < height; top += 4) {
            for (int left = 0; left < width; left += 4) {
                long first = data.getLong();
                long second = blockBytes == 16 ? data.getLong() : 0;
                if (this == BC7) {
                    bc7.decode(first, second, block);
                } else {
                    decodeBlock(first, second, space, block);
                }
                for (int y = 0; y < Math.min(4, height - top); y++) {
                    System.arraycopy(block, 4 * y, argb, (top + y) * width + left, Math.min(4, width - left));
                }
            }
        }
        return argb;
    }

    private void decodeBlock(long first, long second, ColorSpace space, int[] into) {
        boolean signed = this == BC4_SIGNED || this == BC5_SIGNED;
        switch (this) {
            case BC1_OPAQUE, BC1 -> colors(first, into);
            case BC2, BC3 -> {
                colors(second, into);
                for (int i = 0; i < 16; i++) {
                    int alpha = this == BC2 ? (int) (first >>> 4 * i & 15) * 17 : component(first, i, false);
                    into[i] = alpha << 24 | into[i] & 0xFFFFFF;
                }
            }
            case BC4, BC4_SIGNED -> Arrays.setAll(into, i -> Argb.OPAQUE | component(first, i, signed) * 0x010101);
            default ->
                Arrays.setAll(into, i -> normal(component(first, i, signed), component(second, i, signed), space));
        }
    }

    /** Two colours of 5, 6 and 5 bits, and two bits a pixel. In BC1 their order may trade one mix for a hole. */
    private void colors(long block, int[] into) {
        int first = (int) block & 0xFFFF;
        int second = (int) block >>> 16;
        int from = from565(first);
        int to = from565(second);
        boolean four = blockBytes == 16 || first > second;
        int[] palette = {
            from, to, mix(from, four ? 2 : 1, to), four ? mix(to, 2, from) : this == BC1_OPAQUE ? Argb.OPAQUE : 0
        };
        for (int i = 0; i < 16; i++) {
            into[i] = palette[(int) (block >>> 32 + 2 * i) & 3];
        }
    }

    /** Two levels and three bits a pixel. Their order may trade two mixes for 0 and 255. */
    private static int component(long block, int pixel, boolean signed) {
        int first = signed ? (byte) block + 128 : (int) block & 0xFF;
        int second = signed ? (byte) (block >>> 8) + 128 : (int) (block >>> 8) & 0xFF;
        int choice = (int) (block >>> 16 + 3 * pixel) & 7;
        int steps = first > second ? 7 : 5;
        if (choice < 2) {
            return choice == 0 ? first : second;
        }
        return choice > steps ? (choice - 6) * 255 : (first * (steps + 1 - choice) + second * (choice - 1)) / steps;
    }

    private static int normal(int red, int green, ColorSpace space) {
        double x = red / 127.5 - 1;
        double y = green / 127.5 - 1;
        int blue = space == ColorSpace.SRGB ? 0 : Rgb.level((1 + Math.sqrt(Math.max(0, 1 - x * x - y * y))) / 2);
        return Argb.of(red, green, blue, 255);
    }

    private static int from565(int color) {
        int red = color >> 11;
        int green = color >> 5 & 63;
        int blue = color & 31;
        return Argb.of(red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, 255);
    }

    /** {@code weight} parts of the first colour and one of the second. */
    private static int mix(int first, int weight, int second) {
        int mixed = Argb.OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((first >> shift & 0xFF) * weight + (second >> shift & 0xFF)) / (weight + 1) << shift;
        }
        return mixed;
    }
}
