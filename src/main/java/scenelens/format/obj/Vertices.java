package scenelens.format.obj;

import java.util.Arrays;
import scenelens.util.FloatList;
import scenelens.util.IntList;

/** Collects one chunk's {@code v}, {@code vt} and {@code vn} values. Reused from chunk to chunk. */
final class Vertices {
    final FloatList positions = new FloatList();
    final FloatList texcoords = new FloatList();
    final FloatList normals = new FloatList();
    final Sparse weights = new Sparse();
    /** Red, green, blue and alpha. */
    final Sparse colors = new Sparse();

    final Sparse texcoordDepths = new Sparse();
    private double[] exactPositions = new double[0];
    private int exactCount;

    /** Values that only some rows have. */
    static final class Sparse {
        final IntList rows = new IntList();
        final FloatList values = new FloatList();

        SparseBlock take() {
            SparseBlock block = new SparseBlock(rows.toArray(), values.toArray());
            rows.truncate(0);
            values.truncate(0);
            return block;
        }
    }

    record SparseBlock(int[] rows, float[] values) {}

    /** {@code exactPositions} is empty unless the chunk was parsed for them. */
    record Block(
            float[] positions,
            double[] exactPositions,
            float[] texcoords,
            float[] normals,
            SparseBlock weights,
            SparseBlock colors,
            SparseBlock texcoordDepths) {}

    void addExact(double coordinate) {
        if (exactCount == exactPositions.length) {
            exactPositions = Arrays.copyOf(exactPositions, 2 * exactCount + 48);
        }
        exactPositions[exactCount++] = coordinate;
    }

    /** Hands over what was collected, and starts afresh. */
    Block take() {
        Block block = new Block(
                positions.toArray(),
                Arrays.copyOf(exactPositions, exactCount),
                texcoords.toArray(),
                normals.toArray(),
                weights.take(),
                colors.take(),
                texcoordDepths.take());
        positions.truncate(0);
        texcoords.truncate(0);
        normals.truncate(0);
        exactCount = 0;
        return block;
    }
}
