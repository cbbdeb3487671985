package scenelens.format.atlas;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/** Whole numbers, from black at the low end of each channel's range to full brightness at the high one. NaN is black. */
final class PngCanvas extends Canvas {
    private final BufferedImage image;
    private final WritableRaster raster;
    private final List<ValueRange> ranges;
    private final int white;

    PngCanvas(Tiling tiling, List<ValueRange> ranges, int bits) {
        super(tiling, ranges.size());
        this.ranges = ranges;
        white = (1 << bits) - 1;
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(channels == 1 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                channels == 4,
                false,
                channels == 4 ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                bits == Byte.SIZE ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
        raster = model.createCompatibleWritableRaster((int) tiling.width(), (int) tiling.height());
        image = new BufferedImage(model, raster, false, null);
    }

    @Override
    void color(int argb, float[] into, int at) {
        for (int c = 0; c < 3; c++) {
            into[at + c] = (argb >> (16 - 8 * c) & 0xFF) / 255f;
        }
    }

    @Override
    void set(int x, int y, int channel, float value) {
        double level = Math.max(0, Math.min(1, ranges.get(channel).fraction(value)));
        raster.setSample(x, y, channel, (int) Math.round(level * white));
    }

    @Override
    void write(OutputStream out, Progress progress) throws IOException {
        OutputStream cancellable = new ProxyOutputStream(out) {
            @Override
            protected void beforeWrite(int count) {
                progress.checkCancelled();
            }
        };
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(cancellable)) {
            ImageIO.write(image, "png", stream);
        }
    }

    /** For the screen, from 8 bits. A fourth channel of values is left out, since it would hide the others. */
    BufferedImage shown(boolean isPicture) {
        BufferedImage shown = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < shown.getHeight(); y++) {
            for (int x = 0; x < shown.getWidth(); x++) {
                int argb = isPicture ? raster.getSample(x, y, 3) : 0xFF;
                for (int c = 0; c < 3; c++) {
                    argb = argb << 8 | raster.getSample(x, y, c % channels);
                }
                shown.setRGB(x, y, argb);
            }
        }
        return shown;
    }
}
