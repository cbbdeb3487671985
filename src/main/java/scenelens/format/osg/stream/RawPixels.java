package scenelens.format.osg.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Map;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/**
 * The layout of pixels as OpenGL takes them, bottom row first.
 *
 * @param alignment rows are padded to a multiple of this many bytes
 */
record RawPixels(int width, int height, int format, int dataType, int alignment) {
    private static final int DXT1 = 0x83F0;
    private static final int DXT5 = 0x83F3;
    private static final int UNSIGNED_BYTE = 0x1401;
    private static final int UNSIGNED_SHORT = 0x1403;
    private static final int FLOAT = 0x1406;

    /** The channels of each format in stored order; L is grey. */
    private static final Map<Integer, String> CHANNELS = Map.of(
            0x1903, "R", 0x1906, "A", 0x1907, "RGB", 0x1908, "RGBA", 0x1909, "L", 0x190A, "LA", 0x80E0, "BGR", 0x80E1,
            "BGRA", 0x8227, "RG");

    TextureImage.Pixels decode(String name, byte[] bytes, Limits limits) throws FileException {
        if (width <= 0 || height <= 0 || alignment < 0) {
            throw new FileException("its size is impossible");
        }
        Limits.check("its pixel count", (long) width * height, limits.imagePixels());
        return new TextureImage.Pixels(
                name, width, height, format >= DXT1 && format <= DXT5 ? blocks(bytes) : plain(bytes));
    }

    private int[] plain(byte[] bytes) throws FileException {
        String channels = CHANNELS.get(format);
        int size = dataType == UNSIGNED_BYTE ? 1 : dataType == UNSIGNED_SHORT ? 2 : dataType == FLOAT ? 4 : 0;
        if (channels == null || size == 0) {
            throw new FileException(String.format(
                    Locale.ROOT, "pixel format 0x%X with data type 0x%X is not decoded", format, dataType));
        }
        long used = (long) width * channels.length() * size;
        long stride = (used + Math.max(1, alignment) - 1) / Math.max(1, alignment) * Math.max(1, alignment);
        require(bytes, stride * (height - 1) + used);
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int blank = (channels.contains("A") ? 0 : 0xFF000000) | (channels.equals("A") ? 0xFFFFFF : 0);
        int[] weights = channels.chars()
                .map(c -> c == 'L' ? 0x010101 : 1 << (8 * "BGRA".indexOf(c)))
                .toArray();
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            data.position((int) (stride * y));
            for (int x = 0; x < width; x++) {
                int pixel = blank;
                for (int weight : weights) {
                    pixel |= weight
                            * (size == 1
                                    ? data.get() & 0xFF
                                    : size == 2 ? (data.getShort() >> 8) & 0xFF : Rgb.level(data.getFloat()));
                }
                argb[(height - 1 - y) * width + x] = pixel;
            }
        }
        return argb;
    }

    /** S3TC: blocks of 4 by 4 pixels, each of two colours and two bits a pixel, after 8 bytes of alpha in DXT3 and DXT5. */
    private int[] blocks(byte[] bytes) throws FileException {
        boolean hasAlphaBlock = format > DXT1 + 1;
        require(bytes, (width + 3L) / 4 * ((height + 3) / 4) * (hasAlphaBlock ? 16 : 8));
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int[] argb = new int[width * height];
        int[] palette = new int[4];
        for (int bottom = 0; bottom < height; bottom += 4) {
            for (int left = 0; left < width; left += 4) {
                long alphas = hasAlphaBlock ? data.getLong() : 0;
                fillPalette(data.getShort() & 0xFFFF, data.getShort() & 0xFFFF, hasAlphaBlock, palette);
                int choices = data.getInt();
                for (int i = 0; i < 16; i++) {
                    int color = palette[(choices >>> (2 * i)) & 3];
                    if (left + i % 4 < width && bottom + i / 4 < height) {
                        argb[(height - 1 - bottom - i / 4) * width + left + i % 4] =
                                hasAlphaBlock ? (alpha(alphas, i) << 24) | (color & 0xFFFFFF) : color;
                    }
                }
            }
        }
        return argb;
    }

    private void fillPalette(int first, int second, boolean alwaysFour, int[] palette) {
        palette[0] = from565(first);
        palette[1] = from565(second);
        boolean four = alwaysFour || first > second;
        palette[2] = mix(palette[0], four ? 2 : 1, palette[1]);
        palette[3] = four ? mix(palette[1], 2, palette[0]) : format == DXT1 ? 0xFF000000 : 0;
    }

    private int alpha(long block, int pixel) {
        if (format != DXT5) {
            return (int) ((block >>> (4 * pixel)) & 15) * 17;
        }
        int first = (int) block & 0xFF;
        int second = (int) (block >>> 8) & 0xFF;
        int choice = (int) (block >>> (16 + 3 * pixel)) & 7;
        int steps = first > second ? 7 : 5;
        if (choice < 2) {
            return choice == 0 ? first : second;
        }
        return choice > steps ? (choice - 6) * 255 : (first * (steps + 1 - choice) + second * (choice - 1)) / steps;
    }

    private static int from565(int color) {
        int red = color >> 11;
        int green = (color >> 5) & 63;
        int blue = color & 31;
        return 0xFF000000
                | (((red << 3) | (red >> 2)) << 16)
                | (((green << 2) | (green >> 4)) << 8)
                | (blue << 3)
                | (blue >> 2);
    }

    /** {@code weight} parts of the first colour and one of the second. */
    private static int mix(int first, int weight, int second) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((((first >> shift) & 0xFF) * weight + ((second >> shift) & 0xFF)) / (weight + 1)) << shift;
        }
        return mixed;
    }

    private static void require(byte[] bytes, long needed) throws FileException {
        if (bytes.length < needed) {
            throw new FileException("it has " + Words.grouped(bytes.length) + " of the " + Words.grouped(needed)
                    + " bytes that its size needs");
        }
    }
}
