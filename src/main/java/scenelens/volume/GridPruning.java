package scenelens.volume;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.scene.grid.Voxels;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Makes a grid smaller. Voxels and tiles near the background become the background and inactive, except in a level set,
 * whose band needs them. Then a leaf whose voxels are alike becomes a tile. No value moves by more than the tolerance.
 */
public final class GridPruning {
    private final GridTree tree;
    private final double[] background;
    private final double tolerance;
    private final boolean clears;

    /** The active mask that each leaf is left with. */
    private final long[][] masks;

    /** The value of each leaf that becomes a tile. */
    private final double[] @Nullable [] tiles;

    private GridPruning(Grid grid, double tolerance) {
        this.tree = grid.tree();
        this.background = tree.background();
        this.tolerance = tolerance;
        // An active false is all that a mask of bools may be there to say.
        this.clears = !grid.isLevelSet() && !grid.valueType().equals("bool");
        masks = new long[tree.leafCount()][];
        tiles = new double[tree.leafCount()][];
    }

    /** Decodes the grid. */
    public static GridValues of(Grid grid, double tolerance, Progress progress) {
        Voxels voxels = grid.values().voxels(progress.part(0, 0.7));
        GridPruning pruning = new GridPruning(grid, grid.valueType().equals("bool") ? 0 : tolerance);
        grid.values().<LeafSource.Visitor>scan(progress.part(0.7, 1), () -> pruning::judge);
        GridTree pruned = pruning.build();
        return new GridValues(
                pruned,
                grid.values().isWide(),
                (reading, visitors) -> Parallel.ranges(
                        pruned.leafCount(),
                        LeafSource.BATCH,
                        reading,
                        (from, to) -> pruning.read(voxels, pruned, from, to, visitors.apply(from / LeafSource.BATCH))));
    }

    /** Works out the mask that a leaf is left with, and whether it becomes a tile. */
    private void judge(int leaf, double[] values) {
        long[] mask = new long[GridTree.LEAF_WORDS];
        int components = background.length;
        int cleared = 0;
        boolean even = true;
        for (int voxel = 0; voxel < GridTree.LEAF_VOXELS; voxel++) {
            if (isClear(values, voxel * components)) {
                cleared++;
            } else if (tree.isActive(leaf, voxel)) {
                mask[voxel >> 6] |= 1L << voxel;
            }
            even = even && isNear(values, voxel * components, values);
        }
        masks[leaf] = mask;
        boolean oneState =
                (mask[0] == 0 || mask[0] == -1) && Arrays.stream(mask).allMatch(word -> word == mask[0]);
        if (cleared == GridTree.LEAF_VOXELS) {
            tiles[leaf] = background;
        } else if (even && oneState) {
            tiles[leaf] = Arrays.copyOf(values, components);
        }
    }

    private GridTree build() {
        GridTreeBuilder builder = new GridTreeBuilder(background);
        tree.forEachTile((region, tile) -> {
            double[] value = tree.tileValue(tile);
            if (!isClear(value, 0)) {
                builder.addTile(
                        region.minX(),
                        region.minY(),
                        region.minZ(),
                        (int) region.size(0),
                        tree.isTileActive(tile),
                        value,
                        0);
            }
        });
        for (int leaf = 0; leaf < masks.length; leaf++) {
            IndexBox box = tree.leafBox(leaf);
            double[] tile = tiles[leaf];
            if (tile == null) {
                builder.addLeaf(box.minX(), box.minY(), box.minZ(), masks[leaf]);
            } else {
                builder.addTile(box.minX(), box.minY(), box.minZ(), GridTree.LEAF_SIDE, masks[leaf][0] != 0, tile, 0);
            }
        }
        return builder.build();
    }

    private void read(Voxels voxels, GridTree pruned, int from, int to, LeafSource.Visitor visitor) {
        Voxels.Accessor accessor = voxels.accessor();
        int components = background.length;
        double[] values = new double[GridTree.LEAF_VOXELS * components];
        for (int leaf = from; leaf < to; leaf++) {
            IndexBox box = pruned.leafBox(leaf);
            for (int voxel = 0; voxel < GridTree.LEAF_VOXELS; voxel++) {
                for (int c = 0; c < components; c++) {
                    values[voxel * components + c] = accessor.get(
                            box.minX() + (voxel >> 6), box.minY() + (voxel >> 3 & 7), box.minZ() + (voxel & 7), c);
                }
                if (isClear(values, voxel * components)) {
                    System.arraycopy(background, 0, values, voxel * components, components);
                }
            }
            visitor.visit(leaf, values);
        }
    }

    private boolean isClear(double[] values, int from) {
        return clears && isNear(values, from, background);
    }

    private boolean isNear(double[] values, int from, double[] value) {
        for (int c = 0; c < background.length; c++) {
            if (!(Math.abs(values[from + c] - value[c]) <= tolerance)) {
                return false;
            }
        }
        return true;
    }
}
