package scenelens.scene.grid;

import java.util.Arrays;
import java.util.stream.IntStream;
import scenelens.work.Progress;

/** The range and mean of each component over a grid's active voxels, leaving out NaN and infinity. */
public final class GridStatistics {
    private final GridTree tree;
    private final double[] min;
    private final double[] max;
    private final double[] sum;
    private final long[] count;

    private GridStatistics(GridTree tree) {
        this.tree = tree;
        min = new double[tree.components()];
        max = new double[min.length];
        sum = new double[min.length];
        count = new long[min.length];
        Arrays.fill(min, Double.POSITIVE_INFINITY);
        Arrays.fill(max, Double.NEGATIVE_INFINITY);
    }

    static GridStatistics of(GridValues values, Progress progress) {
        GridTree tree = values.tree();
        GridStatistics total = new GridStatistics(tree);
        for (Batch batch : values.scan(progress, () -> new Batch(new GridStatistics(tree)))) {
            GridStatistics part = batch.part();
            for (int c = 0; c < tree.components(); c++) {
                total.merge(c, part.min[c], part.max[c], part.sum[c], part.count[c]);
            }
        }
        tree.forEachTile(total::addTile);
        return total;
    }

    /** Whether some component has no finite active value, and so no range. */
    public boolean isEmpty() {
        return Arrays.stream(count).min().orElse(0) == 0;
    }

    public double[] min() {
        return min.clone();
    }

    public double[] max() {
        return max.clone();
    }

    public double[] mean() {
        return IntStream.range(0, sum.length)
                .mapToDouble(c -> sum[c] / count[c])
                .toArray();
    }

    private record Batch(GridStatistics part) implements LeafSource.Visitor {
        @Override
        public void visit(int leaf, double[] values) {
            for (int c = 0; c < part.sum.length; c++) {
                part.addLeaf(leaf, values, c);
            }
        }
    }

    private void addLeaf(int leaf, double[] values, int component) {
        for (int word = 0; word < GridTree.LEAF_WORDS; word++) {
            long active = tree.activeWord(leaf, word);
            int first = word * Long.SIZE * sum.length + component;
            if (active != -1 || !addRun(values, first, component)) {
                addEach(values, first, active, component);
            }
        }
    }

    /** Adds 64 values at once, unless one lies outside the range so far. Lying within also proves it finite. */
    private boolean addRun(double[] values, int first, int component) {
        int stride = sum.length;
        double least = min[component];
        double most = max[component];
        double total = 0;
        for (int i = 0, at = first; i < Long.SIZE; i += 2, at += 2 * stride) {
            double one = values[at];
            double other = values[at + stride];
            if (!(one >= least && one <= most && other >= least && other <= most)) {
                return false;
            }
            total += one + other;
        }
        sum[component] += total;
        count[component] += Long.SIZE;
        return true;
    }

    private void addEach(double[] values, int first, long active, int component) {
        for (long bits = active; bits != 0; bits &= bits - 1) {
            double value = values[first + Long.numberOfTrailingZeros(bits) * sum.length];
            if (Double.isFinite(value)) {
                if (value < min[component]) {
                    min[component] = value;
                }
                if (value > max[component]) {
                    max[component] = value;
                }
                sum[component] += value;
                count[component]++;
            }
        }
    }

    private void addTile(IndexBox region, int tile) {
        long voxels = region.voxels();
        for (int c = 0; c < sum.length && tree.isTileActive(tile); c++) {
            double value = tree.tileValue(tile, c);
            if (Double.isFinite(value)) {
                merge(c, value, value, value * voxels, voxels);
            }
        }
    }

    private void merge(int component, double least, double most, double total, long voxels) {
        min[component] = Math.min(min[component], least);
        max[component] = Math.max(max[component], most);
        sum[component] += total;
        count[component] += voxels;
    }
}
