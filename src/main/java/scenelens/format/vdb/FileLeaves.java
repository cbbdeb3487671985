package scenelens.format.vdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.LeafSource;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * The leaves of one grid, read from its file when they are wanted. Only walking the buffers tells where each starts,
 * so threads take turns to cut the next batch from the file, and then unpack their batches side by side.
 *
 * @param start the offset of the first leaf's buffer
 */
record FileLeaves(FileStamp stamp, String gridName, long start, Storage storage, GridTree tree) implements LeafSource {
    @Override
    public void read(Progress progress, IntFunction<? extends Visitor> visitors) {
        if (tree.leafCount() == 0) {
            return;
        }
        try {
            stamp.requireUnchanged();
            try (ByteSource source = ByteSource.of(stamp.file());
                    Pass pass = new Pass(this, source)) {
                Parallel.each(LeafSource.batches(tree.leafCount()), progress, unused -> pass.decodeNext(visitors));
            } finally {
                // A rewrite during the pass explains any damage, and would spoil a pass that found none.
                stamp.requireUnchanged();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One run through the leaves. */
    private static final class Pass implements AutoCloseable {
        private final FileLeaves grid;
        private final ByteSource source;
        private final LeafReader cutter;
        private final Queue<LeafReader> idle = new ConcurrentLinkedQueue<>();
        private int nextLeaf;
        private @Nullable IOException failure;

        Pass(FileLeaves grid, ByteSource source) {
            this.grid = grid;
            this.source = source;
            this.cutter = newReader();
            cutter.input().seek(grid.start);
        }

        void decodeNext(IntFunction<? extends Visitor> visitors) {
            LeafReader reader = Objects.requireNonNullElseGet(idle.poll(), this::newReader);
            try {
                int first = cut(reader);
                Visitor visitor = visitors.apply(first / BATCH);
                for (int leaf = first; leaf < end(first); leaf++) {
                    visitor.visit(leaf, reader.read());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(
                        new FileException("grid " + Words.quoted(grid.gridName) + ": " + FileException.explain(e), e));
            } finally {
                idle.add(reader);
            }
        }

        /** Gives the next batch's bytes to {@code reader}, and returns its first leaf. */
        private synchronized int cut(LeafReader reader) throws IOException {
            if (failure != null) {
                throw failure;
            }
            int first = nextLeaf;
            cutter.input().keep();
            try {
                for (; nextLeaf < end(first); nextLeaf++) {
                    cutter.skip(nextLeaf);
                }
            } catch (IOException e) {
                failure = e;
                throw e;
            }
            cutter.input().handOver(reader.input());
            return first;
        }

        private int end(int first) {
            return Math.min(first + BATCH, grid.tree.leafCount());
        }

        private LeafReader newReader() {
            return new LeafReader(Fields.cursor(source), grid.storage, grid.tree);
        }

        @Override
        public void close() {
            cutter.close();
            idle.forEach(LeafReader::close);
        }
    }
}
