package scenelens.image;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;
import scenelens.scene.ColorSpace;
import scenelens.util.Halves;

/** The calls into TinyEXR, and the way from its planes of samples to pixels. */
final class TinyExr {
    private final int[] rgba;
    private final ColorSpace space;
    private final IntBuffer types;
    private final int width;
    private final int[] argb;

    private TinyExr(int[] rgba, ColorSpace space, EXRHeader header, EXRImage image) {
        this.rgba = rgba;
        this.space = space;
        this.types = header.pixel_types();
        this.width = image.width();
        this.argb = new int[Math.multiplyExact(width, image.height())];
    }

    /** {@code rgba} holds the numbers of the channels to show as red, green, blue and alpha, with -1 for none. */
    static int[] decode(byte[] file, int[] rgba, ColorSpace space) throws ImageException {
        ByteBuffer copy = MemoryUtil.memAlloc(file.length).put(0, file);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            EXRVersion version = EXRVersion.calloc(stack);
            EXRHeader header = EXRHeader.calloc(stack);
            EXRImage image = EXRImage.calloc(stack);
            PointerBuffer message = stack.callocPointer(1);
            try {
                check(TinyEXR.ParseEXRVersionFromMemory(version, copy));
                check(TinyEXR.ParseEXRHeaderFromMemory(header, version, copy, message));
                check(TinyEXR.LoadEXRImageFromMemory(image, header, copy, message));
                try {
                    return new TinyExr(rgba, space, header, image).pixels(header, image);
                } finally {
                    TinyEXR.FreeEXRImage(image);
                }
            } finally {
                TinyEXR.FreeEXRHeader(header);
                if (message.get(0) != MemoryUtil.NULL) {
                    TinyEXR.nFreeEXRErrorMessage(message.get(0));
                }
            }
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    private int[] pixels(EXRHeader header, EXRImage image) {
        if (!header.tiled()) {
            place(Objects.requireNonNull(image.images()), width, 0, 0, width, image.height());
            return argb;
        }
        int across = header.tile_size_x();
        for (EXRTile tile : Objects.requireNonNull(image.tiles())) {
            int top = tile.offset_y() * header.tile_size_y();
            place(
                    tile.images(image.num_channels()),
                    across,
                    tile.offset_x() * across,
                    top,
                    tile.width(),
                    tile.height());
        }
        return argb;
    }

    /** Converts a rectangle whose planes have rows of {@code stride} samples. */
    private void place(PointerBuffer planes, int stride, int left, int top, int columns, int rows) {
        ByteBuffer[] data = new ByteBuffer[4];
        for (int c = 0; c < 4; c++) {
            if (rgba[c] >= 0) {
                int sampleBytes = types.get(rgba[c]) == TinyEXR.TINYEXR_PIXELTYPE_HALF ? 2 : 4;
                data[c] = planes.getByteBuffer(rgba[c], Math.toIntExact((long) stride * rows * sampleBytes));
            }
        }
        double[] values = {0, 0, 0, 1};
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                for (int c = 0; c < 4; c++) {
                    if (rgba[c] >= 0) {
                        values[c] = sample(data[c], types.get(rgba[c]), y * stride + x);
                    }
                }
                // Colours are stored multiplied by their alpha.
                double gain = space == ColorSpace.SRGB && values[3] > 0 && values[3] < 1 ? 1 / values[3] : 1;
                argb[(top + y) * width + left + x] =
                        Argb.ofLinear(gain * values[0], gain * values[1], gain * values[2], values[3], space);
            }
        }
    }

    private static double sample(ByteBuffer plane, int type, int index) {
        return switch (type) {
            case TinyEXR.TINYEXR_PIXELTYPE_HALF -> Halves.toFloat(plane.getShort(2 * index));
            case TinyEXR.TINYEXR_PIXELTYPE_FLOAT -> plane.getFloat(4 * index);
            default -> Integer.toUnsignedLong(plane.getInt(4 * index)) / 0x1p32;
        };
    }

    private static void check(int status) throws ImageException {
        if (status == TinyEXR.TINYEXR_ERROR_UNSUPPORTED_FORMAT || status == TinyEXR.TINYEXR_ERROR_UNSUPPORTED_FEATURE) {
            throw ImageException.unsupported("this kind of OpenEXR");
        } else if (status != TinyEXR.TINYEXR_SUCCESS) {
            throw ImageException.damaged();
        }
    }
}
