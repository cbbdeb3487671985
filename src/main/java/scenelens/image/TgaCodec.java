package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntSupplier;
import scenelens.scene.ColorSpace;

/** Truevision TGA: with a palette, in true colour or in grey, plain or run-length coded, from any corner. */
final class TgaCodec implements Codec {
    private static final int HEADER_BYTES = 18;
    private static final int PALETTED = 1;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int LONGEST_RUN = 128;
    private static final int RIGHT_FIRST = 0x10;
    private static final int TOP_FIRST = 0x20;

    /** The header's fields. */
    private record Layout(
            int idBytes,
            int firstEntry,
            int entries,
            int entryBits,
            int type,
            int width,
            int height,
            int bits,
            int descriptor) {
        static Layout of(ByteBuffer tga) {
            return new Layout(
                    tga.get(0) & 0xFF,
                    tga.getChar(3),
                    tga.get(1) == 0 ? 0 : tga.getChar(5),
                    tga.get(7),
                    tga.get(2),
                    tga.getChar(12),
                    tga.getChar(14),
                    tga.get(16),
                    tga.get(17));
        }

        boolean is(int kind) {
            return (type & ~RUN_LENGTH) == kind;
        }

        boolean hasRuns() {
            return (type & RUN_LENGTH) != 0;
        }

        boolean statesAlpha() {
            return (descriptor & 15) != 0;
        }

        int dataOffset() {
            return HEADER_BYTES + idBytes + entries * ((entryBits + 7) / 8);
        }

        /** Of a pixel, or of a palette's entry. */
        MaskedFormat colors() {
            int depth = is(PALETTED) ? entryBits : bits;
            if (is(GREY) || depth == 8) {
                return new MaskedFormat((depth + 7) / 8, 0xFF, 0xFF, 0xFF, depth == 16 ? 0xFF00 : 0);
            }
            return depth <= 16
                    ? new MaskedFormat(2, 0x7C00, 0x3E0, 0x1F, depth == 16 && statesAlpha() ? 0x8000 : 0)
                    : new MaskedFormat(depth / 8, 0xFF0000, 0xFF00, 0xFF, depth == 32 ? 0xFF000000 : 0);
        }
    }

    @Override
    public Header header(ImageFile file) throws IOException {
        Layout layout = Layout.of(file.head(HEADER_BYTES));
        long pixels = (long) layout.width * layout.height;
        int pixelBytes = (layout.bits + 7) / 8;
        long leastBytes = layout.hasRuns() ? pixels / LONGEST_RUN * (1 + pixelBytes) : pixels * pixelBytes;
        if (leastBytes > file.size() - layout.dataOffset()) {
            throw ImageException.cutShort();
        }
        return layout.colors().header(layout.width, layout.height);
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        ByteBuffer tga = file.whole();
        Layout layout = Layout.of(tga);
        MaskedFormat colors = layout.colors();
        IntSupplier next = () -> colors.next(tga);
        if (layout.is(PALETTED)) {
            int[] palette = colors.decode(tga.position(HEADER_BYTES + layout.idBytes), layout.entries, 1, space);
            next = () -> palette[(layout.bits == 8 ? tga.get() & 0xFF : tga.getChar()) - layout.firstEntry];
        }
        tga.position(layout.dataOffset());
        int[] argb = new int[layout.width * layout.height];
        for (int at = 0; at < argb.length; ) {
            int packet = layout.hasRuns() ? tga.get() : 0;
            int end = layout.hasRuns() ? Math.min(argb.length, at + (packet & 0x7F) + 1) : argb.length;
            if (packet < 0) {
                Arrays.fill(argb, at, end, next.getAsInt());
                at = end;
            }
            while (at < end) {
                argb[at++] = next.getAsInt();
            }
        }
        // Some writers state no alpha bits and fill them, and others leave unused ones 0. Only the values tell which.
        boolean certain = layout.statesAlpha() && colors.alpha() != 0x8000;
        if (!certain && Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0)) {
            Arrays.setAll(argb, i -> argb[i] | Argb.OPAQUE);
        }
        if ((layout.descriptor & TOP_FIRST) == 0) {
            Argb.flipRows(argb, layout.width);
        }
        if ((layout.descriptor & RIGHT_FIRST) != 0) {
            Argb.flipColumns(argb, layout.width);
        }
        return argb;
    }
}
