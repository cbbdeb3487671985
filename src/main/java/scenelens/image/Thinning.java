package scenelens.image;

import scenelens.scene.ColorSpace;
import scenelens.scene.material.TextureImage;

/**
 * Shrinks an image with a box filter. Colours are averaged in linear light and weighted by their alpha, so that fine
 * patterns keep their brightness and hidden pixels lend no colour. The components of data are averaged one by one.
 */
final class Thinning {
    private Thinning() {}

    static TextureImage.Pixels of(TextureImage.Pixels full, int step, ColorSpace space) {
        int width = Math.max(1, full.width() / step);
        int height = Math.max(1, full.height() / step);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            int top = edge(y, height, full.height());
            int bottom = edge(y + 1, height, full.height());
            for (int x = 0; x < width; x++) {
                argb[y * width + x] =
                        mean(full, edge(x, width, full.width()), edge(x + 1, width, full.width()), top, bottom, space);
            }
        }
        return new TextureImage.Pixels(full.name(), width, height, argb);
    }

    /** The boxes share out the whole side, also where the step does not divide it. */
    private static int edge(int box, int boxes, int side) {
        return (int) ((long) box * side / boxes);
    }

    private static int mean(TextureImage.Pixels image, int left, int right, int top, int bottom, ColorSpace space) {
        double red = 0;
        double green = 0;
        double blue = 0;
        double weights = 0;
        long alphas = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int pixel = image.argb()[y * image.width() + x];
                // A box that is all hidden keeps its colour, which an opaque material shows.
                double weight = space == ColorSpace.SRGB ? (pixel >>> 24) + 1e-9 : 1;
                red += weight * space.levelToLinear(pixel >> 16);
                green += weight * space.levelToLinear(pixel >> 8);
                blue += weight * space.levelToLinear(pixel);
                weights += weight;
                alphas += pixel >>> 24;
            }
        }
        double alpha = alphas / (255.0 * (right - left) * (bottom - top));
        return Argb.ofLinear(red / weights, green / weights, blue / weights, alpha, space);
    }
}
