package scenelens.format.atlas;

import java.io.IOException;
import java.io.OutputStream;
import scenelens.work.Progress;

/** The pixels of an atlas, filled cell by cell, and the file that they make. */
abstract class Canvas {
    final Tiling tiling;
    final int channels;

    Canvas(Tiling tiling, int channels) {
        this.tiling = tiling;
        this.channels = channels;
    }

    /** Fills some channels of a cell. {@code numbers} has them together, pixel by pixel, from the bottom row up. */
    final void put(int cell, int firstChannel, float[] numbers) {
        int components = numbers.length / tiling.cellWidth() / tiling.cellHeight();
        int left = cell % tiling.columns() * tiling.cellWidth();
        int bottom = (cell / tiling.columns() + 1) * tiling.cellHeight() - 1;
        int at = 0;
        for (int y = bottom; y > bottom - tiling.cellHeight(); y--) {
            for (int x = left; x < left + tiling.cellWidth(); x++) {
                for (int c = 0; c < components; c++) {
                    set(x, y, firstChannel + c, numbers[at++]);
                }
            }
        }
    }

    /** Fills a cell of four channels from pixels of straight sRGB, {@code 0xAARRGGBB}, from the bottom row up. */
    final void putPicture(int cell, int[] argb) {
        float[] numbers = new float[4 * argb.length];
        for (int at = 0; at < argb.length; at++) {
            color(argb[at], numbers, 4 * at);
            numbers[4 * at + 3] = (argb[at] >>> 24) / 255f;
        }
        put(cell, 0, numbers);
    }

    /** A pixel's red, green and blue as this kind of image has them. */
    abstract void color(int argb, float[] into, int at);

    abstract void set(int x, int y, int channel, float value);

    abstract void write(OutputStream out, Progress progress) throws IOException;
}
