package scenelens.ui.viewport.display;

import javafx.scene.paint.Color;
import scenelens.scene.Rgb;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}. */
public final class Argb {
    public static final int WHITE = 0xFFFFFFFF;
    private static final double GOLDEN_TURN = 0.381966 * 360;

    private Argb() {}

    public static int of(Color color) {
        return of(color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity());
    }

    static int of(double red, double green, double blue, double alpha) {
        return Rgb.level(alpha) << 24 | Rgb.level(red) << 16 | Rgb.level(green) << 8 | Rgb.level(blue);
    }

    public static Color color(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    /** The colour with its opacity multiplied. */
    public static int faded(int argb, double opacity) {
        return Rgb.level((argb >>> 24) / 255.0 * opacity) << 24 | (argb & 0xFFFFFF);
    }

    /** JavaFX blends a material's colour as if it were multiplied by its opacity already, but does not multiply it. */
    static int premultiplied(int argb) {
        return (argb & 0xFF000000) | (blend(0, argb, 0, (argb >>> 24) / 255.0, 0) & 0xFFFFFF);
    }

    /** A colour for a number, far in hue and brightness from those of the numbers next to it. */
    public static int distinct(int id) {
        double hue = 205 + id * GOLDEN_TURN % 360;
        return of(Color.hsb(hue, 0.45 + 0.12 * Math.floorMod(id, 3), id % 2 == 0 ? 0.98 : 0.8));
    }

    /** {@code a + s (b - a) + t (c - a)}, clamped. */
    public static int blend(int a, int b, int c, double s, double t) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            double level = (1 - s - t) * (a >>> shift & 0xFF) + s * (b >>> shift & 0xFF) + t * (c >>> shift & 0xFF);
            result |= Math.max(0, Math.min(255, (int) (level + 0.5))) << shift;
        }
        return result;
    }

    /** The colour at a place from 0 to 1 among evenly spaced ones. */
    public static int along(int[] stops, double place) {
        double at = Math.max(0, Math.min(1, place)) * (stops.length - 1);
        int below = (int) at;
        return blend(stops[below], stops[Math.min(stops.length - 1, below + 1)], 0, at - below, 0);
    }

    /** Each component rounded to a multiple of 255 / {@code levels}. */
    static int posterised(int argb, int levels) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= ((argb >>> shift & 0xFF) * levels + 127) / 255 * 255 / levels << shift;
        }
        return result;
    }

    /** The largest difference in any channel, from 0 to 255. */
    static int difference(int a, int b) {
        int largest = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            largest = Math.max(largest, Math.abs((a >>> shift & 0xFF) - (b >>> shift & 0xFF)));
        }
        return largest;
    }
}
