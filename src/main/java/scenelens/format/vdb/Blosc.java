package scenelens.format.vdb;

import java.util.zip.DataFormatException;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/** Packs and unpacks Blosc 1 frames as OpenVDB writes them: LZ4 blocks of byte-shuffled values. For one thread at a time. */
final class Blosc {
    private static final LZ4SafeDecompressor LZ4 = LZ4Factory.safeInstance().safeDecompressor();
    private static final int FORMAT_VERSION = 2;
    private static final int HEADER_BYTES = 16;
    private static final int SHUFFLED = 0x01;
    private static final int STORED = 0x02;
    private static final int BIT_SHUFFLED = 0x04;
    private static final int NOT_SPLIT = 0x10;
    private static final int LEAST_SPLIT_VALUES = 128;
    private static final int LZ4_CODEC = 1;
    private static final long BYTES = 0x00FF00FF00FF00FFL;
    private static final long PAIRS = 0x0000FFFF0000FFFFL;
    private static final long FOUR = 0xFFFFFFFFL;

    private byte[] shuffled = new byte[0];

    /** A frame of one block. {@code raw} holds whole values of {@code typeSize} bytes, which is at most 16. */
    static byte[] pack(byte[] raw, int typeSize) {
        int count = raw.length / typeSize;
        byte[] planes = new byte[raw.length];
        for (int plane = 0; plane < typeSize; plane++) {
            for (int i = 0; i < count; i++) {
                planes[plane * count + i] = raw[i * typeSize + plane];
            }
        }
        // Readers from before the flag work out by this rule whether a block is split.
        boolean split = count >= LEAST_SPLIT_VALUES;
        int partBytes = split ? count : raw.length;
        LZ4Compressor compressor = LZ4Factory.safeInstance().fastCompressor();
        Packet block = new Packet();
        for (int from = 0; from < raw.length; from += partBytes) {
            byte[] part = compressor.compress(planes, from, partBytes);
            if (part.length < partBytes) {
                block.putInt(part.length).put(part);
            } else {
                block.putInt(partBytes).put(planes, from, partBytes);
            }
        }
        int start = HEADER_BYTES + Integer.BYTES;
        return new Packet()
                .putByte(FORMAT_VERSION)
                .putByte(1)
                .putByte(LZ4_CODEC << 5 | SHUFFLED | (split ? 0 : NOT_SPLIT))
                .putByte(typeSize)
                .putInt(raw.length)
                .putInt(raw.length)
                .putInt(start + block.size())
                .putInt(start)
                .put(block.toArray())
                .toArray();
    }

    /** Unpacks the frame at {@code from}, which must hold exactly {@code rawBytes}, to the start of {@code into}. */
    void unpack(byte[] source, int from, int length, byte[] into, int rawBytes) throws DataFormatException {
        require(length >= HEADER_BYTES && intAt(source, from + 4) == rawBytes && intAt(source, from + 12) == length);
        int flags = source[from + 2] & 0xFF;
        if ((flags & STORED) != 0 || rawBytes == 0) {
            require(length >= HEADER_BYTES + rawBytes);
            System.arraycopy(source, from + HEADER_BYTES, into, 0, rawBytes);
            return;
        }
        if (flags >> 5 != LZ4_CODEC || (flags & BIT_SHUFFLED) != 0) {
            throw new DataFormatException("a Blosc frame is not LZ4 with byte shuffling, as OpenVDB writes it");
        }
        int typeSize = source[from + 3] & 0xFF;
        int blockBytes = intAt(source, from + 8);
        require(typeSize > 0 && blockBytes > 0);
        int blocks = (rawBytes - 1) / blockBytes + 1;
        require(HEADER_BYTES + blocks * Integer.BYTES <= length);
        if (shuffled.length < rawBytes) {
            shuffled = new byte[rawBytes];
        }
        boolean split = (flags & NOT_SPLIT) == 0 && typeSize <= 16 && blockBytes / typeSize >= LEAST_SPLIT_VALUES;
        for (int block = 0; block < blocks; block++) {
            int start = intAt(source, from + HEADER_BYTES + block * Integer.BYTES);
            int bytes = Math.min(blockBytes, rawBytes - block * blockBytes);
            require(start >= HEADER_BYTES && start < length);
            inflateBlock(source, from + start, from + length, bytes, split && bytes == blockBytes ? typeSize : 1);
            unshuffle((flags & SHUFFLED) == 0 ? 1 : typeSize, bytes, into, block * blockBytes);
        }
    }

