package scenelens.format.vdb;

import java.util.zip.DataFormatException;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/** Unpacks Blosc 1 frames as OpenVDB writes them: LZ4 blocks of byte-shuffled values. For one thread at a time. */
final class Blosc {
    private static final LZ4SafeDecompressor LZ4 = LZ4Factory.safeInstance().safeDecompressor();
    private static final int HEADER_BYTES = 16;
    private static final int SHUFFLED = 0x01;
    private static final int STORED = 0x02;
    private static final int BIT_SHUFFLED = 0x04;
    private static final int NOT_SPLIT = 0x10;
    private static final int LZ4_CODEC = 1;

    private byte[] shuffled = new byte[0];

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
        boolean split = (flags & NOT_SPLIT) == 0 && typeSize <= 16 && blockBytes / typeSize >= 128;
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
        if (typeSize == Integer.BYTES) {
            interleaveFour(shuffled, count, into, to);
        } else {
            for (int at = 0; at < count * typeSize; at++) {
                into[to + at] = shuffled[at % typeSize * count + at / typeSize];
            }
        }
        int whole = count * typeSize;
        System.arraycopy(shuffled, whole, into, to + whole, bytes - whole);
    }

    private static void interleaveFour(byte[] planes, int count, byte[] into, int to) {
        for (int i = 0; i < count; i++) {
            int word = (planes[i] & 0xFF)
                    | (planes[count + i] & 0xFF) << 8
                    | (planes[2 * count + i] & 0xFF) << 16
                    | planes[3 * count + i] << 24;
            VdbInput.INT.set(into, to + i * Integer.BYTES, word);
        }
    }

    private static int intAt(byte[] source, int at) {
        return (int) VdbInput.INT.get(source, at);
    }

    private static void require(boolean condition) throws DataFormatException {
        if (!condition) {
            throw new DataFormatException("a Blosc frame is damaged");
        }
    }
}
