package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import scenelens.image.SampledFormat.Sample;
import scenelens.scene.ColorSpace;
import scenelens.util.Words;

/** DirectDraw Surface: the first image's largest level, under the classic header or that of DirectX 10. */
final class DdsCodec implements Codec {
    private static final int HEIGHT_AT = 12;
    private static final int WIDTH_AT = 16;
    private static final int FLAGS_AT = 80;
    private static final int FOUR_CC_AT = 84;
    private static final int BITS_AT = 88;
    private static final int MASKS_AT = 92;
    private static final int HEADER_BYTES = 128;
    private static final int DX10_HEADER_BYTES = 148;

    private static final int HAS_ALPHA = 0x1;
    private static final int ALPHA_ONLY = 0x2;
    private static final int HAS_FOUR_CC = 0x4;
    private static final int RGB = 0x40;
    private static final int LUMINANCE = 0x20000;

    @Override
    public Header header(ImageFile file) throws IOException {
        ByteBuffer dds = file.head(DX10_HEADER_BYTES);
        PixelFormat format = format(dds);
        if (format.bytes(dds.getInt(WIDTH_AT), dds.getInt(HEIGHT_AT)) > file.size() - dataOffset(dds)) {
            throw ImageException.cutShort();
        }
        return format.header(dds.getInt(WIDTH_AT), dds.getInt(HEIGHT_AT));
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        ByteBuffer dds = file.whole();
        return format(dds).decode(dds.position(dataOffset(dds)), dds.getInt(WIDTH_AT), dds.getInt(HEIGHT_AT), space);
    }

    private static int dataOffset(ByteBuffer dds) {
        return fourCc(dds).equals("DX10") ? DX10_HEADER_BYTES : HEADER_BYTES;
    }

    private static String fourCc(ByteBuffer dds) {
        return (dds.getInt(FLAGS_AT) & HAS_FOUR_CC) == 0
                ? ""
                : StandardCharsets.ISO_8859_1.decode(dds.slice(FOUR_CC_AT, 4)).toString();
    }

    private static PixelFormat format(ByteBuffer dds) throws ImageException {
        return switch (fourCc(dds)) {
            case "" -> masked(dds);
            case "DX10" -> dxgi(dds.getInt(HEADER_BYTES));
            case "DXT1" -> BlockFormat.BC1;
            case "DXT2", "DXT3" -> BlockFormat.BC2;
            case "DXT4", "DXT5" -> BlockFormat.BC3;
            case "ATI1", "BC4U" -> BlockFormat.BC4;
            case "BC4S" -> BlockFormat.BC4_SIGNED;
            case "ATI2", "BC5U" -> BlockFormat.BC5;
            case "BC5S" -> BlockFormat.BC5_SIGNED;
            default -> direct3d9(dds);
        };
    }

    /** A D3DFORMAT's number in place of four letters. */
    private static PixelFormat direct3d9(ByteBuffer dds) throws ImageException {
        int number = dds.getInt(FOUR_CC_AT);
        return switch (number) {
            case 36 -> new SampledFormat("RGBA", Sample.SHORT);
            case 111 -> new SampledFormat("L", Sample.HALF);
            case 112 -> new SampledFormat("RG", Sample.HALF);
            case 113 -> new SampledFormat("RGBA", Sample.HALF);
            case 114 -> new SampledFormat("L", Sample.FLOAT);
            case 115 -> new SampledFormat("RG", Sample.FLOAT);
            case 116 -> new SampledFormat("RGBA", Sample.FLOAT);
            default ->
                throw ImageException.unsupported("DDS with the format "
                        + (number >>> 8 == 0 ? Integer.toString(number) : Words.quoted(fourCc(dds))));
        };
    }

    private static PixelFormat masked(ByteBuffer dds) throws ImageException {
        int flags = dds.getInt(FLAGS_AT);
        int bits = dds.getInt(BITS_AT);
        if ((flags & (RGB | LUMINANCE | ALPHA_ONLY)) == 0) {
            throw ImageException.unsupported("DDS with a palette, YUV or signed pixels");
        } else if (bits != 8 && bits != 16 && bits != 24 && bits != 32) {
            throw ImageException.damaged("its pixels have " + bits + " bits");
        }
        int red = dds.getInt(MASKS_AT);
        int alpha = (flags & (HAS_ALPHA | ALPHA_ONLY)) == 0 ? 0 : dds.getInt(MASKS_AT + 12);
        return (flags & LUMINANCE) != 0
                ? new MaskedFormat(bits / 8, red, red, red, alpha)
                : new MaskedFormat(bits / 8, red, dds.getInt(MASKS_AT + 4), dds.getInt(MASKS_AT + 8), alpha);
    }

    /** By its DXGI_FORMAT, where the typeless, plain and sRGB forms of a layout hold the same bytes. */
    private static PixelFormat dxgi(int number) throws ImageException {
        return switch (number) {
            case 2 -> new SampledFormat("RGBA", Sample.FLOAT);
            case 6 -> new SampledFormat("RGB", Sample.FLOAT);
            case 10 -> new SampledFormat("RGBA", Sample.HALF);
            case 11 -> new SampledFormat("RGBA", Sample.SHORT);
            case 16 -> new SampledFormat("RG", Sample.FLOAT);
            case 24 -> new MaskedFormat(4, 0x3FF, 0x3FF << 10, 0x3FF << 20, 3 << 30);
            case 27, 28, 29 -> SampledFormat.RGBA8;
            case 34 -> new SampledFormat("RG", Sample.HALF);
            case 35 -> new SampledFormat("RG", Sample.SHORT);
            case 41 -> new SampledFormat("L", Sample.FLOAT);
            case 49 -> new SampledFormat("RG", Sample.BYTE);
            case 54 -> new SampledFormat("L", Sample.HALF);
            case 56 -> new SampledFormat("L", Sample.SHORT);
            case 61 -> new SampledFormat("L", Sample.BYTE);
            case 65 -> new SampledFormat("A", Sample.BYTE);
            case 70, 71, 72 -> BlockFormat.BC1;
            case 73, 74, 75 -> BlockFormat.BC2;
            case 76, 77, 78 -> BlockFormat.BC3;
            case 79, 80 -> BlockFormat.BC4;
            case 81 -> BlockFormat.BC4_SIGNED;
            case 82, 83 -> BlockFormat.BC5;
            case 84 -> BlockFormat.BC5_SIGNED;
            case 85 -> new MaskedFormat(2, 0xF800, 0x7E0, 0x1F, 0);
            case 86 -> new MaskedFormat(2, 0x7C00, 0x3E0, 0x1F, 0x8000);
            case 87, 90, 91 -> new SampledFormat("BGRA", Sample.BYTE);
            case 88, 92, 93 -> new SampledFormat("BGRX", Sample.BYTE);
            case 94, 95, 96 -> throw ImageException.unsupported("DDS with BC6H");
            case 97, 98, 99 -> BlockFormat.BC7;
            case 115 -> new MaskedFormat(2, 0xF00, 0xF0, 0xF, 0xF000);
            default -> throw ImageException.unsupported("DDS with the DXGI format " + number);
        };
    }
}
