package scenelens.format.vdb;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** A tree packed in memory, since a grid's descriptor comes first and states its size. Leaves are packed on all cores. */
final class EncodedTree implements TreeBytes {
    private static final Comparator<IndexBox> BY_ORIGIN = Comparator.comparingInt(IndexBox::minX)
            .thenComparingInt(IndexBox::minY)
            .thenComparingInt(IndexBox::minZ);

    private final GridTree tree;
    private final Storage storage;
    private final BlockWriter blocks;
    private final Set<IndexBox> nodes;
    private final Packet topology = new Packet();

    /** The leaves' numbers in the order of the topology. */
    private final IntList order = new IntList();

    private final byte[][] leaves;

    EncodedTree(GridValues values, Storage storage, Progress progress) {
        this.tree = values.tree();
        this.storage = storage;
        blocks = new BlockWriter(storage, tree.background());
        nodes = new HashSet<>(tree.nodeBoxes());
        leaves = new byte[tree.leafCount()][];
        values.<LeafSource.Visitor>scan(progress, () -> this::encodeLeaf);
        encodeRoot(progress);
    }

    @Override
    public String type() {
        return storage.treeType();
    }

    @Override
    public int flags() {
        return storage.flags();
    }

    @Override
    public long topologyBytes() {
        return topology.size();
    }

    @Override
    public long leafBytes() {
        return Arrays.stream(leaves).mapToLong(leaf -> leaf.length).sum();
    }

    @Override
    public void writeTo(OutputStream out, Progress progress) throws IOException {
        out.write(topology.toArray());
        for (int i = 0; i < order.size(); i++) {
            progress.checkCancelled();
            out.write(leaves[order.get(i)]);
        }
    }

    private void encodeLeaf(int leaf, double[] values) {
        long[] active = activeMask(leaf);
        Packet out = new Packet().putLongs(active);
        if (storage.type().scalar != Scalar.BOOL) {
            blocks.write(values, active, out);
        } else {
            out.putOrigin(tree.leafBox(leaf));
        }
        if (storage.type() == VoxelType.BOOL) {
            long[] bits = new long[GridTree.LEAF_WORDS];
            for (int voxel = 0; voxel < values.length; voxel++) {
                bits[voxel >> 6] |= values[voxel] == 0 ? 0 : 1L << voxel;
            }
            out.putLongs(bits);
        }
        leaves[leaf] = out.toArray();
    }

    /** OpenVDB reads the leaves in the order of the root's origins, whatever order the topology had. */
    private void encodeRoot(Progress progress) {
        Map<IndexBox, Integer> tiles = new TreeMap<>(BY_ORIGIN);
        tree.forEachTile((region, tile) -> {
            if (region.size(0) == GridTree.UPPER_SIDE) {
                tiles.put(region, tile);
            }
        });
        List<IndexBox> children = nodes.stream()
                .filter(node -> node.size(0) == GridTree.UPPER_SIDE)
                .sorted(BY_ORIGIN)
                .toList();
        Scalar scalar = storage.type().scalar;
        topology.putInt(1).put(scalar, tree.background()).putInt(tiles.size()).putInt(children.size());
        tiles.forEach((region, tile) ->
                topology.putOrigin(region).put(scalar, tree.tileValue(tile)).putByte(tree.isTileActive(tile) ? 1 : 0));
        for (IndexBox child : children) {
            topology.putOrigin(child);
            encodeNode(child, GridTree.LOWER_SIDE, progress);
        }
    }

    private void encodeNode(IndexBox region, int childSide, Progress progress) {
        progress.checkCancelled();
        int across = (int) region.size(0) / childSide;
        int slots = across * across * across;
        long[] childMask = new long[slots / Long.SIZE];
        long[] activeMask = new long[childMask.length];
        double[] values = new double[slots * tree.components()];
        List<IndexBox> children = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            IndexBox box = IndexBox.cube(
                    region.minX() + slot / across / across * childSide,
                    region.minY() + slot / across % across * childSide,
                    region.minZ() + slot % across * childSide,
                    childSide);
            int found = tree.find(box.minX(), box.minY(), box.minZ());
            boolean isChild = found >= 0 || nodes.contains(box);
            if (isChild) {
                childMask[slot >> 6] |= 1L << slot;
                children.add(box);
            } else if (tree.isTileActive(~found)) {
                activeMask[slot >> 6] |= 1L << slot;
            }
            double[] value = isChild ? tree.background() : tree.tileValue(~found);
            System.arraycopy(value, 0, values, slot * value.length, value.length);
        }
        blocks.write(values, activeMask, topology.putLongs(childMask).putLongs(activeMask));
        for (IndexBox child : children) {
            if (childSide == GridTree.LEAF_SIDE) {
                int leaf = tree.find(child.minX(), child.minY(), child.minZ());
                order.add(leaf);
                topology.putLongs(activeMask(leaf));
            } else {
                encodeNode(child, GridTree.LEAF_SIDE, progress);
            }
        }
    }

    private long[] activeMask(int leaf) {
        long[] mask = new long[GridTree.LEAF_WORDS];
        Arrays.setAll(mask, word -> tree.activeWord(leaf, word));
        return mask;
    }
}
