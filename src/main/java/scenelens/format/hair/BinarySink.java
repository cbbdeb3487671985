package scenelens.format.hair;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.scene.shape.DataArray;
import scenelens.work.Progress;

/** Buffers little-endian numbers on their way to a stream, which it leaves open. */
final class BinarySink {
    private final byte[] bytes = new byte[256 << 10];
    private final ByteBuffer piece = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private final OutputStream out;
    private final Progress progress;
    private final long expectedBytes;
    private long written;

    BinarySink(OutputStream out, long expectedBytes, Progress progress) {
        this.out = out;
        this.expectedBytes = expectedBytes;
        this.progress = progress;
    }

    /** The buffer, with room for at least one row of any array. */
    ByteBuffer room() throws IOException {
        if (piece.remaining() < 4 * Float.BYTES) {
            flush();
        }
        return piece;
    }

    void triple(DataArray array, int row) throws IOException {
        room().putFloat((float) array.get(row, 0))
                .putFloat((float) array.get(row, 1))
                .putFloat((float) array.get(row, 2));
    }

    void flush() throws IOException {
        out.write(bytes, 0, piece.position());
        written += piece.position();
        piece.clear();
        progress.step(Math.min(written, expectedBytes), expectedBytes);
    }
}
