package scenelens.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.io.function.IOFunction;
import scenelens.scene.ColorSpace;

/** The kinds that the JDK or TwelveMonkeys decode, kept from changing the levels that the file stores. */
record ImageIoCodec(ImageKind kind) implements Codec {
    /** ImageIO tells a variant that it lacks from damage by its words alone. */
    private static final Pattern LACKING =
            Pattern.compile("(?i)unsupported (?!marker)|not (yet )?(supported|implemented)|unknown tiff compression");

    private static final int JPEG_PROFILE = 0xE2;
    private static final int JPEG_COMMENT = 0xFE;
    private static final int JPEG_SCAN = 0xDA;
    private static final int WEBP_FLAGS_AT = 20;
    private static final int WEBP_HAS_PROFILE = 0x20;

    @Override
    public Header header(ImageFile file) throws IOException {
        Header header = withReader(
                file,
                reader -> new Header(
                        reader.getWidth(0),
                        reader.getHeight(0),
                        kind != ImageKind.JPEG
                                && reader.getImageTypes(0)
                                        .next()
                                        .getColorModel()
                                        .hasAlpha(),
                        false));
        if (header.pixelCount() / mostPixelsPerByte() > file.size()) {
            throw ImageException.cutShort();
        }
        return header;
    }

    /** What the format's compression can reach at best. WebP can state any plain area in a few bytes. */
    private long mostPixelsPerByte() {
        return switch (kind) {
            case PNG -> 8 * 1032;
            case JPEG, GIF -> 4096;
            case BMP, SGI -> 8192;
            // Fax coding takes one bit for a row like the one above.
            case TIFF -> 8 * 16_384;
            default -> Long.MAX_VALUE;
        };
    }

    @Override
    public int[] decode(ImageFile file, ColorSpace space) throws IOException {
        byte[] bytes = file.copy();
        switch (kind) {
            case JPEG -> hideJpegProfile(ByteBuffer.wrap(bytes));
            case WEBP -> hideWebpProfile(ByteBuffer.wrap(bytes));
            case SGI -> widenSgiRange(ByteBuffer.wrap(bytes));
            default -> {}
        }
        return withReader(new ImageFile.InMemory(bytes), reader -> StoredLevels.of(reader.read(0)));
    }

    /** Turns the segments that hold a colour profile into comments. */
    private static void hideJpegProfile(ByteBuffer jpeg) {
        for (int at = 2; at + 4 <= jpeg.limit() && jpeg.get(at) == (byte) 0xFF; ) {
            int marker = jpeg.get(at + 1) & 0xFF;
            if (marker == JPEG_SCAN) {
                return;
            } else if (marker == JPEG_PROFILE) {
                jpeg.put(at + 1, (byte) JPEG_COMMENT);
            }
            at += marker == 0xFF ? 1 : 2 + jpeg.getChar(at + 2);
        }
    }

    private static void hideWebpProfile(ByteBuffer webp) {
        // Only the extended form, whose first chunk is VP8X, has flags.
        if (webp.get(15) == 'X') {
            webp.put(WEBP_FLAGS_AT, (byte) (webp.get(WEBP_FLAGS_AT) & ~WEBP_HAS_PROFILE));
        }
    }

    /**
     * The SGI decoder stretches values by the header's lowest and highest one, and wraps bright ones around. Renderers
     * use the values as they are, so the decoder is told of the full range.
     */
    private static void widenSgiRange(ByteBuffer sgi) {
        sgi.putInt(12, 0).putInt(16, sgi.get(3) == 2 ? 0xFFFF : 0xFF);
    }

    private <T> T withReader(ImageFile file, IOFunction<ImageReader, T> action) throws IOException {
        ImageInputStream in = file.open();
        try (in) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                return action.apply(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
            String words = String.valueOf(e.getMessage());
            if (e.getCause() instanceof OutOfMemoryError memory) {
                throw memory;
            }
            throw (LACKING.matcher(words).find()
                            ? ImageException.unsupported("this kind of " + kind.title + " (" + words + ")")
                            : ImageException.damaged())
                    .causedBy(e);
        }
    }
}
