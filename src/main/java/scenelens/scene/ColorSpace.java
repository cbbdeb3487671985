package scenelens.scene;

/** How a colour's numbers stand for light. Both have sRGB's primaries. */
public enum ColorSpace {
    /** In proportion to light, so that colours can be multiplied. Data such as roughness counts as this too. */
    LINEAR,
    /** With the transfer curve of IEC 61966-2-1, as screens and image files have it. */
    SRGB;

    /** The linear value at which each 8-bit level begins. */
    private static final double[] LEVEL_STARTS = new double[256];

    private static final double[] LEVELS = new double[256];

    static {
        for (int level = 0; level < LEVEL_STARTS.length; level++) {
            LEVEL_STARTS[level] = SRGB.toLinear((level - 0.5) / 255);
            LEVELS[level] = SRGB.toLinear(level / 255.0);
        }
    }

    public double toLinear(double value) {
        return this == LINEAR ? value : value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    /** The linear value of the lowest 8 bits. */
    public double levelToLinear(int level) {
        return this == LINEAR ? (level & 255) / 255.0 : LEVELS[level & 255];
    }

    public double fromLinear(double value) {
        if (this == LINEAR || value == 1) {
            return value;
        }
        return value <= 0.0031308 ? value * 12.92 : 1.055 * Math.pow(value, 1 / 2.4) - 0.055;
    }

    /** The nearest 8-bit sRGB level of a linear value, clamped; by bisection, which is quicker than a power. */
    public static int srgbLevel(double linear) {
        int level = 0;
        for (int step = 128; step > 0; step >>= 1) {
            level += linear >= LEVEL_STARTS[level + step] ? step : 0;
        }
        return level;
    }
}
