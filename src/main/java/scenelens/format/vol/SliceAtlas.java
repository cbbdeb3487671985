package scenelens.format.vol;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import scenelens.format.io.FileException;
import scenelens.scene.grid.GridStatistics;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.Lattice;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/**
 * A dense grid's z layers side by side, from the top left, with y up in each. Scalars become 16-bit grey and vectors
 * 8-bit RGB.
 */
public record SliceAtlas(DenseGrid grid) {
    /** The largest texture that current graphics cards take. */
    private static final int MOST_PIXELS_PER_SIDE = 16_384;

    /** One sentence on the layout and the memory that it takes; or a refusal, if it is too large. */
    public String plan() throws FileException {
        String layout = grid.describe(bytesPerNumber()) + ", in " + Words.count(columns(), "column") + " and "
                + Words.count(rows(), "row") + " of slices: " + width() + " x " + height() + " pixels";
        long longest = Math.max(width(), height());
        if (longest > MOST_PIXELS_PER_SIDE) {
            double share = (double) MOST_PIXELS_PER_SIDE / longest;
            throw new FileException(
                    layout + ", over the limit of " + MOST_PIXELS_PER_SIDE + " a side. Give a --resolution of "
                            + grid.resolutionFor(0.9 * grid.numbers() * share * share) + " or less");
        }
        return layout + ".";
    }

    int bytesPerNumber() {
        return grid.field().components() == 1 ? 2 : 1;
    }

    /** Covers the active values and the background of all components. */
    ValueRange range(Progress progress) {
        grid.field().decode(progress);
        DoubleSummaryStatistics ends = grid.field().grids().stream()
                .flatMap(part -> {
                    GridStatistics statistics = part.values().statistics(progress.part(1, 1));
                    return Stream.of(
                            statistics.min(), statistics.max(), part.tree().background());
                })
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        return ends.getCount() == 0 ? ValueRange.UNIT : ValueRange.between(ends.getMin(), ends.getMax());
    }

    void write(ValueRange range, OutputStream out, Progress progress) throws IOException {
        int type = grid.field().components() == 1 ? BufferedImage.TYPE_USHORT_GRAY : BufferedImage.TYPE_3BYTE_BGR;
        BufferedImage image = new BufferedImage((int) width(), (int) height(), type);
        int[] nextCell = {0};
        grid.sample(progress, numbers -> nextCell[0] = paint(numbers, nextCell[0], range, image.getRaster()));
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

    /** Returns the cell after the last one painted. NaN becomes black. */
    private int paint(float[] numbers, int firstCell, ValueRange range, WritableRaster raster) {
        Lattice lattice = grid.lattice();
        int white = (1 << (8 * bytesPerNumber())) - 1;
        int columns = columns();
        int cell = firstCell;
        for (int at = 0; at < numbers.length; cell++) {
            int row = cell / lattice.sizeX();
            int layer = row / lattice.sizeY();
            int x = layer % columns * lattice.sizeX() + cell % lattice.sizeX();
            int y = (layer / columns + 1) * lattice.sizeY() - 1 - row % lattice.sizeY();
            for (int band = 0; band < raster.getNumBands(); band++) {
                double level = Math.max(0, Math.min(1, range.fraction(numbers[at++])));
                raster.setSample(x, y, band, (int) Math.round(level * white));
            }
        }
        return cell;
    }

    /** As many as make the atlas nearly square. */
    private int columns() {
        Lattice lattice = grid.lattice();
        double square = Math.sqrt((double) lattice.sizeZ() * lattice.sizeY() / lattice.sizeX());
        return (int) Math.min(lattice.sizeZ(), Math.ceil(square));
    }

    private int rows() {
        return (grid.lattice().sizeZ() - 1) / columns() + 1;
    }

    private long width() {
        return (long) columns() * grid.lattice().sizeX();
    }

    private long height() {
        return (long) rows() * grid.lattice().sizeY();
    }
}
