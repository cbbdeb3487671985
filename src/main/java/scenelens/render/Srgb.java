package scenelens.render;

import org.joml.Vector3d;
import scenelens.scene.ColorSpace;

/** The sRGB curve from tables, for loops over pixels. Values are clamped to the range from 0 to 1, and NaN is 0. */
final class Srgb {
    private static final int STEPS = 1 << 14;
    private static final byte[] LEVELS = new byte[STEPS + 1];
    private static final float[] LINEAR = new float[STEPS + 1];

    static {
        for (int step = 0; step <= STEPS; step++) {
            LEVELS[step] = (byte) ColorSpace.srgbLevel((double) step / STEPS);
            LINEAR[step] = (float) ColorSpace.SRGB.toLinear((double) step / STEPS);
        }
    }

    private Srgb() {}

    /** From 0 to 255. */
    static int level(double linear) {
        return LEVELS[step(linear)] & 255;
    }

    static Vector3d toLinear(Vector3d color) {
        return color.set(LINEAR[step(color.x)], LINEAR[step(color.y)], LINEAR[step(color.z)]);
    }

    static Vector3d fromLinear(Vector3d color) {
        return color.set(level(color.x), level(color.y), level(color.z)).div(255);
    }

    private static int step(double value) {
        return value > 0 ? value < 1 ? (int) (value * STEPS + 0.5) : STEPS : 0;
    }
}
