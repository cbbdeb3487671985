package scenelens.format.usd.layer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.util.Words;

/** A crate's two kinds of compression: LZ4 blocks, and integers as short deltas within such a block. */
final class Packing {
    private static final LZ4SafeDecompressor LZ4 = LZ4Factory.safeInstance().safeDecompressor();
    private static final int MOST_RATIO = 255;
    private static final int MOST_BYTES = Integer.MAX_VALUE - 64;
    private static final int SCRATCH_BYTES = 256 << 10;
    /** A stage has thousands of short arrays, and a buffer for each would be as much garbage again. */
    private static final ThreadLocal<byte[]> SCRATCH = ThreadLocal.withInitial(() -> new byte[SCRATCH_BYTES]);

    private Packing() {}

    /** A block that unpacks to {@code size} bytes. */
    static ByteBuffer block(ByteCursor in, long size) throws IOException {
        int packed = packedSize(in, size);
        ByteBuffer block = unpack(in, packed, new byte[(int) size]);
        if (block.limit() != size) {
            throw in.damaged("compressed data is shorter than announced");
        }
        return block;
    }

    @SuppressWarnings("ByteBufferBackingArray") // The block wraps its array from the start.
    static int[] ints(ByteCursor in, int count) throws IOException {
        ByteBuffer block = deltas(in, count, Integer.BYTES);
        byte[] bytes = block.array();
        int[] values = new int[count];
        int common = count == 0 ? 0 : block.getInt(0);
        int at = Integer.BYTES + (count + 3) / 4;
        int value = 0;
        for (int i = 0; i < count; i++) {
            int code = bytes[Integer.BYTES + (i >> 2)] >> 2 * (i & 3) & 3;
            if (code == 0) {
                value += common;
            } else if (at + (1 << code - 1) > block.limit()) {
                throw in.damaged("compressed integers end early");
            } else if (code == 1) {
                value += bytes[at++];
            } else if (code == 2) {
                value += bytes[at] & 0xFF | bytes[at + 1] << 8;
                at += 2;
            } else {
                value += block.getInt(at);
                at += 4;
            }
            values[i] = value;
        }
        return values;
    }

    static long[] longs(ByteCursor in, int count) throws IOException {
        ByteBuffer block = deltas(in, count, Long.BYTES);
        long[] values = new long[count];
        long common = block.getLong(0);
        block.position(Long.BYTES + (count + 3) / 4);
        long value = 0;
        for (int i = 0; i < count; i++) {
            int code = block.get(Long.BYTES + (i >> 2)) >> 2 * (i & 3) & 3;
            if (code != 0 && block.remaining() < 1 << code) {
                throw in.damaged("compressed integers end early");
            }
            value += code == 0 ? common : code == 1 ? block.getShort() : code == 2 ? block.getInt() : block.getLong();
            values[i] = value;
        }
        return values;
    }

    /** The count, if what is left of the file can hold that many compressed integers. */
    static int count(ByteCursor in, long count, Limits limits) throws IOException {
        if (count < 0 || count / (4 * MOST_RATIO) > in.remaining()) {
            throw in.damaged("the file is too short for the " + Words.grouped(count) + " values that it announces");
        }
        Limits.check("the unpacked size of an array", count * Integer.BYTES, limits.inflatedBytes());
        return (int) count;
    }

    private static ByteBuffer deltas(ByteCursor in, int count, int width) throws IOException {
        long least = count == 0 ? 0 : width + (count + 3L) / 4;
        int packed = packedSize(in, least);
        long most = Math.min(Math.min(least + (long) count * width, (long) packed * MOST_RATIO), MOST_BYTES);
        ByteBuffer block = unpack(in, packed, most <= SCRATCH_BYTES ? SCRATCH.get() : new byte[(int) most]);
        if (block.limit() < least) {
            throw in.damaged("compressed integers end early");
        }
        return block;
    }

    private static int packedSize(ByteCursor in, long unpacked) throws IOException {
        int packed = in.fitting(in.readLong(), "compressed bytes", 1);
        if (packed == 0 || unpacked < 0 || unpacked > Math.min((long) packed * MOST_RATIO, MOST_BYTES)) {
            throw in.damaged("compressed data cannot hold as much as is announced");
        }
        return packed;
    }

    private static ByteBuffer unpack(ByteCursor in, int packed, byte[] into) throws IOException {
        int from = in.take(packed);
        if (in.buffer()[from] != 0) {
            throw in.damaged("compressed data is damaged, or unpacks to more than 2 GB");
        }
        try {
            int size = packed == 1 ? 0 : LZ4.decompress(in.buffer(), from + 1, packed - 1, into, 0, into.length);
            return ByteBuffer.wrap(into, 0, size).order(ByteOrder.LITTLE_ENDIAN);
        } catch (LZ4Exception | IndexOutOfBoundsException e) {
            throw new FileException("byte " + (in.position() - packed) + ": compressed data is damaged", e);
        }
    }
}
