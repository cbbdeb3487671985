package scenelens.format.vol;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import scenelens.format.io.FileException;
import scenelens.scene.Bounds;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.Lattice;
import scenelens.work.Progress;

/** Mitsuba's grid volume file: a header of 48 bytes, then floats with x running fastest. */
public final class VolFile {
    private static final int HEADER_BYTES = 48;
    private static final int FLOAT32 = 1;

    private VolFile() {}

    /** One sentence on the memory that the texture takes; or a refusal, if it is too large. */
    public static String plan(DenseGrid grid) throws FileException {
        if (grid.numbers() > DenseGrid.MOST_NUMBERS) {
            throw new FileException(grid.describe(Float.BYTES) + ", over the limit of "
                    + Words.bytes(DenseGrid.MOST_NUMBERS * Float.BYTES) + ". Give a --resolution of "
                    + grid.resolutionFor(DenseGrid.MOST_NUMBERS) + " or less");
        }
        return grid.describe(Float.BYTES) + ".";
    }

    /**
     * Writes a grid that {@link #plan} accepts.
     *
     * @param bounds on which the first and last samples lie
     * @param change applied to each number
     */
    public static void write(
            DenseGrid grid, Bounds bounds, DoubleUnaryOperator change, OutputStream out, Progress progress)
            throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(new byte[] {'V', 'O', 'L', 3}).putInt(FLOAT32);
        for (int axis = 0; axis < 3; axis++) {
            header.putInt(grid.lattice().size(axis));
        }
        header.putInt(grid.components());
        for (double bound : bounds.toArray()) {
            header.putFloat((float) bound);
        }
        out.write(header.array());
        grid.sample(progress, numbers -> {
            ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (float number : numbers) {
                bytes.putFloat((float) change.applyAsDouble(number));
            }
            out.write(bytes.array());
        });
    }

    /** From the first sample to the last in lattice coordinates. A single layer gets its cell's thickness. */
    public static Bounds sampleBox(Lattice lattice) {
        Bounds.Builder box = new Bounds.Builder();
        Vector3d last = new Vector3d(lattice.sizeX(), lattice.sizeY(), lattice.sizeZ()).sub(1, 1, 1);
        Vector3d margin = new Vector3d(last.x == 0 ? 0.5 : 0, last.y == 0 ? 0.5 : 0, last.z == 0 ? 0.5 : 0);
        box.add(last.add(margin));
        box.add(margin.negate());
        return box.build();
    }
}
