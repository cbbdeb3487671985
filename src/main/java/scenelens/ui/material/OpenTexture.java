package scenelens.ui.material;

import java.io.IOException;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.stream.IntStream;
import scenelens.image.Images;
import scenelens.image.Mipmaps;
import scenelens.scene.material.TextureImage;
import scenelens.ui.control.HistogramView;
import scenelens.ui.uv.UvWindow;

/**
 * An image that is decoded and measured.
 *
 * @param counts for each byte of a pixel, from the lowest, how often it has each level
 */
@SuppressWarnings("ArrayRecordComponent")
record OpenTexture(TextureEntry entry, Mipmaps mipmaps, String extension, long memory, long[][] counts) {
    private static final int LEVELS_PER_BAR = 4;

    static OpenTexture of(TextureEntry entry) throws IOException {
        Mipmaps mipmaps = Mipmaps.of(entry.image(), Integer.MAX_VALUE, entry.space());
        long[][] counts = new long[4][256];
        for (int argb : mipmaps.finest().argb()) {
            for (int part = 0; part < 4; part++) {
                counts[part][argb >>> 8 * part & 255]++;
            }
        }
        return new OpenTexture(entry, mipmaps, Images.extension(entry.image()), Images.memory(entry.image()), counts);
    }

    int width() {
        return mipmaps.finest().width();
    }

    int height() {
        return mipmaps.finest().height();
    }

    HistogramView.Bars bars(Component component) {
        long[] bars = new long[256 / LEVELS_PER_BAR];
        Arrays.setAll(bars, bar -> IntStream.range(0, LEVELS_PER_BAR)
                .mapToLong(i -> count(component, LEVELS_PER_BAR * bar + i))
                .sum());
        double total = Arrays.stream(bars).sum();
        return new HistogramView.Bars(
                bars,
                "0",
                "255",
                bar -> String.format(
                        Locale.ROOT,
                        "%d to %d: %.1f%%",
                        LEVELS_PER_BAR * bar,
                        LEVELS_PER_BAR * (bar + 1) - 1,
                        100 * bars[bar] / total));
    }

    /** Such as "3 to 250, mean 118". */
    String range(Component component) {
        IntSummaryStatistics present = IntStream.range(0, 256)
                .filter(level -> count(component, level) > 0)
                .summaryStatistics();
        double sum = IntStream.range(0, 256)
                .mapToDouble(level -> level * (double) count(component, level))
                .sum();
        return present.getMin() + " to " + present.getMax() + ", mean "
                + Math.round(sum / mipmaps.finest().argb().length / component.shifts.size());
    }

    /** What a window shows of it, transparent around it. The window's unit is a texel, and its v is minus the row. */
    TextureImage.Pixels picture(UvWindow window, Component component) {
        TextureImage.Pixels level = mipmaps.level(Math.max(0, Math.getExponent(1.3 / window.scale())));
        int[] columns = new int[window.width()];
        Arrays.setAll(columns, x -> (int) Math.floor(window.u(x + 0.5) / width() * level.width()));
        int[] argb = new int[window.width() * window.height()];
        for (int y = 0; y < window.height(); y++) {
            int row = (int) Math.floor(-window.v(y + 0.5) / height() * level.height());
            for (int x = 0; x < columns.length && row >= 0 && row < level.height(); x++) {
                if (columns[x] >= 0 && columns[x] < level.width()) {
                    argb[y * columns.length + x] = component.shown(level.argb()[row * level.width() + columns[x]]);
                }
            }
        }
        return new TextureImage.Pixels("", window.width(), window.height(), argb);
    }

    private long count(Component component, int level) {
        return component.shifts.stream()
                .mapToLong(shift -> counts[shift / 8][level])
                .sum();
    }
}
