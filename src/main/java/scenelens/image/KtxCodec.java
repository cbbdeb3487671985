package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import scenelens.image.SampledFormat.Sample;
import scenelens.scene.ColorSpace;
import scenelens.util.Words;

/** KTX2: the first image's largest level. The levels' offsets and sizes are checked here, before libktx sees the file. */
final class KtxCodec implements Codec {
    private static final int FORMAT_AT = 12;
    private static final int WIDTH_AT = 20;
    private static final int HEIGHT_AT = 24;
    private static final int DEPTH_AT = 28;
    private static final int LAYERS_AT = 32;
    private static final int FACES_AT = 36;
    private static final int LEVELS_AT = 40;
    private static final int SCHEME_AT = 44;
    private static final int DESCRIPTOR_AT = 48;
    private static final int KEYS_AT = 56;
    private static final int GLOBAL_DATA_AT = 64;
    private static final int INDEX_AT = 80;
    private static final int ENTRY_BYTES = 24;
    private static final int MOST_LEVELS = 32;
    private static final int MOST_HEADER_BYTES = 4096;

    /** The Vulkan format of a file whose descriptor names a Basis Universal model. */
    private static final int UNDEFINED = 0;

    private static final int ETC1S = 163;
    private static final int UASTC = 166;

    private static final int PLAIN = 0;
    private static final int BASIS_LZ = 1;
    private static final int ZLIB = 3;

    /** Zstandard's best: a block of 128 KiB in four bytes. */
    private static final int MOST_INFLATION = 32 << 10;

    @Override
    public Header header(ImageFile file) throws IOException {
        ByteBuffer ktx = file.head(MOST_HEADER_BYTES);
        int scheme = ktx.getInt(SCHEME_AT);
        if (scheme < PLAIN || scheme > ZLIB) {
            throw ImageException.unsupported("KTX2 with the supercompression " + scheme);
        }
        PixelFormat format = format(ktx);
        if ((scheme == BASIS_LZ) != (model(ktx) == ETC1S)
                || (scheme == BASIS_LZ && ktx.getInt(FORMAT_AT) != UNDEFINED)) {
            throw ImageException.damaged("its format and its supercompression do not go together");
        }
        requireInside(file, ktx.getInt(DESCRIPTOR_AT), ktx.getInt(DESCRIPTOR_AT + 4));
        requireInside(file, ktx.getInt(KEYS_AT), ktx.getInt(KEYS_AT + 4));
        requireInside(file, ktx.getLong(GLOBAL_DATA_AT), ktx.getLong(GLOBAL_DATA_AT + 8));
        // UASTC takes 16 bytes a block, as BC7 does.
        checkLevels(file, ktx, model(ktx) == UASTC ? BlockFormat.BC7 : format);
        Header header = format.header(ktx.getInt(WIDTH_AT), side(ktx, HEIGHT_AT, 0));
        // Basis Universal is transcoded to BC7 or ASTC 4x4, which both take a byte a pixel.
        return ktx.getInt(FORMAT_AT) == UNDEFINED ? header.taking(1) : header;
    }

    private static void checkLevels(ImageFile file, ByteBuffer ktx, PixelFormat stored) throws IOException {
        if (ktx.getInt(LEVELS_AT) < 0 || ktx.getInt(LEVELS_AT) > MOST_LEVELS) {
            throw ImageException.damaged("its number of levels is impossible");
        }
        int scheme = ktx.getInt(SCHEME_AT);
        for (int level = 0; level < side(ktx, LEVELS_AT, 0); level++) {
            int entry = INDEX_AT + level * ENTRY_BYTES;
            long length = ktx.getLong(entry + 8);
            requireInside(file, ktx.getLong(entry), length);
            long inflated = scheme == PLAIN ? length : ktx.getLong(entry + 16);
            double needed = images(ktx, level) * stored.bytes(side(ktx, WIDTH_AT, level), side(ktx, HEIGHT_AT, level));
            if (length == 0
                    || (scheme != BASIS_LZ && (inflated != (long) needed || inflated / MOST_INFLATION > length))) {
                throw ImageException.damaged("a level's length does not fit its size");
            }
        }
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        byte[] bytes = file.copy();
        ByteBuffer ktx = ImageFile.littleEndian(bytes);
        int width = ktx.getInt(WIDTH_AT);
        int height = side(ktx, HEIGHT_AT, 0);
        PixelFormat format = format(ktx);
        int[] argb;
        if (ktx.getInt(SCHEME_AT) == PLAIN && ktx.getInt(FORMAT_AT) != UNDEFINED) {
            argb = format.decode(ktx.position((int) ktx.getLong(INDEX_AT)), width, height, space);
        } else if (images(ktx, 0) * width * height > Images.MOST_PIXELS) {
            throw new ImageException(
                    "the image's layers have more than the limit of " + Words.grouped(Images.MOST_PIXELS) + " pixels");
        } else {
            argb = NativeProcess.decode(ImageKind.KTX2, bytes, width * height, space);
        }
        String keys = new String(bytes, ktx.getInt(KEYS_AT), ktx.getInt(KEYS_AT + 4), StandardCharsets.ISO_8859_1);
        if (keys.contains("KTXorientation\0ru") || keys.contains("KTXorientation\0lu")) {
            Argb.flipRows(argb, width);
        }
        if (keys.contains("KTXorientation\0l")) {
            Argb.flipColumns(argb, width);
        }
        return argb;
    }

