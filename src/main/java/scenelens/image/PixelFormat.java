package scenelens.image;

import java.nio.ByteBuffer;
import scenelens.scene.ColorSpace;

/** How a graphics card's texture lays out its pixels, row after row without padding. */
interface PixelFormat {
    /** What one image of that size takes. */
    double bytes(int width, int height);

    Codec.Header header(int width, int height);

    /** As {@link Codec#decode}, from the position of a little-endian buffer that holds {@link #bytes}. */
    int[] decode(ByteBuffer data, int width, int height, ColorSpace space);
}
