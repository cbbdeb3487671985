package scenelens.format.vdb;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.zip.DeflaterOutputStream;
import net.jpountz.lz4.LZ4Factory;

/** Writes a streamed file of one grid, in the ways that OpenVDB's Python module cannot: a row of full leaves. */
public final class VdbFiles {
    public static final int BARE = 0;
    public static final int ZIP = 1;
    public static final int BLOSC = 4;

    private final ByteBuffer out;
    private final int compression;

    private VdbFiles(int capacity, int compression) {
        this.out = buffer(capacity);
        this.compression = compression;
    }

    /** {@code payload} gives the 512 values of each of up to 4,096 leaves, which fill one lower node in order. */
    public static byte[] of(String type, int valueBytes, int compression, int leaves, IntFunction<ByteBuffer> payload)
            throws IOException {
        VdbFiles file = new VdbFiles((40_000 + 600 * leaves) * (valueBytes + 1), compression);
        ByteBuffer out = file.out;
        out.putLong(0x56444220L)
                .putInt(224)
                .putInt(10)
                .putInt(0)
                .put((byte) 0)
                .put(new byte[36])
                .putInt(0)
                .putInt(1);
        file.text("density").text("Tree_" + type + "_5_4_3").text("");
        out.put(new byte[24]).putInt(compression).putInt(0);
        file.text("TranslationMap");
        out.put(new byte[24])
                .putInt(1)
                .put(new byte[valueBytes])
                .putInt(0)
                .putInt(1)
                .put(new byte[12]);
        file.mask(32_768, 1).mask(32_768, 0).block(new byte[32_768 * valueBytes]);
        file.mask(4096, leaves).mask(4096, 0).block(new byte[4096 * valueBytes]);
        file.mask(512 * leaves, 512 * leaves);
        for (int leaf = 0; leaf < leaves; leaf++) {
            file.mask(512, 512).block(written(payload.apply(leaf)));
        }
        return written(out);
    }

    public static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] written(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }

    private VdbFiles text(String text) {
        out.putInt(text.length()).put(text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    private VdbFiles mask(int bits, int set) {
        BitSet mask = new BitSet();
        mask.set(0, set);
        out.put(Arrays.copyOf(mask.toByteArray(), bits / 8));
        return this;
    }

    private void block(byte[] raw) throws IOException {
        out.put((byte) 6);
        byte[] packed = compression == ZIP ? zip(raw) : compression == BLOSC ? blosc(raw) : raw;
        if (compression != BARE) {
            out.putLong(packed.length);
        }
        out.put(packed);
    }

    private static byte[] zip(byte[] raw) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zip = new DeflaterOutputStream(packed)) {
            zip.write(raw);
        }
        return packed.toByteArray();
    }

    /** One shuffled block, split into its four byte planes. */
    private static byte[] blosc(byte[] raw) {
        ByteBuffer frame = buffer(raw.length + 64);
        frame.put(new byte[] {2, 1, 0x21, 4})
                .putInt(raw.length)
                .putInt(raw.length)
                .putInt(0)
                .putInt(20);
        byte[] plane = new byte[raw.length / 4];
        for (int part = 0; part < 4; part++) {
            for (int i = 0; i < plane.length; i++) {
                plane[i] = raw[4 * i + part];
            }
            byte[] packed = LZ4Factory.safeInstance().fastCompressor().compress(plane);
            byte[] shorter = packed.length < plane.length ? packed : plane;
            frame.putInt(shorter.length).put(shorter);
        }
        return written(frame.putInt(12, frame.position()));
    }
}
