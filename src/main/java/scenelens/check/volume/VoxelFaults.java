package scenelens.check.volume;

import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** The active voxels of a grid whose values are suspect, counted in one pass that keeps no values. */
final class VoxelFaults implements LeafSource.Visitor {
    final Places nonFinite = new Places();
    final Places negative = new Places();
    final Places zero = new Places();
    long inLeaves;

    private final GridTree tree;

    /** A count of voxels, and where the first of them are. A tile is named by its first voxel. */
    static final class Places {
        private static final int MOST_NAMED = 1000;

        long count;
        final IntList coordinates = new IntList();

        private void add(GridTree tree, int leaf, int offset) {
            count++;
            if (hasRoom()) {
                IndexBox box = tree.leafBox(leaf);
                coordinates.add(box.minX() + (offset >> 6), box.minY() + (offset >> 3 & 7), box.minZ() + (offset & 7));
            }
        }

        private void add(IndexBox tile) {
            count += tile.voxels();
            if (hasRoom()) {
                coordinates.add(tile.minX(), tile.minY(), tile.minZ());
            }
        }

        private void addAll(Places other) {
            count += other.count;
            for (int at = 0; at < other.coordinates.size() && hasRoom(); at++) {
                coordinates.add(other.coordinates.get(at));
            }
        }

        private boolean hasRoom() {
            return coordinates.size() < 3 * MOST_NAMED;
        }
    }

    private VoxelFaults(GridTree tree) {
        this.tree = tree;
    }

    static VoxelFaults of(GridValues values, Progress progress) {
        VoxelFaults total = new VoxelFaults(values.tree());
        for (VoxelFaults batch : values.scan(progress, () -> new VoxelFaults(values.tree()))) {
            total.nonFinite.addAll(batch.nonFinite);
            total.negative.addAll(batch.negative);
            total.zero.addAll(batch.zero);
            total.inLeaves += batch.inLeaves;
        }
        values.tree().forEachTile(total::visitTile);
        return total;
    }

    @Override
    public void visit(int leaf, double[] values) {
        for (int offset = 0; offset < GridTree.LEAF_VOXELS; offset++) {
            if (tree.isActive(leaf, offset)) {
                inLeaves++;
                Places fault = faultOf(values, offset * tree.components());
                if (fault != null) {
                    fault.add(tree, leaf, offset);
                }
            }
        }
    }

    /** A tile of zeros takes no more space than an empty one. */
    private void visitTile(IndexBox region, int tile) {
        Places fault = faultOf(tree.tileValue(tile), 0);
        if (tree.isTileActive(tile) && fault != null && fault != zero) {
            fault.add(region);
        }
    }

    private @Nullable Places faultOf(double[] values, int from) {
        boolean allZero = true;
        for (int at = from; at < from + tree.components(); at++) {
            if (!Double.isFinite(values[at])) {
                return nonFinite;
            }
            allZero &= values[at] == 0;
        }
        return allZero ? zero : values[from] < 0 && tree.components() == 1 ? negative : null;
    }
}
