package scenelens.image;

import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;

/** Makes and rearranges pixels of the form {@code 0xAARRGGBB}. */
final class Argb {
    static final int OPAQUE = 0xFF000000;

    private Argb() {}

    /** From levels of 0 to 255. */
    static int of(int red, int green, int blue, int alpha) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** The nearest levels of a space to linear values, which are clamped to the range from 0 to 1. */
    static int ofLinear(double red, double green, double blue, double alpha, ColorSpace space) {
        return of(level(red, space), level(green, space), level(blue, space), Rgb.level(alpha));
    }

    /** Turns an image upside down, in place. */
    static void flipRows(int[] argb, int width) {
        int[] row = new int[width];
        for (int top = 0, bottom = argb.length - width; top < bottom; top += width, bottom -= width) {
            System.arraycopy(argb, top, row, 0, width);
            System.arraycopy(argb, bottom, argb, top, width);
            System.arraycopy(row, 0, argb, bottom, width);
        }
    }

    /** Swaps an image's left and right, in place. */
    static void flipColumns(int[] argb, int width) {
        for (int start = 0; start < argb.length; start += width) {
            for (int left = start, right = start + width - 1; left < right; left++, right--) {
                int pixel = argb[left];
                argb[left] = argb[right];
                argb[right] = pixel;
            }
        }
    }

    private static int level(double linear, ColorSpace space) {
        return space == ColorSpace.SRGB ? ColorSpace.srgbLevel(linear) : Rgb.level(linear);
    }
}
