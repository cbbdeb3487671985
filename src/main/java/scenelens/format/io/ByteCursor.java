package scenelens.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * A place in binary data, with a buffer that it reuses. Nothing is read or allocated beyond what the data can hold.
 * For one thread at a time.
 */
public final class ByteCursor {
    private static final int READ_AHEAD = 64 << 10;

    /** Makes what is thrown for a fault at an offset, for formats that read on after one. */
    @FunctionalInterface
    public interface Faults {
        IOException at(long offset, String cause);
    }

    private interface Feed {
        void read(long position, byte[] into, int offset, int length) throws IOException;
    }

    private final Feed feed;
    private final long size;
    private final Progress progress;
    private Faults faults = (offset, cause) -> new FileException("byte " + offset + ": " + cause);
    private ByteBuffer window;

    /** The offset of the window's first byte. */
    private long base;

    private int keptFrom = -1;
    private int readAhead = READ_AHEAD;

    public ByteCursor(ByteSource source, ByteOrder order, Progress progress) {
        this(source::read, source.size(), order, progress);
    }

    private ByteCursor(Feed feed, long size, ByteOrder order, Progress progress) {
        this.feed = feed;
        this.size = size;
        this.progress = progress;
        this.window = ByteBuffer.allocate(0).order(order);
    }

    /** Over a stream that is known to give {@code size} bytes. Such a cursor only moves forward. */
    public static ByteCursor over(InputStream stream, long size, ByteOrder order, Progress progress) {
        Feed feed = new Feed() {
            private long reached;

            @Override
            public void read(long position, byte[] into, int offset, int length) throws IOException {
                stream.skipNBytes(position - reached);
                IOUtils.readFully(stream, into, offset, length);
                reached = position + length;
            }
        };
        return new ByteCursor(feed, size, order, progress);
    }

    /** Throws these in place of a {@link FileException}. */
    public ByteCursor failingWith(Faults own) {
        faults = own;
        return this;
    }

    /** Fetches this much at least, where little is read at each of many places. */
    public ByteCursor readingAhead(int bytes) {
        readAhead = bytes;
        return this;
    }

    /** Starts out with this buffer, where many short-lived cursors take turns. Only before anything is read. */
    public ByteCursor reusing(byte[] buffer) {
        window = ByteBuffer.wrap(buffer).order(window.order()).limit(0);
        return this;
    }

    public long position() {
        return base + window.position();
    }

    public long size() {
        return size;
    }

    public long remaining() {
        return size - position();
    }

    /** A position beyond the end fails only once something is read there. */
    public ByteCursor seek(long position) {
        if (position >= base && position <= base + window.limit()) {
            window.position((int) (position - base));
        } else {
            base = position;
            window.limit(0);
        }
        return this;
    }

    public void skip(long bytes) throws IOException {
        require(bytes);
        seek(position() + bytes);
    }

    /** A buffer to get the next {@code bytes} from, which moves the cursor. It lasts until the next call. */
    public ByteBuffer next(int bytes) throws IOException {
        if (window.remaining() < bytes) {
            fill(bytes);
        }
        return window;
    }

    /** Passes {@code length} bytes and returns where they start in {@link #buffer()}, until the next read. */
    public int take(int length) throws IOException {
        int from = next(length).position();
        window.position(from + length);
        return from;
    }

    public byte[] buffer() {
        return window.array();
    }

    /** From 0 to 255. */
    public int readByte() throws IOException {
        return next(1).get() & 0xFF;
    }

    public int readInt() throws IOException {
        return next(Integer.BYTES).getInt();
    }

    public long readUnsignedInt() throws IOException {
        return Integer.toUnsignedLong(readInt());
    }

    public long readLong() throws IOException {
        return next(Long.BYTES).getLong();
    }

    /** A 32-bit count of things that take at least {@code leastBytes} each, checked against the rest of the data. */
    public int readCount(String things, int leastBytes) throws IOException {
        return fitting(readUnsignedInt(), things, leastBytes);
    }

    /** The count, if the rest of the data can hold that many things of at least {@code leastBytes} each. */
    public int fitting(long count, String things, int leastBytes) throws IOException {
        if (count < 0 || count > Integer.MAX_VALUE || count * leastBytes > remaining()) {
            throw damaged(
                    "the file is too short for the " + Words.grouped(count) + " " + things + " that it announces");
        }
        return (int) count;
    }

    public byte[] readBytes(int count) throws IOException {
        require(count);
        byte[] values = new byte[count];
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(count - done, READ_AHEAD);
            next(part).get(values, done, part);
        }
        return values;
    }

    public float[] readFloats(int count) throws IOException {
        require((long) count * Float.BYTES);
        float[] values = new float[count];
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(count - done, READ_AHEAD / Float.BYTES);
            next(part * Float.BYTES).asFloatBuffer().get(values, done, part);
            take(part * Float.BYTES);
        }
        return values;
    }

    public double[] readDoubles(int count) throws IOException {
        require((long) count * Double.BYTES);
        double[] values = new double[count];
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(count - done, READ_AHEAD / Double.BYTES);
            next(part * Double.BYTES).asDoubleBuffer().get(values, done, part);
            take(part * Double.BYTES);
        }
        return values;
    }

    /** Fills a short array, such as a bit mask. */
    public void readLongs(long[] into) throws IOException {
        int from = take(into.length * Long.BYTES);
        for (int i = 0; i < into.length; i++) {
            into[i] = window.getLong(from + i * Long.BYTES);
        }
    }

    /** Holds on to everything that is read from here on, until {@link #handOver}. */
    public void keep() {
        keptFrom = window.position();
    }

    /** Lets {@code other}, a cursor over the same source, read what was kept without going back to the file. */
    public void handOver(ByteCursor other) {
        int length = window.position() - keptFrom;
        other.reserve(length);
        other.window.clear().put(window.array(), keptFrom, length).flip();
        other.base = base + keptFrom;
        keptFrom = -1;
    }

    /** A fault at the present position. */
    public IOException damaged(String cause) {
        return faults.at(position(), cause);
    }

    private void require(long bytes) throws IOException {
        if (bytes > remaining()) {
            throw faults.at(size, "the file ends early");
        }
    }

    private void reserve(int bytes) {
        if (window.capacity() < bytes) {
            int capacity = (int) Math.min(Integer.MAX_VALUE - 8, bytes + bytes / 2L);
            window = ByteBuffer.wrap(Arrays.copyOf(window.array(), capacity)).order(window.order());
        }
    }

    private void fill(int length) throws IOException {
        require(length);
        int dropped = keptFrom < 0 ? window.position() : keptFrom;
        int at = window.position() - dropped;
        int held = window.limit() - dropped;
        if (dropped > 0) {
            System.arraycopy(window.array(), dropped, window.array(), 0, held);
            base += dropped;
            keptFrom = Math.min(keptFrom, 0);
        }
        int limit = (int) Math.min(size - base, (long) at + Math.max(length, readAhead));
        reserve(limit);
        window.limit(held).position(at);
        feed.read(base + held, window.array(), held, limit - held);
        window.limit(limit);
        progress.step(base, size);
    }
}
