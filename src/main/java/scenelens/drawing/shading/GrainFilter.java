package scenelens.drawing.shading;

import scenelens.image.Texels;
import scenelens.scene.material.TextureImage;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Takes the grain out of an image and keeps its edges: a bilateral filter (Tomasi and Manduchi, 1998), along the rows
 * and then the columns. Quantised with its grain, an image falls into countless specks.
 */
final class GrainFilter {
    /** Pixels that differ by this many levels do not mix. */
    private static final int EDGE = 40;

    private static final int WIDEST = 6;

    private GrainFilter() {}

    /** {@code radius} is in the image's pixels. Alpha is kept. */
    static TextureImage.Pixels apply(TextureImage.Pixels image, double radius) {
        int reach = (int) Math.min(WIDEST, Math.round(radius));
        if (reach < 1) {
            return image;
        }
        int[] rows = turnedAndSmoothed(image.argb(), image.width(), image.height(), reach);
        return new TextureImage.Pixels(
                image.name(),
                image.width(),
                image.height(),
                turnedAndSmoothed(rows, image.height(), image.width(), reach));
    }

    /** Makes an opacity map's edges, which thinning has blurred, steps again. Slow gradients stay. */
    static Texels sharpenedOpacity(Texels texture) {
        TextureImage.Pixels image = texture.pixels();
        int width = image.width();
        int[] argb = image.argb().clone();
        for (int pass = 0; pass < 2; pass++) {
            int[] old = argb.clone();
            int stride = pass == 0 ? 1 : width;
            int size = pass == 0 ? width : image.height();
            for (int at = 0; at < argb.length; at++) {
                int place = at / stride % size;
                int before = old[at - stride * Math.min(2, place)];
                int after = old[at + stride * Math.min(2, size - 1 - place)];
                double back = texture.value(old[at]) - texture.value(before);
                double ahead = texture.value(after) - texture.value(old[at]);
                if (back * ahead > 0 && Math.abs(back + ahead) > 0.5) {
                    argb[at] = Math.abs(back) < Math.abs(ahead) ? before : after;
                }
            }
        }
        return texture.with(new TextureImage.Pixels(image.name(), width, image.height(), argb));
    }

    private static int[] turnedAndSmoothed(int[] argb, int width, int height, int reach) {
        int[] turned = new int[argb.length];
        Parallel.ranges(height, 64, Progress.NONE, (from, to) -> {
            for (int y = from; y < to; y++) {
                for (int x = 0; x < width; x++) {
                    int own = sharpened(
                            argb[y * width + Math.max(0, x - 2)],
                            argb[y * width + x],
                            argb[y * width + Math.min(width - 1, x + 2)]);
                    turned[x * height + y] = mean(
                            argb, y * width + Math.max(0, x - reach), y * width + Math.min(width - 1, x + reach), own);
                }
            }
        });
        return turned;
    }

    /** A pixel that is a mix of the two sides of an edge joins the nearer, or it would draw a fringe of a third colour. */
    private static int sharpened(int before, int own, int after) {
        int across = distance(before, after);
        int back = distance(before, own);
        int ahead = distance(own, after);
        return across > EDGE && back + ahead <= across + EDGE / 4
                ? own & 0xFF000000 | (back < ahead ? before : after) & 0xFFFFFF
                : own;
    }

    private static int distance(int one, int other) {
        return Math.max(
                Math.abs((one >> 16 & 255) - (other >> 16 & 255)),
                Math.max(Math.abs((one >> 8 & 255) - (other >> 8 & 255)), Math.abs((one & 255) - (other & 255))));
    }

    private static int mean(int[] argb, int first, int last, int own) {
        int red = own >> 16 & 255;
        int green = own >> 8 & 255;
        int blue = own & 255;
        int total = 1;
        for (int at = first; at <= last; at++) {
            int weight = Math.max(0, EDGE - distance(argb[at], own));
            red += weight * (argb[at] >> 16 & 255);
            green += weight * (argb[at] >> 8 & 255);
            blue += weight * (argb[at] & 255);
            total += weight;
        }
        return own & 0xFF000000
                | (red + total / 2) / total << 16
                | (green + total / 2) / total << 8
                | (blue + total / 2) / total;
    }
}