    private void inflateBlock(byte[] source, int from, int end, int bytes, int parts) throws DataFormatException {
        require(bytes % parts == 0);
        int partBytes = bytes / parts;
        int at = from;
        for (int part = 0; part < parts; part++) {
            require(end - at >= Integer.BYTES);
            int packed = intAt(source, at);
            at += Integer.BYTES;
            require(packed > 0 && packed <= end - at);
            if (packed == partBytes) {
                System.arraycopy(source, at, shuffled, part * partBytes, partBytes);
            } else {
                try {
                    require(LZ4.decompress(source, at, packed, shuffled, part * partBytes, partBytes) == partBytes);
                } catch (LZ4Exception | IndexOutOfBoundsException e) {
                    throw new DataFormatException("an LZ4 block is damaged");
                }
            }
            at += packed;
        }
    }

    private void unshuffle(int typeSize, int bytes, byte[] into, int to) {
        int count = bytes / typeSize;
        int done = typeSize == Integer.BYTES ? count / Long.BYTES * Long.BYTES : 0;
        for (int first = 0; first < done; first += Long.BYTES) {
            interleaveEight(shuffled, first, count, into, to + first * Integer.BYTES);
        }
        for (int plane = 0; plane < typeSize; plane++) {
            for (int i = done; i < count; i++) {
                into[to + i * typeSize + plane] = shuffled[plane * count + i];
            }
        }
        int whole = count * typeSize;
        System.arraycopy(shuffled, whole, into, to + whole, bytes - whole);
    }

    /** Makes eight values of four bytes from four planes, by swapping first bytes, then pairs, then fours. */
    private static void interleaveEight(byte[] planes, int first, int planeBytes, byte[] into, int to) {
        long a = (long) Scalar.LONG.get(planes, first);
        long b = (long) Scalar.LONG.get(planes, first + planeBytes);
        long c = (long) Scalar.LONG.get(planes, first + 2 * planeBytes);
        long d = (long) Scalar.LONG.get(planes, first + 3 * planeBytes);
        long evenLow = (a & BYTES) | (b & BYTES) << 8;
        long evenHigh = (c & BYTES) | (d & BYTES) << 8;
        long oddLow = (a >>> 8 & BYTES) | (b & ~BYTES);
        long oddHigh = (c >>> 8 & BYTES) | (d & ~BYTES);
        long values04 = (evenLow & PAIRS) | (evenHigh & PAIRS) << 16;
        long values15 = (oddLow & PAIRS) | (oddHigh & PAIRS) << 16;
        long values26 = (evenLow >>> 16 & PAIRS) | (evenHigh & ~PAIRS);
        long values37 = (oddLow >>> 16 & PAIRS) | (oddHigh & ~PAIRS);
        Scalar.LONG.set(into, to, (values04 & FOUR) | values15 << 32);
        Scalar.LONG.set(into, to + 8, (values26 & FOUR) | values37 << 32);
        Scalar.LONG.set(into, to + 16, values04 >>> 32 | (values15 & ~FOUR));
        Scalar.LONG.set(into, to + 24, values26 >>> 32 | (values37 & ~FOUR));
    }

    private static int intAt(byte[] source, int at) {
        return (int) Scalar.INT.get(source, at);
    }

    private static void require(boolean condition) throws DataFormatException {
        if (!condition) {
            throw new DataFormatException("a Blosc frame is damaged");
        }
    }
}
