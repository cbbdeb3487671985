package scenelens.volume;

import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.grid.GridTransform;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * A field as a dense texture that is yet to be sampled: its size is known before any voxel is read.
 *
 * @param isAmount whether a cell holds {@link FieldSampler#amountAt}, and not the value
 * @param divisor see {@link #per}
 */
public record DenseGrid(
        GridField field,
        Lattice lattice,
        Interpolation interpolation,
        boolean isAmount,
        @Nullable GridField divisor) {
    /** 1024 cubed. Renderers count a texture's numbers in 32 bits. */
    public static final long MOST_NUMBERS = 1L << 30;

    private static final int CELLS_PER_TASK = 1 << 14;
    private static final int TASKS_PER_RUN = 64;

    /** Receives the next cells' numbers, with x fastest and components together. */
    @FunctionalInterface
    public interface Sink {
        void accept(float[] numbers) throws IOException;
    }

    /** Over {@link #lattice}, in the field's own index space. */
    public static DenseGrid of(GridField field, Settings settings) {
        return on(lattice(field.first().transform(), List.of(field), settings), field, settings);
    }

    /** As {@link #of}, but a frustum is resampled into a box, which a matrix can place. */
    public static DenseGrid linear(GridField field, Settings settings) {
        return on(lattice(field.linearSpace(), List.of(field), settings), field, settings);
    }

    public static DenseGrid on(Lattice lattice, GridField field, Settings settings) {
        return new DenseGrid(field, lattice, settings.get(VolumeOptions.INTERPOLATION), false, null);
    }

    /**
     * Over the fields' active voxels along the axes of {@code space}, or else over the box that the settings give. It has
     * one cell per voxel unless they give a resolution.
     */
    public static Lattice lattice(GridTransform space, List<GridField> fields, Settings settings) {
        Bounds given = settings.find(VolumeOptions.BOX);
        Bounds box = given != null
                ? given
                : fields.stream().map(field -> field.boxIn(space, 0.5)).reduce(Bounds.EMPTY, Bounds::union);
        if (box.isEmpty()) {
            throw new UsageException("grid " + Words.quoted(fields.get(0).label())
                    + " has no active voxels. Choose another with --grid");
        }
        Integer resolution = settings.find(VolumeOptions.RESOLUTION);
        double voxels = box.size().get(box.size().maxComponent())
                / (given == null ? 1 : fields.get(0).voxelSize());
        return Lattice.cells(
                given == null ? space : GridTransform.uniform(1), box, resolution != null ? resolution : voxels);
    }

    /** The numbers in a cell. */
    public int components() {
        return isAmount ? 1 : field.components();
    }

    /** As smoke. */
    public DenseGrid asAmount() {
        return new DenseGrid(field, lattice, interpolation, true, divisor);
    }

    /** With each value divided by that of another field, and 0 where that is not positive. */
    public DenseGrid per(GridField other) {
        return new DenseGrid(field, lattice, interpolation, isAmount, other);
    }

    public double numbers() {
        return lattice.count() * components();
    }

    /** Such as {@code "density" as 111 x 222 x 112 cells takes 11 MB}. */
    public String describe(int bytesPerNumber) {
        return Words.quoted(field.label()) + " as " + lattice.describe() + " cells takes "
                + Words.bytes((long) (numbers() * bytesPerNumber));
    }

    /** The largest resolution, roughly, at which there are no more than {@code mostNumbers}. */
    public int resolutionFor(double mostNumbers) {
        return (int) Math.max(
                1,
                Math.min(
                        VolumeOptions.MOST_RESOLUTION,
                        0.97 * lattice.longestSize() * Math.cbrt(mostNumbers / numbers())));
    }

    /** Samples every cell on all cores, a few megabytes at a time. There must be at most {@link #MOST_NUMBERS}. */
    public void sample(Progress progress, Sink sink) throws IOException {
        field.decode(progress.part(0, 0.3));
        Progress sampling = progress.part(0.3, 1);
        int cells = (int) lattice.count();
        for (int start = 0; start < cells; start += CELLS_PER_TASK * TASKS_PER_RUN) {
            int first = start;
            int count = Math.min(cells - start, CELLS_PER_TASK * TASKS_PER_RUN);
            float[] numbers = new float[count * components()];
            Progress run = sampling.part((double) start / cells, (double) (start + count) / cells);
            Parallel.ranges(count, CELLS_PER_TASK, run, (from, to) -> sampleCells(first, from, to, numbers));
            sink.accept(numbers);
        }
    }

    /** The cells of one layer along z. Safe on any thread. */
    public float[] layer(int z) {
        int cells = lattice.sizeX() * lattice.sizeY();
        float[] numbers = new float[cells * components()];
        Parallel.ranges(cells, CELLS_PER_TASK, Progress.NONE, (from, to) -> sampleCells(z * cells, from, to, numbers));
        return numbers;
    }

    private void sampleCells(int first, int from, int to, float[] numbers) {
        FieldSampler sampler = new FieldSampler(field, lattice.space(), interpolation, Progress.NONE);
        FieldSampler below =
                divisor == null ? null : new FieldSampler(divisor, lattice.space(), interpolation, Progress.NONE);
        Vector3d point = new Vector3d();
        int at = from * components();
        for (int cell = first + from; cell < first + to; cell++) {
            int row = cell / lattice.sizeX();
            int layer = row / lattice.sizeY();
            lattice.index(cell % lattice.sizeX(), row % lattice.sizeY(), layer, point);
            double by = below == null ? 1 : below.scalarAt(point);
            for (double number : isAmount ? new double[] {sampler.amountAt(point)} : sampler.at(point)) {
                numbers[at++] = by > 0 ? (float) (number / by) : 0;
            }
        }
    }
}
