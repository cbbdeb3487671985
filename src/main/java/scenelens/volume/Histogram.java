package scenelens.volume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.work.Progress;

/** How the finite values of a field's active voxels are distributed. Vectors count by their length. */
public final class Histogram {
    public static final int BINS = 256;

    private final ValueRange range;
    private final long[] counts;
    private final double mean;
    private final long filled;

    private Histogram(ValueRange range, long[] counts, double mean, long filled) {
        this.filled = filled;
        this.range = range;
        this.counts = counts;
        this.mean = mean;
    }

    /** Takes two passes over the first grid's active voxels, and decodes the field. */
    public static Histogram of(GridField field, Progress progress) {
        field.decode(progress.part(0, 0.6));
        List<Extent> extents = gather(field, progress.part(0.6, 0.8), Extent::new);
        long total = extents.stream().mapToLong(extent -> extent.count).sum();
        if (total == 0) {
            return new Histogram(ValueRange.ZERO, new long[BINS], 0, 0);
        }
        ValueRange range = new ValueRange(
                extents.stream().mapToDouble(extent -> extent.min).min().orElseThrow(),
                extents.stream().mapToDouble(extent -> extent.max).max().orElseThrow());
        long[] counts = new long[BINS];
        for (Bins bins : gather(field, progress.part(0.8, 1), () -> new Bins(range))) {
            Arrays.setAll(counts, bin -> counts[bin] + bins.counts[bin]);
        }
        return new Histogram(
                range,
                counts,
                extents.stream().mapToDouble(extent -> extent.sum).sum() / total,
                extents.stream().mapToLong(extent -> extent.filled).sum());
    }

    /** From the least value to the greatest; 0 to 0 if there is none. */
    public ValueRange range() {
        return range;
    }

    public long count(int bin) {
        return counts[bin];
    }

    public long total() {
        return Arrays.stream(counts).sum();
    }

    public double mean() {
        return mean;
    }

    /** The number of values above 0. */
    long filled() {
        return filled;
    }

    /** The value that {@code share} of the voxels do not exceed, rounded up to the end of its bin. */
    public double quantile(double share) {
        double wanted = share * total();
        int bin = 0;
        for (long seen = counts[0]; bin < BINS - 1 && seen < wanted; seen += counts[bin]) {
            bin++;
        }
        return range.at((bin + 1.0) / BINS);
    }

    private interface Tally {
        void add(double value, long voxels);
    }

    private static final class Extent implements Tally {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        double sum;
        long count;
        long filled;

        @Override
        public void add(double value, long voxels) {
            min = value < min ? value : min;
            max = value > max ? value : max;
            sum += value * voxels;
            count += voxels;
            filled += value > 0 ? voxels : 0;
        }
    }

    private static final class Bins implements Tally {
        final ValueRange range;
        final long[] counts = new long[BINS];

        Bins(ValueRange range) {
            this.range = range;
        }

        @Override
        public void add(double value, long voxels) {
            counts[Math.min(BINS - 1, (int) (range.fraction(value) * BINS))] += voxels;
        }
    }

    /** One tally per batch of leaves, and one for the tiles. */
    private static <T extends Tally> List<T> gather(GridField field, Progress progress, Supplier<T> newTally) {
        List<T> tallies = new ArrayList<>();
        field.first()
                .values()
                .scan(progress, () -> new Feeder<>(field, newTally.get()))
                .forEach(feeder -> tallies.add(feeder.tally));
        Feeder<T> tiles = new Feeder<>(field, newTally.get());
        field.first().tree().forEachTile(tiles::visitTile);
        tallies.add(tiles.tally);
        return tallies;
    }

    private static final class Feeder<T extends Tally> implements LeafSource.Visitor {
        final T tally;
        private final GridTree tree;
        /** Only for a joined field, whose other components lie in other grids. */
        private final @Nullable FieldSampler sampler;

        private final Vector3d voxel = new Vector3d();

        Feeder(GridField field, T tally) {
            this.tally = tally;
            this.tree = field.first().tree();
            this.sampler = field.isJoined()
                    ? new FieldSampler(field, field.first().transform(), Interpolation.NEAREST, Progress.NONE)
                    : null;
        }

        @Override
        public void visit(int leaf, double[] values) {
            IndexBox box = tree.leafBox(leaf);
            for (int offset = 0; offset < GridTree.LEAF_VOXELS; offset++) {
                if (tree.isActive(leaf, offset)) {
                    add(box, offset, values, 1);
                }
            }
        }

        void visitTile(IndexBox region, int tile) {
            if (tree.isTileActive(tile)) {
                add(region, 0, tree.tileValue(tile), region.voxels());
            }
        }

        private void add(IndexBox box, int offset, double[] values, long voxels) {
            double value = sampler == null
                    ? GridField.scalar(values, offset * tree.components(), tree.components())
                    : sampler.scalarAt(voxel.set(box.minX(), box.minY(), box.minZ())
                            .add(offset >> 6, (offset >> 3) & 7, offset & 7));
            if (Double.isFinite(value)) {
                tally.add(value, voxels);
            }
        }
    }
}
