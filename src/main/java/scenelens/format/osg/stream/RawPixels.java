package scenelens.format.osg.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.image.BlockFormat;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/**
 * The layout of pixels as OpenGL takes them, bottom row first.
 *
 * @param alignment rows are padded to a multiple of this many bytes
 */
record RawPixels(int width, int height, int format, int dataType, int alignment) {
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
        BlockFormat blocks = blockFormat();
        return new TextureImage.Pixels(name, width, height, blocks == null ? plain(bytes) : unpacked(blocks, bytes));
    }

    private int[] plain(byte[] bytes) throws FileException {
        String channels = CHANNELS.get(format);
        int size = dataType == UNSIGNED_BYTE ? 1 : dataType == UNSIGNED_SHORT ? 2 : dataType == FLOAT ? 4 : 0;
        if (channels == null || size == 0) {
            throw new FileException(String.format(
                    Locale.ROOT, "pixel format 0x%X with data type 0x%X is not supported", format, dataType));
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

    /** The S3TC, RGTC and BPTC formats, each plain or in sRGB. */
    private @Nullable BlockFormat blockFormat() {
        return switch (format) {
            case 0x83F0, 0x8C4C -> BlockFormat.BC1_OPAQUE;
            case 0x83F1, 0x8C4D -> BlockFormat.BC1;
            case 0x83F2, 0x8C4E -> BlockFormat.BC2;
            case 0x83F3, 0x8C4F -> BlockFormat.BC3;
            case 0x8DBB -> BlockFormat.BC4;
            case 0x8DBC -> BlockFormat.BC4_SIGNED;
            case 0x8DBD -> BlockFormat.BC5;
            case 0x8DBE -> BlockFormat.BC5_SIGNED;
            case 0x8E8C, 0x8E8D -> BlockFormat.BC7;
            default -> null;
        };
    }

    private int[] unpacked(BlockFormat blocks, byte[] bytes) throws FileException {
        require(bytes, (long) blocks.bytes(width, height));
        return blocks.decodeBottomUp(
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), width, height, ColorSpace.LINEAR);
    }

    private static void require(byte[] bytes, long needed) throws FileException {
        if (bytes.length < needed) {
            throw new FileException("it has " + Words.grouped(bytes.length) + " of the " + Words.grouped(needed)
                    + " bytes that its size needs");
        }
    }
}
