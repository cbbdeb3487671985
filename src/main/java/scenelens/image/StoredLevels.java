package scenelens.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import scenelens.scene.Rgb;

/**
 * Takes the samples of a decoded image as they are stored, as a renderer does. {@link BufferedImage#getRGB} would
 * convert them through the image's colour profile, and would take grey levels for linear light.
 */
final class StoredLevels {
    private StoredLevels() {}

    static int[] of(BufferedImage image) {
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        ColorModel model = image.getColorModel();
        int type = model.getColorSpace().getType();
        if (!(model instanceof ComponentColorModel)
                || (type != ColorSpace.TYPE_GRAY && type != ColorSpace.TYPE_RGB && type != ColorSpace.TYPE_CMYK)) {
            return image.getRGB(0, 0, width, image.getHeight(), argb, 0, width);
        }
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int alphaBand = model.hasAlpha() ? model.getNumColorComponents() : -1;
        int nextColor = type == ColorSpace.TYPE_GRAY ? 0 : 1;
        if (type != ColorSpace.TYPE_CMYK
                && model.getTransferType() == DataBuffer.TYPE_BYTE
                && model.getComponentSize(0) == Byte.SIZE
                && !model.isAlphaPremultiplied()) {
            copyBytes(raster, nextColor, alphaBand, argb);
            return argb;
        }
        double[] row = new double[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            normalize(raster.getPixels(0, y, width, 1, row), model);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                double alpha = alphaBand < 0 ? 1 : row[at + alphaBand];
                if (type == ColorSpace.TYPE_CMYK) {
                    for (int ink = at; ink < at + 3; ink++) {
                        row[ink] = (1 - row[ink]) * (1 - row[at + 3]);
                    }
                }
                double gain = model.isAlphaPremultiplied() && alpha > 0 ? 1 / alpha : 1;
                argb[y * width + x] = Argb.of(
                        Rgb.level(gain * row[at]),
                        Rgb.level(gain * row[at + nextColor]),
                        Rgb.level(gain * row[at + 2 * nextColor]),
                        Rgb.level(alpha));
            }
        }
        return argb;
    }

    private static void copyBytes(Raster raster, int nextColor, int alphaBand, int[] argb) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        byte[] row = new byte[width * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getDataElements(0, y, width, 1, row);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                argb[y * width + x] = Argb.of(
                        row[at] & 255,
                        row[at + nextColor] & 255,
                        row[at + 2 * nextColor] & 255,
                        alphaBand < 0 ? 255 : row[at + alphaBand] & 255);
            }
        }
    }

    /** Brings samples to the range from 0 to 1. */
    private static void normalize(double[] samples, ColorModel model) {
        int type = model.getTransferType();
        if (type != DataBuffer.TYPE_FLOAT && type != DataBuffer.TYPE_DOUBLE) {
            double scale =
                    1.0 / (type == DataBuffer.TYPE_SHORT ? Short.MAX_VALUE : (1L << model.getComponentSize(0)) - 1);
            // A raster gives unsigned 32-bit samples as signed ones.
            double wrap = type == DataBuffer.TYPE_INT ? 0x1p32 : 0;
            for (int i = 0; i < samples.length; i++) {
                samples[i] = (samples[i] < 0 ? samples[i] + wrap : samples[i]) * scale;
            }
        }
    }
}
