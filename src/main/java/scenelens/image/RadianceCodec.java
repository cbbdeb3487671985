package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.scene.ColorSpace;

/** Radiance HDR: linear light as three mantissas and a shared exponent (Ward, "Real Pixels", 1991). */
final class RadianceCodec implements Codec {
    private static final int MOST_HEADER_BYTES = 64 << 10;
    private static final int LONGEST_RUN = 127;
    private static final Pattern RESOLUTION =
            Pattern.compile("\\n\\r?\\n([-+])([XY]) +(\\d{1,9}) +([-+])[XY] +(\\d{1,9}) *\\r?\\n");

    private record Layout(int width, int height, boolean bottomFirst, boolean rightFirst, int dataOffset) {
        static Layout of(ImageFile file) throws IOException {
            String head = StandardCharsets.ISO_8859_1
                    .decode(file.head(MOST_HEADER_BYTES))
                    .toString();
            Matcher line = RESOLUTION.matcher(head);
            if (!line.find()) {
                throw ImageException.damaged("it states no size");
            } else if (head.lastIndexOf("FORMAT=32-bit_rle_xyze", line.start()) >= 0) {
                throw ImageException.unsupported("Radiance HDR in XYZ");
            } else if (line.group(2).equals("X")) {
                throw ImageException.unsupported("Radiance HDR that is stored by columns");
            }
            return new Layout(
                    Integer.parseInt(line.group(5)),
                    Integer.parseInt(line.group(3)),
                    line.group(1).equals("+"),
                    line.group(4).equals("-"),
                    line.end());
        }
    }

    @Override
    public Header header(ImageFile file) throws IOException {
        Layout layout = Layout.of(file);
        // At best, two bytes give the longest run of one of the four components.
        if (8L * layout.width * layout.height / LONGEST_RUN > file.size() - layout.dataOffset) {
            throw ImageException.cutShort();
        }
        return new Header(layout.width, layout.height, false, true);
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        Layout layout = Layout.of(file);
        ByteBuffer data = file.whole().position(layout.dataOffset);
        int width = layout.width;
        int[] argb = new int[width * layout.height];
        byte[][] planes = new byte[4][width];
        for (int start = 0; start < argb.length; start += width) {
            readRow(data, planes);
            for (int x = 0; x < width; x++) {
                int exponent = planes[3][x] & 0xFF;
                double unit = exponent == 0 ? 0 : Math.scalb(1.0, exponent - 128 - 8);
                argb[start + x] = Argb.ofLinear(
                        (planes[0][x] & 0xFF) * unit,
                        (planes[1][x] & 0xFF) * unit,
                        (planes[2][x] & 0xFF) * unit,
                        1,
                        space);
            }
        }
        if (layout.bottomFirst) {
            Argb.flipRows(argb, width);
        }
        if (layout.rightFirst) {
            Argb.flipColumns(argb, width);
        }
        return argb;
    }

    /** A row that begins with 2, 2 and its width is run-length coded, one component after another. */
    private static void readRow(ByteBuffer data, byte[][] planes) throws ImageException {
        int width = planes[0].length;
        if (width < 8
                || width > Short.MAX_VALUE
                || Integer.reverseBytes(data.getInt(data.position())) != (0x02020000 | width)) {
            readPixels(data, planes);
            return;
        }
        data.getInt();
        for (byte[] plane : planes) {
            for (int x = 0, count; x < width; x += count) {
                count = data.get() & 0xFF;
                if (count > 128) {
                    count -= 128;
                    Arrays.fill(plane, x, x + count, data.get());
                } else if (count > 0) {
                    data.get(plane, x, count);
                } else {
                    throw ImageException.damaged();
                }
            }
        }
    }

    /** Whole pixels. The mantissas 1, 1, 1 repeat the pixel before, by a count whose bytes come lowest first. */
    private static void readPixels(ByteBuffer data, byte[][] planes) {
        for (int x = 0, shift = 0; x < planes[0].length; ) {
            int pixel = data.getInt();
            boolean repeats = (pixel & 0xFFFFFF) == 0x010101 && x > 0;
            int count = repeats ? pixel >>> 24 << shift : 1;
            for (int c = 0; c < 4; c++) {
                Arrays.fill(planes[c], x, x + count, repeats ? planes[c][x - 1] : (byte) (pixel >>> 8 * c));
            }
            x += count;
            shift = repeats ? shift + 8 : 0;
        }
    }
}
