package scenelens.scene.grid;

import java.util.function.IntFunction;
import scenelens.work.Progress;

/** Gives the values of a tree's leaves, as often as it is asked, without keeping them. */
public interface LeafSource {
    /** The leaves that one visitor receives. It is fixed, so that sums do not depend on the number of threads. */
    int BATCH = 64;

    /** Receives leaves. */
    @FunctionalInterface
    interface Visitor {
        /** {@code values} has all 512 voxels, active or not, with their components together. It is reused. */
        void visit(int leaf, double[] values);
    }

    /**
     * Decodes every leaf, batches in parallel and each batch in order.
     *
     * @param visitors gives the visitor of each batch, by its number
     * @throws UncheckedIOException if the file is damaged or has changed
     */
    void read(Progress progress, IntFunction<? extends Visitor> visitors);

    static int batches(int leafCount) {
        return (leafCount + BATCH - 1) / BATCH;
    }
}
