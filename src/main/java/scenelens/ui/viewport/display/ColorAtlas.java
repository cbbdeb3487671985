package scenelens.ui.viewport.display;

import java.util.Arrays;
import scenelens.scene.LinearRgb;

/**
 * Vertex colours, which JavaFX lacks, as a texture: each triangle gets a square cell that holds its gradient. Cells
 * follow a Z curve, so that smaller mipmap levels mix only triangles that are neighbours in the file.
 */
final class ColorAtlas {
    /** Up to this difference a triangle reads a single texel, which no mipmap can blur. */
    private static final int EVEN = 4;

    private final boolean linear;
    private final int cell;
    private final int side;
    private final int[] argb;
    private final float[] uvs;

    /** Takes three colours per triangle, which are mixed in linear light or else as they are. */
    ColorAtlas(int[] colors, boolean linear) {
        this.linear = linear;
        int count = colors.length / 3;
        int cellsPerSide = Math.max(1, Integer.highestOneBit(2 * (int) Math.ceil(Math.sqrt(count)) - 1));
        cell = Math.max(4, Math.min(32, 512 / cellsPerSide));
        side = cell * cellsPerSide;
        argb = new int[side * side];
        uvs = new float[2 * colors.length];
        Arrays.fill(argb, colors[colors.length - 1]);
        for (int t = 0; t < count; t++) {
            paint(t, colors[3 * t], colors[3 * t + 1], colors[3 * t + 2]);
        }
    }

    Texture texture() {
        return new Texture(side, side, argb);
    }

    /** u and v, from the top, for each colour that was given. */
    float[] uvs() {
        return uvs;
    }

    private void paint(int triangle, int a, int b, int c) {
        int left = cell * evenBits(triangle);
        int top = cell * evenBits(triangle >> 1);
        boolean even = Argb.difference(a, b) <= EVEN && Argb.difference(a, c) <= EVEN;
        int margin = cell / 8;
        double span = cell - 1 - 2 * margin;
        for (int y = 0; y < cell; y++) {
            for (int x = 0; x < cell; x++) {
                argb[(top + y) * side + left + x] = even ? a : mix(a, b, c, (x - margin) / span, (y - margin) / span);
            }
        }
        for (int k = 0; k < 3; k++) {
            uvs[6 * triangle + 2 * k] = (float) ((left + margin + 0.5 + (k == 1 && !even ? span : 0)) / side);
            uvs[6 * triangle + 2 * k + 1] = (float) ((top + margin + 0.5 + (k == 2 && !even ? span : 0)) / side);
        }
    }

    private int mix(int a, int b, int c, double s, double t) {
        int stored = Argb.blend(a, b, c, s, t);
        if (!linear) {
            return stored;
        }
        LinearRgb sum = LinearRgb.of(a)
                .times(1 - s - t)
                .plus(LinearRgb.of(b).times(s))
                .plus(LinearRgb.of(c).times(t));
        return stored & 0xFF000000 | sum.argb() & 0xFFFFFF;
    }

    private static int evenBits(int value) {
        int result = 0;
        for (int bit = 0; value >> 2 * bit != 0; bit++) {
            result |= (value >> 2 * bit & 1) << bit;
        }
        return result;
    }
}
