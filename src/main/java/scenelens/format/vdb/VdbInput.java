package scenelens.format.vdb;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.util.Words;

/** A little-endian cursor over a file, with a buffer that it reuses. For one thread at a time. */
final class VdbInput {
    static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int READ_AHEAD = 64 << 10;
    private static final int MOST_TEXT_BYTES = 16 << 20;

    private final ByteSource source;
    private byte[] buffer = new byte[0];
    /** The file offset of the buffer's first byte. */
    private long base;

    private int at;
    private int limit;
    private int keptFrom = -1;

    VdbInput(ByteSource source) {
        this.source = source;
    }

    long position() {
        return base + at;
    }

    long size() {
        return source.size();
    }

    void seek(long position) {
        if (position >= base && position <= base + limit) {
            at = (int) (position - base);
        } else {
            base = position;
            at = 0;
            limit = 0;
        }
    }

    /** Holds on to everything that is read from here on, until {@link #handOver}. */
    void keep() {
        keptFrom = at;
    }

    /** Lets {@code other} read what was kept without going back to the file. */
    void handOver(VdbInput other) {
        int length = at - keptFrom;
        if (other.buffer.length < length) {
            other.buffer = new byte[length + length / 2];
        }
        System.arraycopy(buffer, keptFrom, other.buffer, 0, length);
        other.base = base + keptFrom;
        other.at = 0;
        other.limit = length;
        keptFrom = -1;
    }

    /** Passes {@code length} bytes and returns where they start in {@link #buffer()}, until the next read. */
    int take(int length) throws IOException {
        if (limit - at < length) {
            fill(length);
        }
        at += length;
        return at - length;
    }

    byte[] buffer() {
        return buffer;
    }

    int readByte() throws IOException {
        int from = take(1);
        return buffer[from] & 0xFF;
    }

    int readInt() throws IOException {
        int from = take(Integer.BYTES);
        return (int) INT.get(buffer, from);
    }

    long readLong() throws IOException {
        int from = take(Long.BYTES);
        return (long) LONG.get(buffer, from);
    }

    void readMask(long[] words) throws IOException {
        int from = take(words.length * Long.BYTES);
        for (int word = 0; word < words.length; word++) {
            words[word] = (long) LONG.get(buffer, from + word * Long.BYTES);
        }
    }

    double[] readDoubles(int count) throws IOException {
        return read(Scalar.DOUBLE, count);
    }

    double[] read(Scalar scalar, int count) throws IOException {
        double[] values = new double[count];
        int from = take(count * scalar.bytes());
        scalar.decode(buffer, from, values, count);
        return values;
    }

    /** A count of things that take at least {@code leastBytes} each, checked against the rest of the file. */
    int readCount(String things, int leastBytes) throws IOException {
        long count = Integer.toUnsignedLong(readInt());
        if (count * leastBytes > size() - position() || count > Integer.MAX_VALUE) {
            throw damaged(
                    "the file is too short for the " + Words.grouped(count) + " " + things + " that it announces");
        }
        return (int) count;
    }

    String readString() throws IOException {
        return readText(readCount("bytes of text", 1));
    }

    String readText(int length) throws IOException {
        Limits.check("the length of a text", length, MOST_TEXT_BYTES);
        int from = take(length);
        return new String(buffer, from, length, StandardCharsets.UTF_8);
    }

    FileException damaged(String cause) {
        return new FileException("byte " + position() + ": " + cause);
    }

    private void fill(int length) throws IOException {
        if (length > size() - position()) {
            throw damaged("the file ends early");
        }
        int dropped = keptFrom < 0 ? at : keptFrom;
        if (dropped > 0) {
            System.arraycopy(buffer, dropped, buffer, 0, limit - dropped);
            base += dropped;
            at -= dropped;
            limit -= dropped;
            keptFrom = Math.min(keptFrom, 0);
        }
        int newLimit = (int) Math.min(size() - base, (long) at + Math.max(length, READ_AHEAD));
        if (buffer.length < newLimit) {
            buffer = Arrays.copyOf(buffer, newLimit + newLimit / 2);
        }
        source.read(base + limit, buffer, limit, newLimit - limit);
        limit = newLimit;
    }
}
