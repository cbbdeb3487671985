package scenelens.format.hair;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.format.io.ByteSource;
import scenelens.scene.shape.DataArray;
import scenelens.work.Progress;

/** Moves the arrays of binary hair files in pieces, so that no second copy of one is needed. */
final class LittleEndian {
    private static final int PIECE_BYTES = 256 << 10;

    private LittleEndian() {}

    static ByteBuffer over(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer read(ByteSource source, long position, int bytes) throws IOException {
        byte[] read = new byte[bytes];
        source.read(position, read, 0, bytes);
        return over(read);
    }

    static float[] readFloats(ByteSource source, long position, int count, Progress progress) throws IOException {
        float[] values = new float[count];
        byte[] piece = new byte[(int) Math.min(PIECE_BYTES, (long) count * Float.BYTES)];
        for (int done = 0; done < count; ) {
            progress.step(done, count);
            int floats = Math.min(count - done, PIECE_BYTES / Float.BYTES);
            source.read(position + (long) done * Float.BYTES, piece, 0, floats * Float.BYTES);
            over(piece).asFloatBuffer().get(values, done, floats);
            done += floats;
        }
        return values;
    }

    /** Buffers numbers on their way to a stream, which it leaves open. */
    static final class Sink {
        private final byte[] bytes = new byte[PIECE_BYTES];
        private final ByteBuffer piece = over(bytes);
        private final OutputStream out;
        private final Progress progress;
        private final long expectedBytes;
        private long written;

        Sink(OutputStream out, long expectedBytes, Progress progress) {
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
}
