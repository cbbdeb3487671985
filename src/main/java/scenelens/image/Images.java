package scenelens.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.IOFunction;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;

/** Decodes textures of any {@link ImageKind}, through one cache, and encodes them as PNG. Safe on any thread. */
public final class Images {
    /** The area of the largest image that is decoded. */
    public static final long MOST_PIXELS = 16_384L * 16_384;

    private static final ImageCache CACHE =
            new ImageCache(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8));

    private Images() {}

    /** An image's width and height in pixels. */
    public record Size(int width, int height) {}

    /** One decoding of an image, thinned out by {@code step}. */
    private record Variant(int step, ColorSpace space) {}

    /** The pixels as a colour, in sRGB. */
    public static TextureImage.Pixels read(TextureImage image, int maxSide) throws IOException {
        return read(image, maxSide, ColorSpace.SRGB);
    }

    /**
     * The pixels, thinned out by a whole factor until neither side exceeds {@code maxSide}. Decoded once.
     *
     * @param space the one that the levels will be read in. Linear light is rounded to levels of that space, and other
     *     images keep their stored levels.
     */
    public static TextureImage.Pixels read(TextureImage image, int maxSide, ColorSpace space) throws IOException {
        Codec.Header header = header(image);
        int step = (Math.max(header.width(), header.height()) - 1) / maxSide + 1;
        return step == 1
                ? full(image, header, space)
                : CACHE.pixels(
                        image, new Variant(step, space), () -> Thinning.of(full(image, header, space), step, space));
    }

    private static TextureImage.Pixels full(TextureImage image, Codec.Header header, ColorSpace space)
            throws IOException {
        if (image instanceof TextureImage.Pixels pixels) {
            return pixels;
        } else if (header.pixelCount() > MOST_PIXELS) {
            throw new ImageException("the image's pixel count is " + Words.grouped(header.pixelCount())
                    + ", over the limit of " + Words.grouped(MOST_PIXELS));
        }
        return CACHE.pixels(image, new Variant(1, header.dependsOnSpace() ? space : ColorSpace.SRGB), () -> {
            ImageFile file = ImageFile.of(image);
            int[] argb = withCodec(
                    file, codec -> codec.header(file).equals(header) ? codec.decode(file, space) : new int[0]);
            if (argb.length != header.pixelCount()) {
                throw new ImageException("the image has changed since it was first read");
            }
            return new TextureImage.Pixels(image.name(), header.width(), header.height(), argb);
        });
    }

    /**
     * The plainest use with the same pixels as this one, so that an export can write each decoding once. Linear light
     * has one as a colour and another as data; most images have only one.
     */
    public static TextureUse decoding(TextureUse use) {
        TextureUse plain = TextureUse.of(use.image());
        try {
            return header(use.image()).dependsOnSpace() ? plain.reading(plain.read(), use.space()) : plain;
        } catch (IOException e) {
            // It has no pixels in either space, which reading it will say.
            return plain;
        }
    }

    /** The image as a file holds it; pixels that no file does are encoded as PNG. */
    public static TextureImage.Encoded encoded(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Encoded encoded) {
            return encoded;
        } else if (image instanceof TextureImage.Pixels pixels) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            writePng(pixels, png);
            return new TextureImage.Encoded(image.name(), png.toByteArray());
        }
        return new TextureImage.Encoded(image.name(), ImageFile.of(image).copy());
    }

    /** As {@link #encoded}, but fails for a damaged image. A PNG or JPEG that is plainly whole is not decoded. */
    public static TextureImage.Encoded verified(TextureImage image) throws IOException {
        TextureImage.Encoded file = encoded(image);
        if (header(image).pixelCount() > MOST_PIXELS || !Intact.is(ImageKind.of(ImageFile.of(file)), file.bytes())) {
            read(image, Integer.MAX_VALUE);
        }
        return file;
    }

    /** The size, from the header alone. */
    public static Size size(TextureImage image) throws IOException {
        Codec.Header header = header(image);
        return new Size(header.width(), header.height());
    }

    /** The bytes that the image takes on a graphics card, from the header alone. Its mipmaps add a third. */
    public static long memory(TextureImage image) throws IOException {
        Codec.Header header = header(image);
        return Math.round(header.pixelCount() * header.pixelBytes() * 4 / 3);
    }

    /** Whether any pixel is less than opaque. Most images tell by their header that none can be. */
    public static boolean isTranslucent(TextureImage image) throws IOException {
        return header(image).hasAlpha()
                && Arrays.stream(read(image, Integer.MAX_VALUE).argb()).anyMatch(argb -> argb >>> 24 < 255);
    }

    /** The usual extension for the image's form, such as "jpg", decoded or not. Fails for anything that is no image. */
    public static String extension(TextureImage image) throws IOException {
        return image instanceof TextureImage.Pixels ? "png" : ImageKind.of(ImageFile.of(image)).extension;
    }

    public static void writePng(TextureImage.Pixels pixels, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    private static Codec.Header header(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Pixels pixels) {
            return new Codec.Header(pixels.width(), pixels.height(), true, false);
        }
        return CACHE.header(image, () -> {
            ImageFile file = ImageFile.of(image);
            Codec.Header header = withCodec(file, codec -> codec.header(file));
            if (header.width() <= 0 || header.height() <= 0) {
                throw ImageException.damaged("its size is impossible");
            }
            return header;
        });
    }

    private static <T> T withCodec(ImageFile file, IOFunction<Codec, T> action) throws IOException {
        try {
            return action.apply(ImageKind.of(file).codec());
        } catch (RuntimeException e) {
            throw ImageException.damaged().causedBy(e);
        } catch (OutOfMemoryError e) {
            // Only the image's own arrays were being made, so the rest of the scene can still be shown.
            throw ImageException.tooLarge().causedBy(e);
        }
    }
}
