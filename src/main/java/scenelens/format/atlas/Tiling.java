package scenelens.format.atlas;

import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.util.Words;
import scenelens.volume.Lattice;

/** Equal cells in rows, from the top left. The first {@code cells} of them are used. */
record Tiling(int columns, int rows, int cellWidth, int cellHeight, int cells) {
    private static final int USUAL_CELL = 256;

    /** A cell for each layer of the lattice, unless the settings ask for powers of two. */
    static Tiling ofLayers(Lattice lattice, Settings settings) {
        Size size = settings.find(AtlasOptions.SIZE);
        Size layout = settings.find(AtlasOptions.LAYOUT);
        if (size != null) {
            Size chosen = layout != null ? layout : evenest(size, lattice);
            return dividing(size, chosen, chosen.count());
        } else if (layout == null) {
            double square = Math.sqrt((double) lattice.sizeZ() * lattice.sizeY() / lattice.sizeX());
            int columns = (int) Math.min(lattice.sizeZ(), Math.ceil(square));
            return new Tiling(
                    columns, (lattice.sizeZ() - 1) / columns + 1, lattice.sizeX(), lattice.sizeY(), lattice.sizeZ());
        }
        return new Tiling(
                layout.across(), layout.down(), powerFrom(lattice.sizeX()), powerFrom(lattice.sizeY()), layout.count());
    }

    /** The fewest cells that hold the frames, as nearly square as may be, unless the settings give the layout. */
    static Tiling ofFrames(int frames, Settings settings) {
        Size size = settings.find(AtlasOptions.SIZE);
        Size layout = settings.find(AtlasOptions.LAYOUT);
        if (layout == null) {
            layout = new Size(1, 1);
            double aspect = size == null ? 1 : (double) size.across() / size.down();
            while (layout.count() < frames || (size != null && layout.across() != aspect * layout.down())) {
                layout = layout.across() <= aspect * layout.down()
                        ? new Size(2 * layout.across(), layout.down())
                        : new Size(layout.across(), 2 * layout.down());
            }
        } else if (layout.count() < frames) {
            throw new UsageException("--atlas-layout: " + Words.count(layout.count(), "cell") + " cannot hold "
                    + Words.count(frames, "frame") + ". Give more, or take fewer with --frames, as in 1-96x2");
        }
        return size == null
                ? new Tiling(layout.across(), layout.down(), USUAL_CELL, USUAL_CELL, frames)
                : dividing(size, layout, frames);
    }

    /** The layout that spreads an image's pixels most evenly over the lattice's three axes. */
    private static Size evenest(Size size, Lattice lattice) {
        Size best = new Size(1, 1);
        double least = Double.POSITIVE_INFINITY;
        for (int columns = 1; columns <= size.across(); columns *= 2) {
            for (int rows = 1; rows <= size.down(); rows *= 2) {
                double coarseness = Math.pow((double) lattice.sizeX() * columns / size.across(), 2)
                        + Math.pow((double) lattice.sizeY() * rows / size.down(), 2)
                        + Math.pow((double) lattice.sizeZ() / columns / rows, 2);
                if (coarseness < least) {
                    least = coarseness;
                    best = new Size(columns, rows);
                }
            }
        }
        return best;
    }

    private static Tiling dividing(Size size, Size layout, int cells) {
        if (layout.across() > size.across() || layout.down() > size.down()) {
            throw new UsageException("--atlas-size: the image has fewer pixels than columns or rows");
        }
        return new Tiling(
                layout.across(), layout.down(), size.across() / layout.across(), size.down() / layout.down(), cells);
    }

    private static int powerFrom(int least) {
        return Integer.highestOneBit(Math.max(1, 2 * Math.min(least, 1 << 29) - 1));
    }

    long width() {
        return (long) columns * cellWidth;
    }

    long height() {
        return (long) rows * cellHeight;
    }

    /** The same cells with fewer pixels, where the image has more than that many a side. */
    Tiling within(int side) {
        double share = Math.min(1, (double) side / Math.max(width(), height()));
        return new Tiling(
                columns, rows, (int) Math.max(1, cellWidth * share), (int) Math.max(1, cellHeight * share), cells);
    }

    /** Such as "8 columns and 4 rows: 2048 x 1024 pixels". */
    String describe() {
        return Words.count(columns, "column") + " and " + Words.count(rows, "row") + ": " + width() + " x " + height()
                + " pixels";
    }
}
