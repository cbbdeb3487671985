package scenelens.volume;

import java.io.IOException;
import org.joml.Vector3d;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.grid.GridTransform;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** A field as a dense texture that is yet to be sampled: its size is known before any voxel is read. */
public record DenseGrid(GridField field, Lattice lattice, Interpolation interpolation) {
    /** 1024 cubed. Renderers count a texture's numbers in 32 bits. */
    public static final long MOST_NUMBERS = 1L << 30;

    private static final int CELLS_PER_TASK = 1 << 14;
    private static final int TASKS_PER_RUN = 64;

    /** Receives the next cells' numbers, with x fastest and components together. */
    @FunctionalInterface
    public interface Sink {
        void accept(float[] numbers) throws IOException;
    }

    /** Over the field's active voxels, along its index axes; one cell per voxel unless the settings give a resolution. */
    public static DenseGrid of(GridField field, Settings settings) {
        return in(field.first().transform(), field, settings);
    }

    /** As {@link #of}, but a frustum is resampled into a box, which a matrix can place. */
    public static DenseGrid linear(GridField field, Settings settings) {
        return in(field.linearSpace(), field, settings);
    }

    private static DenseGrid in(GridTransform space, GridField field, Settings settings) {
        if (field.isEmpty()) {
            throw new UsageException(
                    "grid " + Words.quoted(field.label()) + " has no active voxels. Choose another with --grid");
        }
        Bounds box = field.boxIn(space, 0.5);
        Integer resolution = settings.find(VolumeOptions.RESOLUTION);
        double longest =
                resolution != null ? resolution : box.size().get(box.size().maxComponent());
        return new DenseGrid(field, Lattice.cells(space, box, longest), settings.get(VolumeOptions.INTERPOLATION));
    }

    public double numbers() {
        return lattice.count() * field.components();
    }

    /** Such as {@code "density" as 111 x 222 x 112 cells takes 11 MB}. */
    public String describe(int bytesPerNumber) {
        return Words.quoted(field.label()) + " as " + lattice.describe() + " cells takes "
                + Words.bytes((long) (numbers() * bytesPerNumber));
    }

    /** The largest resolution, roughly, at which there are no more than {@code mostNumbers}. */
    public int resolutionFor(double mostNumbers) {
        return (int) Math.max(1, Math.min(16_384, 0.97 * lattice.longestSize() * Math.cbrt(mostNumbers / numbers())));
    }

    /** Samples every cell on all cores, a few megabytes at a time. There must be at most {@link #MOST_NUMBERS}. */
    public void sample(Progress progress, Sink sink) throws IOException {
        field.decode(progress.part(0, 0.3));
        Progress sampling = progress.part(0.3, 1);
        int cells = (int) lattice.count();
        for (int start = 0; start < cells; start += CELLS_PER_TASK * TASKS_PER_RUN) {
            int first = start;
            int count = Math.min(cells - start, CELLS_PER_TASK * TASKS_PER_RUN);
            float[] numbers = new float[count * field.components()];
            Progress run = sampling.part((double) start / cells, (double) (start + count) / cells);
            Parallel.ranges(count, CELLS_PER_TASK, run, (from, to) -> sampleCells(first, from, to, numbers));
            sink.accept(numbers);
        }
    }

    private void sampleCells(int first, int from, int to, float[] numbers) {
        FieldSampler sampler = new FieldSampler(field, lattice.space(), interpolation, Progress.NONE);
        Vector3d point = new Vector3d();
        int at = from * field.components();
        for (int cell = first + from; cell < first + to; cell++) {
            int row = cell / lattice.sizeX();
            int layer = row / lattice.sizeY();
            for (double component :
                    sampler.at(lattice.index(cell % lattice.sizeX(), row % lattice.sizeY(), layer, point))) {
                numbers[at++] = (float) component;
            }
        }
    }
}
