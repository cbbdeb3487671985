package scenelens.format.atlas;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import scenelens.scene.LinearRgb;
import scenelens.util.Halves;
import scenelens.util.Zlib;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * The values themselves, or a picture in linear light multiplied by its alpha, as OpenEXR scan lines with ZIP
 * compression. A block has 16 lines, and a line has its channels one after another in the order of their names.
 */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer here is allocated whole.
final class ExrCanvas extends Canvas {
    private static final int MAGIC = 20_000_630;
    private static final int LINES_PER_BLOCK = 16;
    private static final int ZIP = 3;
    private static final int HALF = 1;
    private static final int FLOAT = 2;

    private final boolean half;
    private final int width;
    private final int height;
    private final int lineBytes;
    private final ByteBuffer[] blocks;

    ExrCanvas(Tiling tiling, int channels, boolean half) {
        super(tiling, channels);
        this.half = half;
        width = (int) tiling.width();
        height = (int) tiling.height();
        lineBytes = width * channels * (half ? Short.BYTES : Float.BYTES);
        blocks = new ByteBuffer[(height - 1) / LINES_PER_BLOCK + 1];
        Arrays.setAll(blocks, block -> bytes(Math.min(LINES_PER_BLOCK, height - block * LINES_PER_BLOCK) * lineBytes));
    }

    @Override
    void color(int argb, float[] into, int at) {
        double[] linear = LinearRgb.of(argb).times((argb >>> 24) / 255.0).toArray();
        for (int c = 0; c < 3; c++) {
            into[at + c] = (float) linear[c];
        }
    }

    /** A, B, G, R is both the names' order and the channels' backwards. */
    @Override
    void set(int x, int y, int channel, float value) {
        int at = (y % LINES_PER_BLOCK * channels + channels - 1 - channel) * width + x;
        if (half) {
            blocks[y / LINES_PER_BLOCK].putShort(at * Short.BYTES, Halves.saturated(value));
        } else {
            blocks[y / LINES_PER_BLOCK].putFloat(at * Float.BYTES, value);
        }
    }

    @Override
    void write(OutputStream out, Progress progress) throws IOException {
        List<byte[]> packed = Parallel.map(blocks.length, progress, block -> pack(blocks[block].array()));
        ByteBuffer header = header();
        long offset = header.position() + (long) blocks.length * Long.BYTES;
        for (byte[] block : packed) {
            header.putLong(offset);
            offset += 2 * Integer.BYTES + block.length;
        }
        out.write(header.array(), 0, header.position());
        for (int block = 0; block < blocks.length; block++) {
            out.write(bytes(8).putInt(block * LINES_PER_BLOCK)
                    .putInt(packed.get(block).length)
                    .array());
            out.write(packed.get(block));
        }
    }

    /** With room for the blocks' offsets. */
    private ByteBuffer header() {
        ByteBuffer list = bytes(18 * channels + 1);
        for (int channel = channels - 1; channel >= 0; channel--) {
            name(list, Packing.letter(channel, channels))
                    .putInt(half ? HALF : FLOAT)
                    .putInt(0)
                    .putInt(1)
                    .putInt(1);
        }
        ByteBuffer window = bytes(16).putLong(0).putInt(width - 1).putInt(height - 1);
        ByteBuffer header =
                bytes(512 + blocks.length * Long.BYTES).putInt(MAGIC).putInt(2);
        attribute(header, "channels", "chlist", list);
        attribute(header, "compression", "compression", bytes(1).put((byte) ZIP));
        attribute(header, "dataWindow", "box2i", window);
        attribute(header, "displayWindow", "box2i", window);
        attribute(header, "lineOrder", "lineOrder", bytes(1));
        attribute(header, "pixelAspectRatio", "float", bytes(4).putFloat(1));
        attribute(header, "screenWindowCenter", "v2f", bytes(8));
        attribute(header, "screenWindowWidth", "float", bytes(4).putFloat(1));
        return header.put((byte) 0);
    }

    private static void attribute(ByteBuffer header, String name, String type, ByteBuffer value) {
        name(name(header, name), type).putInt(value.capacity()).put(value.array());
    }

    private static ByteBuffer name(ByteBuffer into, String name) {
        return into.put(name.getBytes(StandardCharsets.US_ASCII)).put((byte) 0);
    }

    /** The even bytes, then the odd ones, each as its difference from the one before. A block that does not shrink stays bare. */
    private static byte[] pack(byte[] raw) {
        byte[] parted = new byte[raw.length];
        for (int at = 0; at < raw.length; at++) {
            parted[at / 2 + at % 2 * raw.length / 2] = raw[at];
        }
        for (int at = raw.length - 1; at > 0; at--) {
            parted[at] = (byte) (parted[at] - parted[at - 1] + 128);
        }
        byte[] packed = Zlib.pack(parted);
        return packed.length < raw.length ? packed : raw;
    }

    private static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
    }
}