    /** For the {@link NativeWorker} alone. */
    static int[] decodeNatively(byte[] file, ColorSpace space) throws ImageException {
        ByteBuffer ktx = ImageFile.littleEndian(file);
        PixelFormat format = format(ktx);
        return LibKtx.unpack(file, data -> format.decode(data, ktx.getInt(WIDTH_AT), side(ktx, HEIGHT_AT, 0), space));
    }

    /** A size or count, for which 0 stands for 1, as it is at a level. */
    private static int side(ByteBuffer ktx, int at, int level) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Integer.toUnsignedLong(ktx.getInt(at)) >> level));
    }

    private static double images(ByteBuffer ktx, int level) {
        return (double) side(ktx, DEPTH_AT, level) * side(ktx, LAYERS_AT, 0) * side(ktx, FACES_AT, 0);
    }

    /** The colour model of the data format descriptor. */
    private static int model(ByteBuffer ktx) {
        return ktx.get(ktx.getInt(DESCRIPTOR_AT) + 12) & 0xFF;
    }

    private static void requireInside(ImageFile file, long offset, long length) throws IOException {
        if (offset < 0 || length < 0 || length > file.size() - offset) {
            throw ImageException.cutShort();
        }
    }

    /** By its VkFormat, where the plain and sRGB forms of a layout hold the same bytes; after any transcoding. */
    private static PixelFormat format(ByteBuffer ktx) throws ImageException {
        int number = ktx.getInt(FORMAT_AT);
        if (number == UNDEFINED && (model(ktx) == ETC1S || model(ktx) == UASTC)) {
            return SampledFormat.RGBA8;
        }
        return switch (number) {
            case UNDEFINED -> throw ImageException.unsupported("KTX2 with the colour model " + model(ktx));
            case 9, 15 -> new SampledFormat("L", Sample.BYTE);
            case 16, 22 -> new SampledFormat("RG", Sample.BYTE);
            case 23, 29 -> new SampledFormat("RGB", Sample.BYTE);
            case 30, 36 -> new SampledFormat("BGR", Sample.BYTE);
            case 37, 43 -> SampledFormat.RGBA8;
            case 44, 50 -> new SampledFormat("BGRA", Sample.BYTE);
            case 70 -> new SampledFormat("L", Sample.SHORT);
            case 76 -> new SampledFormat("L", Sample.HALF);
            case 84 -> new SampledFormat("RGB", Sample.SHORT);
            case 90 -> new SampledFormat("RGB", Sample.HALF);
            case 91 -> new SampledFormat("RGBA", Sample.SHORT);
            case 97 -> new SampledFormat("RGBA", Sample.HALF);
            case 100 -> new SampledFormat("L", Sample.FLOAT);
            case 106 -> new SampledFormat("RGB", Sample.FLOAT);
            case 109 -> new SampledFormat("RGBA", Sample.FLOAT);
            case 131, 132 -> BlockFormat.BC1_OPAQUE;
            case 133, 134 -> BlockFormat.BC1;
            case 135, 136 -> BlockFormat.BC2;
            case 137, 138 -> BlockFormat.BC3;
            case 139 -> BlockFormat.BC4;
            case 140 -> BlockFormat.BC4_SIGNED;
            case 141 -> BlockFormat.BC5;
            case 142 -> BlockFormat.BC5_SIGNED;
            case 143, 144 -> throw ImageException.unsupported("KTX2 with BC6H");
            case 145, 146 -> BlockFormat.BC7;
            default -> throw ImageException.unsupported("KTX2 with the Vulkan format " + number);
        };
    }
}
