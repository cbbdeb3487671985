package scenelens.render;

import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;
import scenelens.scene.material.TextureImage;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Sums up the samples of each pixel. Threads may add to different pixels at once. */
final class Film {
    private static final int PIXELS_PER_TASK = 1 << 16;

    private final int width;
    private final int height;
    private final ColorSpace space;
    private final float[] sums;

    Film(int width, int height, ColorSpace space) {
        this.space = space;
        this.width = width;
        this.height = height;
        sums = new float[4 * width * height];
    }

    /** Adds light, which is multiplied by its alpha already. */
    void add(int pixel, double red, double green, double blue, double alpha) {
        sums[4 * pixel] += (float) red;
        sums[4 * pixel + 1] += (float) green;
        sums[4 * pixel + 2] += (float) blue;
        sums[4 * pixel + 3] += (float) alpha;
    }

    /** The mean of that many samples. */
    TextureImage.Pixels develop(int samples, Progress progress) {
        int[] argb = new int[width * height];
        Parallel.ranges(argb.length, PIXELS_PER_TASK, progress, (from, to) -> {
            for (int pixel = from; pixel < to; pixel++) {
                if (sums[4 * pixel + 3] > 0) {
                    argb[pixel] = mean(4 * pixel, samples);
                }
            }
        });
        return new TextureImage.Pixels("", width, height, argb);
    }

    /** A highlight on glass is brighter than its alpha can carry, so that is raised. */
    private int mean(int at, int samples) {
        float alpha = sums[at + 3];
        for (int c = 0; c < 3; c++) {
            alpha = sums[at + c] > alpha ? sums[at + c] : alpha;
        }
        return Math.min(255, (int) (255 * alpha / samples + 0.5f)) << 24
                | level(sums[at] / alpha) << 16
                | level(sums[at + 1] / alpha) << 8
                | level(sums[at + 2] / alpha);
    }

    private int level(float value) {
        return space == ColorSpace.LINEAR ? Srgb.level(value) : Rgb.level(value);
    }
}
