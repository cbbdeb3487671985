package scenelens.image;

import java.io.IOException;
import scenelens.scene.ColorSpace;

/** Decodes one kind of image file, on any thread. Damaged data may end in any runtime exception. */
interface Codec {
    /**
     * What an image tells without being decoded.
     *
     * @param hasAlpha false if every pixel is certain to be opaque
     * @param dependsOnSpace whether its levels as a colour differ from those as data, as they do for linear light
     * @param pixelBytes what a pixel takes on a graphics card
     */
    record Header(int width, int height, boolean hasAlpha, boolean dependsOnSpace, double pixelBytes) {
        /** Of an image that is uploaded as four bytes a pixel, or as four half floats if it holds linear light. */
        Header(int width, int height, boolean hasAlpha, boolean dependsOnSpace) {
            this(width, height, hasAlpha, dependsOnSpace, dependsOnSpace ? 8 : 4);
        }

        Header taking(double bytes) {
            return new Header(width, height, hasAlpha, dependsOnSpace, bytes);
        }

        long pixelCount() {
            return (long) width * height;
        }
    }

    /** Fails for a variant that is not supported, and for a size that a file of this length cannot have. */
    Header header(ImageFile file) throws IOException;

    /**
     * The pixels as {@code 0xAARRGGBB}, not premultiplied, top row first, of an image whose header has been accepted.
     *
     * @param space the one that the levels will be read in
     */
    int[] decode(ImageFile file, ColorSpace space) throws IOException;
}
