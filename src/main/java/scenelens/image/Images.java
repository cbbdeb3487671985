package scenelens.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.IOFunction;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.util.Words;

/** Decodes and encodes textures: PNG, JPEG, GIF, BMP, TGA, TIFF, SGI and DDS. */
public final class Images {
    /** The area of the largest image that is decoded. */
    public static final long MOST_PIXELS = 16_384L * 16_384;

    private static final ImageCache CACHE =
            new ImageCache(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8));
    private static final int SGI_MAGIC = 474;
    private static final int SGI_HEADER_BYTES = 512;

    private Images() {}

    /** An image's width and height in pixels. */
    public record Size(int width, int height) {}

    /** The pixels, thinned out by a whole factor until neither side exceeds {@code maxSide}. Decoded once. */
    public static TextureImage.Pixels read(TextureImage image, int maxSide) throws IOException {
        TextureImage.Pixels full = image instanceof TextureImage.Pixels pixels
                ? pixels
                : CACHE.get(image, 1, () -> withReader(image, reader -> decode(image, reader)));
        int step = (Math.max(full.width(), full.height()) - 1) / maxSide + 1;
        return step == 1 ? full : CACHE.get(image, step, () -> thinned(full, step));
    }

    private static TextureImage.Pixels decode(TextureImage image, ImageReader reader) throws IOException {
        long count = (long) reader.getWidth(0) * reader.getHeight(0);
        if (count > MOST_PIXELS) {
            throw new ImageException("the image's pixel count is " + Words.grouped(count) + ", over the limit of "
                    + Words.grouped(MOST_PIXELS));
        }
        return pixels(image.name(), reader.read(0));
    }

    /** The image as a file holds it; pixels that no file does are encoded as PNG. */
    public static TextureImage.Encoded encoded(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Encoded encoded) {
            return encoded;
        } else if (image instanceof TextureImage.External external) {
            return new TextureImage.Encoded(image.name(), Files.readAllBytes(found(external)));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        writePng((TextureImage.Pixels) image, png);
        return new TextureImage.Encoded(image.name(), png.toByteArray());
    }

    private static Path found(TextureImage.External image) throws ImageException {
        Path path = image.path();
        if (path == null) {
            throw new ImageException("the image was not found");
        }
        return path;
    }

    /** The size, from the header alone. */
    public static Size size(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Pixels pixels) {
            return new Size(pixels.width(), pixels.height());
        }
        return withReader(image, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    /** Whether any pixel is less than opaque. Most images tell by their header that none can be. */
    public static boolean isTranslucent(TextureImage image) throws IOException {
        boolean possible = image instanceof TextureImage.Pixels
                || withReader(
                        image,
                        reader -> reader.getImageTypes(0).next().getColorModel().hasAlpha());
        return possible && Arrays.stream(read(image, Integer.MAX_VALUE).argb()).anyMatch(argb -> argb >>> 24 < 255);
    }

    /** The usual extension for the image's form, such as "jpg". Fails for anything that is no image. */
    public static String extension(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Pixels) {
            return "png";
        }
        String format = withReader(image, reader -> reader.getFormatName().toLowerCase(Locale.ROOT));
        return switch (format) {
            case "jpeg" -> "jpg";
            case "sgi" -> "rgb";
            default -> format;
        };
    }

    public static void writePng(TextureImage.Pixels pixels, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    private static <T> T withReader(TextureImage image, IOFunction<ImageReader, T> action) throws IOException {
        try (ImageInputStream in = open(image)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new ImageException("not a PNG, JPEG, GIF, BMP, TGA, TIFF, SGI or DDS image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return action.apply(reader);
            } catch (RuntimeException | EOFException e) {
                // ImageIO's decoders report damaged data with any kind of exception.
                throw new ImageException("the image is damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    private static ImageInputStream open(TextureImage image) throws IOException {
        if (image instanceof TextureImage.Encoded encoded) {
            return inMemory(encoded.bytes());
        }
        Path path = found((TextureImage.External) image);
        try (InputStream in = Files.newInputStream(path)) {
            return isSgi(in.readNBytes(SGI_HEADER_BYTES))
                    ? inMemory(Files.readAllBytes(path))
                    : new FileImageInputStream(path.toFile());
        }
    }

    /**
     * The SGI decoder stretches values by the header's lowest and highest one, and wraps bright ones around. Renderers
     * use the values as they are, so the decoder is told of the full range.
     */
    private static ImageInputStream inMemory(byte[] stored) {
        byte[] bytes = stored;
        if (isSgi(stored)) {
            bytes = stored.clone();
            ByteBuffer.wrap(bytes).putInt(12, 0).putInt(16, bytes[3] == 2 ? 0xFFFF : 0xFF);
        }
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    private static boolean isSgi(byte[] bytes) {
        return bytes.length >= SGI_HEADER_BYTES && ByteBuffer.wrap(bytes).getShort() == SGI_MAGIC;
    }

    private static TextureImage.Pixels pixels(String name, BufferedImage image) {
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            // getRGB takes grey levels for linear light and brightens them; a renderer uses them as they are.
            Raster raster = image.getRaster();
            double full = Math.pow(2, model.getComponentSize(0)) - 1;
            for (int i = 0; i < argb.length; i++) {
                int alpha = model.hasAlpha() ? Rgb.level(raster.getSample(i % width, i / width, 1) / full) : 255;
                argb[i] = alpha << 24 | Rgb.level(raster.getSample(i % width, i / width, 0) / full) * 0x010101;
            }
        } else {
            image.getRGB(0, 0, width, image.getHeight(), argb, 0, width);
        }
        return new TextureImage.Pixels(name, width, image.getHeight(), argb);
    }

    private static TextureImage.Pixels thinned(TextureImage.Pixels full, int step) {
        int width = Math.max(1, full.width() / step);
        int height = Math.max(1, full.height() / step);
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = mean(full, i % width * step, i / width * step, step);
        }
        return new TextureImage.Pixels(full.name(), width, height, argb);
    }

    private static int mean(TextureImage.Pixels image, int left, int top, int side) {
        int right = Math.min(image.width(), left + side);
        int bottom = Math.min(image.height(), top + side);
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            long sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    sum += image.argb()[y * image.width() + x] >>> shift & 0xFF;
                }
            }
            result |= (int) (sum / ((long) (right - left) * (bottom - top))) << shift;
        }
        return result;
    }
}
