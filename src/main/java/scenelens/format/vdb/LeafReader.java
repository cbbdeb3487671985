package scenelens.format.vdb;

import java.io.IOException;
import scenelens.format.io.ByteCursor;
import scenelens.scene.grid.GridTree;

/** Reads or passes over the buffers of a tree's leaves, one after another. For one thread at a time. */
final class LeafReader implements AutoCloseable {
    private static final int ORIGIN_BYTES = 12;

    private final ByteCursor in;
    private final GridTree tree;
    private final VoxelType type;
    private final ValueBlocks blocks;
    private final long[] mask = new long[GridTree.LEAF_WORDS];
    private final double[] values;

    LeafReader(ByteCursor in, Storage storage, GridTree tree) {
        this.in = in;
        this.tree = tree;
        this.type = storage.type();
        this.blocks = new ValueBlocks(storage, tree.background());
        this.values = new double[GridTree.LEAF_VOXELS * type.components];
    }

    ByteCursor input() {
        return in;
    }

    /** Passes over a leaf, checking that it is the one that the tree expects. */
    void skip(int leaf) throws IOException {
        in.readLongs(mask);
        for (int word = 0; word < mask.length; word++) {
            if (mask[word] != tree.activeWord(leaf, word)) {
                throw in.damaged("a leaf's active voxels differ from those that the tree lists");
            }
        }
        if (type.scalar == Scalar.BOOL) {
            readBits();
        } else {
            blocks.skip(in, mask);
        }
    }

    /** The next leaf's values, in an array that the next call reuses. */
    double[] read() throws IOException {
        in.readLongs(mask);
        if (type.scalar == Scalar.BOOL) {
            readBits();
            for (int voxel = 0; voxel < values.length; voxel++) {
                values[voxel] = (double) (mask[voxel >> 6] >>> voxel & 1);
            }
        } else {
            blocks.read(in, mask, values);
        }
        return values;
    }

    @Override
    public void close() {
        blocks.close();
    }

    /** Leaves the values in {@code mask}. Those of a mask grid are its active states. */
    private void readBits() throws IOException {
        in.take(ORIGIN_BYTES);
        if (type == VoxelType.BOOL) {
            in.readLongs(mask);
        }
    }
}
