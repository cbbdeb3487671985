package scenelens.format.vdb;

import java.io.IOException;
import java.io.OutputStream;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileStamp;
import scenelens.work.Progress;

/**
 * Where a grid's topology and leaves lie in its file. Neither holds an offset, so they can be copied to another.
 *
 * @param type as the descriptor has it, with any {@code _HalfFloat}
 * @param flags the grid's compression flags
 */
record StoredTree(FileStamp stamp, String type, int flags, long topology, long leaves, long end) implements TreeBytes {
    private static final int BLOCK_BYTES = 1 << 20;

    @Override
    public long topologyBytes() {
        return leaves - topology;
    }

    @Override
    public long leafBytes() {
        return end - leaves;
    }

    @Override
    public void writeTo(OutputStream out, Progress progress) throws IOException {
        stamp.requireUnchanged();
        try (ByteSource source = ByteSource.of(stamp.file())) {
            byte[] block = new byte[BLOCK_BYTES];
            for (long at = topology; at < end; at += BLOCK_BYTES) {
                progress.step(at - topology, end - topology);
                int length = (int) Math.min(BLOCK_BYTES, end - at);
                source.read(at, block, 0, length);
                out.write(block, 0, length);
            }
        }
        stamp.requireUnchanged();
    }
}
