package scenelens.image;

import java.io.IOException;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;

/** An image at every half of its size, for reading it without aliasing (Williams, 1983). Safe on any thread. */
public final class Mipmaps {
    private final TextureImage.Pixels[] levels;
    private final float[] linear = new float[256];
    private final boolean translucent;

    private Mipmaps(TextureImage.Pixels finest, ColorSpace space) {
        levels = new TextureImage.Pixels
                [Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(finest.width(), finest.height()))];
        levels[0] = finest;
        for (int level = 1; level < levels.length; level++) {
            levels[level] = Thinning.of(levels[level - 1], 2, space);
        }
        for (int level = 0; level < linear.length; level++) {
            linear[level] = (float) space.levelToLinear(level);
        }
        int all = -1;
        for (int pixel : finest.argb()) {
            all &= pixel;
        }
        translucent = all >>> 24 < 255;
    }

    /** With neither side above {@code maxSide}. */
    public static Mipmaps of(TextureImage image, int maxSide, ColorSpace space) throws IOException {
        return new Mipmaps(Images.read(image, maxSide, space), space);
    }

    public TextureImage.Pixels finest() {
        return levels[0];
    }

    /** The image halved that many times, or as often as it can be. */
    public TextureImage.Pixels level(int level) {
        return levels[Math.min(level, levels.length - 1)];
    }

    public boolean isTranslucent() {
        return translucent;
    }

    /**
     * Writes linear red, green, blue and alpha at {@code into[at]} and after.
     *
     * @param v counted from the image's bottom
     * @param level 0 for the finest, and as high as is wanted
     */
    public void read(double u, double v, int level, Sampler sampler, float[] into, int at) {
        TextureImage.Pixels image = level(level);
        int width = image.width();
        int height = image.height();
        double x = (sampler.wrapU() == Sampler.Wrap.REPEAT ? u - Math.floor(u) : u) * width - 0.5;
        double y = (1 - (sampler.wrapV() == Sampler.Wrap.REPEAT ? v - Math.floor(v) : v)) * height - 0.5;
        double left = Math.floor(x);
        double top = Math.floor(y);
        float across = (float) (x - left);
        float down = (float) (y - top);
        if (level == 0 && sampler.nearest()) {
            across = across < 0.5f ? 0 : 1;
            down = down < 0.5f ? 0 : 1;
        }
        boolean inner = left >= 0 && left < width - 1 && top >= 0 && top < height - 1;
        int x0 = inner ? (int) left : sampler.wrapU().pixel((long) left, width);
        int x1 = inner ? x0 + 1 : sampler.wrapU().pixel((long) (left + 1), width);
        int row0 = width * (inner ? (int) top : sampler.wrapV().pixel((long) top, height));
        int row1 = inner ? row0 + width : width * sampler.wrapV().pixel((long) (top + 1), height);
        int[] argb = image.argb();
        int a = argb[row0 + x0];
        int b = argb[row0 + x1];
        int c = argb[row1 + x0];
        int d = argb[row1 + x1];
        for (int i = 0, shift = 16; i < 3; i++, shift -= 8) {
            into[at + i] = mix(
                    linear[a >> shift & 255],
                    linear[b >> shift & 255],
                    linear[c >> shift & 255],
                    linear[d >> shift & 255],
                    across,
                    down);
        }
        into[at + 3] = translucent ? mix(a >>> 24, b >>> 24, c >>> 24, d >>> 24, across, down) / 255 : 1;
    }

    private static float mix(float a, float b, float c, float d, float across, float down) {
        float upper = a + (b - a) * across;
        return upper + (c + (d - c) * across - upper) * down;
    }
}
