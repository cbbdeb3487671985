package scenelens.image;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

/** Reads tangent-space normal maps, and tells from their pixels whether they are what they should be. */
public final class NormalMaps {
    private static final int SAMPLES_PER_SIDE = 384;
    private static final int ROUGH_SIDE = 64;

    /** The least change over a block of four pixels, in levels, that is not taken for rounding. */
    private static final int LEAST_CHANGE = 4;

    private static final int LEAST_VOTES = 100;

    /** Most real maps agree by over 0.2 one way or the other; those of mixed sources or with much noise lie near 0. */
    private static final double CLEAR = 0.4;

    /** Along each side. */
    private static final int REGIONS = 8;

    /** What an image in a normal map's place is. */
    public enum Kind {
        GREEN_UP,
        GREEN_DOWN,
        GREY,
        OBJECT_SPACE,
        /** Its flat parts are not at half red and half green, as after a conversion of colour space. */
        OFF_CENTRE,
        OTHER
    }

    private NormalMaps() {}

    /** The surface's normal channel. Blender and many others write that as a bump map, which is then pale blue. */
    public static Input of(Surface surface) {
        TextureUse bump = surface.texture(Channel.BUMP);
        return bump != null && surface.texture(Channel.NORMAL) == null && isPaleBlue(bump.image())
                ? surface.input(Channel.BUMP).with(bump.reading(TextureUse.Components.RGB, ColorSpace.LINEAR))
                : surface.input(Channel.NORMAL);
    }

    /** False also for an image that cannot be read. */
    public static boolean isPaleBlue(TextureImage image) {
        try {
            int[] argb = Images.read(image, ROUGH_SIDE, ColorSpace.LINEAR).argb();
            return mean(argb, 0) > 0.75 && Math.abs(mean(argb, 16) - 0.5) < 0.15;
        } catch (IOException e) {
            return false;
        }
    }

    /** The unit normal of a texel, from 0 to 1 each. A map of two channels has no blue, which follows from the others. */
    public static Vector3d decode(double red, double green, double blue, double scale, Vector3d into) {
        double x = 2 * red - 1;
        double y = 2 * green - 1;
        double z = blue == 0 ? Math.sqrt(Math.max(0, 1 - x * x - y * y)) : 2 * blue - 1;
        into.set(x * scale, y * scale, z);
        return into.lengthSquared() > 0 ? into.normalize() : into.set(0, 0, 1);
    }

    public static Kind kind(TextureImage.Pixels image) {
        int[] samples = samples(image, 0)
                .map(at -> image.argb()[at] & 0xFFFFFF)
                .filter(rgb -> rgb != 0 && rgb != 0xFFFFFF)
                .toArray();
        if (Arrays.stream(samples).filter(NormalMaps::isGrey).count() >= 0.98 * samples.length) {
            return Kind.GREY;
        }
        boolean twoChannels = Arrays.stream(samples).allMatch(rgb -> (rgb & 255) == 0);
        // Between the UV islands there may be any colour, so only unit vectors count.
        int[] units = Arrays.stream(samples)
                .filter(rgb -> length(rgb, twoChannels) < 1.3 && (twoChannels || length(rgb, false) > 0.75))
                .toArray();
        if (units.length < 0.35 * samples.length) {
            return Kind.OTHER;
        }
        if (!twoChannels
                && Arrays.stream(units).filter(rgb -> (rgb & 255) < 120).count() > 0.2 * units.length) {
            return Arrays.stream(units)
                                    .filter(rgb -> Math.abs(length(rgb, false) - 1) < 0.05)
                                    .count()
                            > 0.7 * units.length
                    ? Kind.OBJECT_SPACE
                    : Kind.OTHER;
        }
        if (Math.min(Math.abs(mean(units, 16) - 0.5), Math.abs(mean(units, 8) - 0.5)) > 0.15) {
            return Kind.OFF_CENTRE;
        }
        return isInverted(image) ? Kind.GREEN_DOWN : Kind.GREEN_UP;
    }

    /**
     * The slopes of a real surface have no curl: red changes upwards as green changes to the right. Blocks of four pixels
     * vote on that, with 1 if they agree and -1 if not. One dense pattern from another source could outvote a sound map,
     * so the regions of the image must concur as well.
     */
    private static boolean isInverted(TextureImage.Pixels image) {
        int[] argb = image.argb();
        int below = image.width();
        int[] sums = new int[REGIONS * REGIONS];
        int[] counts = new int[sums.length];
        samples(image, 1).forEach(at -> {
            int up = change(argb[at], argb[at + 1], argb[at + below], argb[at + below + 1], 16);
            int right = change(argb[at + 1], argb[at + below + 1], argb[at], argb[at + below], 8);
            if (Math.min(Math.abs(up), Math.abs(right)) >= LEAST_CHANGE) {
                int region = at / below * REGIONS / image.height() * REGIONS + at % below * REGIONS / below;
                sums[region] += Integer.signum(up * right);
                counts[region]++;
            }
        });
        IntToLongFunction regionsWith = sign -> IntStream.range(0, sums.length)
                .filter(region -> counts[region] >= LEAST_VOTES / 10 && sign * sums[region] > CLEAR * counts[region])
                .count();
        int votes = Arrays.stream(counts).sum();
        return votes >= LEAST_VOTES
                && Arrays.stream(sums).sum() < -CLEAR * votes
                && 4 * regionsWith.applyAsLong(1) <= regionsWith.applyAsLong(-1);
    }

    private static int change(int a, int b, int c, int d, int shift) {
        return (a >> shift & 255) + (b >> shift & 255) - (c >> shift & 255) - (d >> shift & 255);
    }

    /** Places in the pixels, short of the last {@code margin} rows and columns. An odd step avoids a codec's blocks. */
    private static IntStream samples(TextureImage.Pixels image, int margin) {
        int step = Math.min(image.width(), image.height()) / SAMPLES_PER_SIDE | 1;
        return IntStream.iterate(0, y -> y < image.height() - margin, y -> y + step)
                .flatMap(y -> IntStream.iterate(0, x -> x < image.width() - margin, x -> x + step)
                        .map(x -> y * image.width() + x));
    }

    private static boolean isGrey(int rgb) {
        return Math.abs((rgb >> 16) - (rgb & 255)) <= 2 && Math.abs((rgb >> 8 & 255) - (rgb & 255)) <= 2;
    }

    private static double length(int rgb, boolean withoutBlue) {
        return Vector3d.length((rgb >> 16) - 127.5, (rgb >> 8 & 255) - 127.5, withoutBlue ? 0 : (rgb & 255) - 127.5)
                / 127.5;
    }

    private static double mean(int[] argb, int shift) {
        return Arrays.stream(argb).map(pixel -> pixel >> shift & 255).average().orElse(0) / 255;
    }
}
