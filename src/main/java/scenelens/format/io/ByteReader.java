package scenelens.format.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.work.Progress;

/** Reads binary data from some offset to the end, in constant memory. For one thread. */
public final class ByteReader {
    private final ByteSource source;
    private final Progress progress;
    private final ByteBuffer buffer;
    private long offset;

    public ByteReader(ByteSource source, long offset, ByteOrder order, Progress progress) {
        this.source = source;
        this.offset = offset;
        this.progress = progress;
        this.buffer = ByteBuffer.allocate(1 << 16).order(order).limit(0);
    }

    public long position() {
        return offset + buffer.position();
    }

    public long remaining() {
        return source.size() - position();
    }

    /** A buffer to take the next {@code bytes} from, at most 64 KiB. Throws {@link EOFException} if there are fewer. */
    public ByteBuffer next(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            if (remaining() < bytes) {
                throw new EOFException();
            }
            offset = position();
            int length = (int) Math.min(buffer.capacity(), source.size() - offset);
            source.read(offset, buffer.array(), 0, length);
            buffer.clear().limit(length);
            progress.step(offset, source.size());
        }
        return buffer;
    }
}
