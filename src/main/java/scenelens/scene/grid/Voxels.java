package scenelens.scene.grid;

import java.util.function.IntFunction;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** A grid's values in memory: one array per leaf, and nothing for empty space. */
public final class Voxels {
    private final GridTree tree;
    private final int components;
    private final boolean wide;
    private final float[][] floats;
    private final double[][] doubles;

    Voxels(GridTree tree, boolean wide, LeafSource source, Progress progress) {
        this.tree = tree;
        this.components = tree.components();
        this.wide = wide;
        this.floats = new float[wide ? 0 : tree.leafCount()][];
        this.doubles = new double[wide ? tree.leafCount() : 0][];
        source.read(progress, batch -> this::keep);
    }

    /** A reader for one thread. */
    public Accessor accessor() {
        return new Accessor();
    }

    /** Reads voxels, remembering its last leaf so that neighbours need no walk down the tree. */
    public final class Accessor {
        private int leafX = Integer.MIN_VALUE;
        private int leafY;
        private int leafZ;
        private int found;

        private Accessor() {}

        /** The stored value, whether the voxel is active or not. */
        public double get(int x, int y, int z, int component) {
            if (x >> 3 != leafX || y >> 3 != leafY || z >> 3 != leafZ) {
                leafX = x >> 3;
                leafY = y >> 3;
                leafZ = z >> 3;
                found = tree.find(x, y, z);
            }
            return found < 0
                    ? tree.tileValue(~found, component)
                    : value(found, GridTree.offset(x, y, z) * components + component);
        }
    }

    /** As {@link LeafSource#read}, from memory. */
    void read(Progress progress, IntFunction<? extends LeafSource.Visitor> visitors) {
        Parallel.ranges(tree.leafCount(), LeafSource.BATCH, progress, (from, to) -> {
            LeafSource.Visitor visitor = visitors.apply(from / LeafSource.BATCH);
            double[] values = new double[GridTree.LEAF_VOXELS * components];
            for (int leaf = from; leaf < to; leaf++) {
                for (int at = 0; at < values.length; at++) {
                    values[at] = value(leaf, at);
                }
                visitor.visit(leaf, values);
            }
        });
    }

    private double value(int leaf, int at) {
        return wide ? doubles[leaf][at] : floats[leaf][at];
    }

    private void keep(int leaf, double[] values) {
        if (wide) {
            doubles[leaf] = values.clone();
            return;
        }
        float[] narrow = new float[values.length];
        for (int at = 0; at < values.length; at++) {
            narrow[at] = (float) values[at];
        }
        floats[leaf] = narrow;
    }
}
