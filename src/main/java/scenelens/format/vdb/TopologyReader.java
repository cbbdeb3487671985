package scenelens.format.vdb;

import java.io.IOException;
import java.util.Arrays;
import scenelens.format.io.ByteCursor;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Reads a grid's tree: its nodes, its tiles with their values, and its leaves' masks. */
final class TopologyReader {
    private static final int ORIGIN_BYTES = 12;

    private final ByteCursor in;
    private final ValueBlocks blocks;
    private final GridTreeBuilder tree;
    private final int components;
    private final Progress progress;
    private final long[] leafMask = new long[GridTree.LEAF_WORDS];
    private double[] tileValues = new double[0];

    private TopologyReader(ByteCursor in, ValueBlocks blocks, double[] background, Progress progress) {
        this.in = in;
        this.blocks = blocks;
        this.tree = new GridTreeBuilder(background);
        this.components = background.length;
        this.progress = progress;
    }

    static GridTreeBuilder read(ByteCursor in, Storage storage, Progress progress) throws IOException {
        if (in.readInt() != 1) {
            throw in.damaged("the tree does not have one buffer per leaf");
        }
        double[] background = Fields.numbers(in, storage.type().scalar, storage.type().components);
        try (ValueBlocks blocks = new ValueBlocks(storage, background)) {
            TopologyReader reader = new TopologyReader(in, blocks, background, progress);
            reader.readRoot(storage.type().scalar);
            return reader.tree;
        }
    }

    private void readRoot(Scalar scalar) throws IOException {
        int tiles = in.readCount("root tiles", ORIGIN_BYTES);
        int children = in.readCount("nodes", ORIGIN_BYTES);
        for (int i = 0; i < tiles; i++) {
            int[] origin = readOrigin();
            double[] value = Fields.numbers(in, scalar, components);
            tree.addTile(origin[0], origin[1], origin[2], GridTree.UPPER_SIDE, in.readByte() != 0, value, 0);
        }
        for (int i = 0; i < children; i++) {
            int[] origin = readOrigin();
            readNode(origin[0], origin[1], origin[2], 5, GridTree.LOWER_SIDE);
        }
    }

    private int[] readOrigin() throws IOException {
        int[] origin = {in.readInt(), in.readInt(), in.readInt()};
        if (((origin[0] | origin[1] | origin[2]) & (GridTree.UPPER_SIDE - 1)) != 0
                || tree.hasRootEntry(origin[0], origin[1], origin[2])) {
            throw in.damaged("the node at " + Arrays.toString(origin) + " is out of line or overlaps another");
        }
        return origin;
    }

    /** Reads a node of {@code 1 << bits} slots a side, and all below it. */
    private void readNode(int x, int y, int z, int bits, int childSide) throws IOException {
        progress.step(in.position(), in.size());
        int slots = 1 << (3 * bits);
        long[] childMask = new long[slots / Long.SIZE];
        long[] activeMask = new long[childMask.length];
        in.readLongs(childMask);
        in.readLongs(activeMask);
        if (tileValues.length < slots * components) {
            tileValues = new double[slots * components];
        }
        blocks.read(in, activeMask, tileValues);
        int last = (1 << bits) - 1;
        IntList children = new IntList();
        for (int slot = 0; slot < slots; slot++) {
            int slotX = x + (slot >> (2 * bits)) * childSide;
            int slotY = y + ((slot >> bits) & last) * childSide;
            int slotZ = z + (slot & last) * childSide;
            if ((childMask[slot >> 6] >>> slot & 1) != 0) {
                children.add(slotX, slotY, slotZ);
            } else {
                boolean active = (activeMask[slot >> 6] >>> slot & 1) != 0;
                tree.addTile(slotX, slotY, slotZ, childSide, active, tileValues, slot * components);
            }
        }
        for (int at = 0; at < children.size(); at += 3) {
            readChild(children.get(at), children.get(at + 1), children.get(at + 2), childSide);
        }
    }

    private void readChild(int x, int y, int z, int side) throws IOException {
        if (side == GridTree.LEAF_SIDE) {
            in.readLongs(leafMask);
            tree.addLeaf(x, y, z, leafMask);
        } else {
            readNode(x, y, z, 4, GridTree.LEAF_SIDE);
        }
    }
}
