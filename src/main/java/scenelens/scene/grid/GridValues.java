package scenelens.scene.grid;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/**
 * A tree and the way to its values, which stay in the file until they are needed. Methods that take a
 * {@link Progress} may read the file, and then throw {@link UncheckedIOException} if it is damaged or has changed.
 */
public final class GridValues {
    /** For a grid that is listed but not read. */
    public static final GridValues NONE =
            new GridValues(new GridTreeBuilder().build(), false, (progress, visitors) -> {});

    private final GridTree tree;
    private final boolean wide;
    private final Lazy<Voxels> voxels = new Lazy<>();
    private final Lazy<GridStatistics> statistics = new Lazy<>();
    private volatile LeafSource source;

    /** {@code wide} says that floats cannot hold the values. */
    public GridValues(GridTree tree, boolean wide, LeafSource source) {
        this.tree = tree;
        this.wide = wide;
        this.source = source;
    }

    public GridTree tree() {
        return tree;
    }

    public boolean isWide() {
        return wide;
    }

    /** The memory that the grid takes once it is decoded. */
    public long bytes() {
        long numbers = (long) tree.leafCount() * GridTree.LEAF_VOXELS * tree.components();
        return tree.bytes() + numbers * (wide ? Double.BYTES : Float.BYTES);
    }

    /** The values for random access, decoded once and then kept. */
    public Voxels voxels(Progress progress) {
        return voxels.get(() -> {
            Voxels decoded = new Voxels(tree, wide, source, progress);
            source = decoded::read;
            return decoded;
        });
    }

    /** Computed once, without keeping the voxels. */
    public GridStatistics statistics(Progress progress) {
        return statistics.get(() -> GridStatistics.of(this, progress));
    }

    /** Shows every leaf to a new visitor per batch, in parallel, and returns the visitors in the leaves' order. */
    public <V extends LeafSource.Visitor> List<V> scan(Progress progress, Supplier<V> newVisitor) {
        List<V> visitors = Stream.generate(newVisitor)
                .limit(LeafSource.batches(tree.leafCount()))
                .toList();
        source.read(progress, visitors::get);
        return visitors;
    }
}
