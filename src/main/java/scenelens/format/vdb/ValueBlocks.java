package scenelens.format.vdb;

import java.io.IOException;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.util.Words;

/**
 * Reads the values of one node or leaf, as OpenVDB's {@code io/Compression.h} lays them out: a byte that says how the
 * inactive values are stored, up to two such values, a mask that chooses between them, and the payload. Reuses its
 * buffers, so it is for one thread at a time.
 */
final class ValueBlocks implements AutoCloseable {
    static final int BACKGROUND = 0;
    static final int MINUS_BACKGROUND = 1;
    private static final int ONE_VALUE = 2;
    static final int MASK_AND_NO_VALUE = 3;
    private static final int MASK_AND_ONE_VALUE = 4;
    private static final int MASK_AND_TWO_VALUES = 5;
    static final int ALL_IN_PAYLOAD = 6;

    private final Storage storage;
    private final int components;
    private final double[] background;
    private final double[] minusBackground;
    private final Blosc blosc = new Blosc();
    private @Nullable Inflater inflater;
    private byte[] raw = new byte[0];
    private long[] selection = new long[0];
    private double[] whereClear;
    private double[] whereSet;

    ValueBlocks(Storage storage, double[] background) {
        this.storage = storage;
        this.components = background.length;
        this.background = background;
        this.minusBackground =
                Arrays.stream(background).map(storage.type().scalar::negate).toArray();
        this.whereClear = background;
        this.whereSet = background;
    }

    /** Passes over a block without unpacking it. */
    void skip(ByteCursor in, long[] active) throws IOException {
        int bytes = readHeader(in, active) * components * storage.payload().bytes();
        in.take(Math.abs(readPayloadLength(in, bytes)));
    }

    /** Fills {@code values} for all slots of the active mask. */
    void read(ByteCursor in, long[] active, double[] values) throws IOException {
        int stored = readHeader(in, active);
        int numbers = stored * components;
        int bytes = numbers * storage.payload().bytes();
        int length = readPayloadLength(in, bytes);
        int from = in.take(Math.abs(length));
        if (length > 0) {
            unpack(in, from, length, bytes);
            storage.payload().decode(raw, 0, values, numbers);
        } else {
            storage.payload().decode(in.buffer(), from, values, numbers);
        }
        if (stored < active.length * Long.SIZE) {
            spread(values, stored, active);
        }
    }

    @Override
    public void close() {
        if (inflater != null) {
            inflater.end();
        }
    }

    /** Returns the number of values in the payload. */
    private int readHeader(ByteCursor in, long[] active) throws IOException {
        int kind = in.readByte();
        if (kind > ALL_IN_PAYLOAD) {
            throw in.damaged("a block of values starts with the unknown code " + kind);
        }
        boolean hasValue = kind == ONE_VALUE || kind == MASK_AND_ONE_VALUE || kind == MASK_AND_TWO_VALUES;
        Scalar scalar = storage.type().scalar;
        whereClear =
                hasValue ? Fields.numbers(in, scalar, components) : kind == BACKGROUND ? background : minusBackground;
        whereSet = kind == MASK_AND_TWO_VALUES ? Fields.numbers(in, scalar, components) : background;
        if (selection.length != active.length) {
            selection = new long[active.length];
        }
        if (kind >= MASK_AND_NO_VALUE && kind <= MASK_AND_TWO_VALUES) {
            in.readLongs(selection);
        } else {
            Arrays.fill(selection, 0);
        }
        if (kind == ALL_IN_PAYLOAD || !storage.storesActiveOnly()) {
            return active.length * Long.SIZE;
        }
        int count = 0;
        for (long word : active) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The payload's size in the file: positive if it is compressed, negated if it is bare. */
    private int readPayloadLength(ByteCursor in, int rawBytes) throws IOException {
        // An empty payload of halved values has no length either.
        if (!storage.isCompressed() || (rawBytes == 0 && storage.isHalved())) {
            return -rawBytes;
        }
        long length = in.readLong();
        if (length <= 0 ? length != -rawBytes : length > 2L * rawBytes + 1024) {
            throw in.damaged("a block of " + Words.count(rawBytes, "byte") + " claims the length " + length);
        }
        return (int) length;
    }

    private void unpack(ByteCursor in, int from, int length, int rawBytes) throws IOException {
        if (raw.length <= rawBytes) {
            raw = new byte[rawBytes + 1];
        }
        try {
            if (storage.isBlosc()) {
                blosc.unpack(in.buffer(), from, length, raw, rawBytes);
            } else {
                inflate(in.buffer(), from, length, rawBytes);
            }
        } catch (DataFormatException e) {
            throw in.damaged("compressed values cannot be unpacked: " + e.getMessage());
        }
    }

    private void inflate(byte[] source, int from, int length, int rawBytes) throws DataFormatException {
        if (inflater == null) {
            inflater = new Inflater();
        }
        inflater.reset();
        inflater.setInput(source, from, length);
        // The spare byte lets zlib run on to its checksum.
        if (inflater.inflate(raw, 0, rawBytes + 1) != rawBytes || !inflater.finished()) {
            throw new DataFormatException("a zip block has the wrong size");
        }
    }

    /** Moves the active values to their slots and fills the others. Going backwards needs no second array. */
    private void spread(double[] values, int stored, long[] active) {
        int from = stored * components;
        for (int slot = active.length * Long.SIZE - 1; slot >= 0; slot--) {
            int to = slot * components;
            if ((active[slot >> 6] >>> slot & 1) != 0) {
                from -= components;
                copy(values, from, values, to);
            } else {
                copy((selection[slot >> 6] >>> slot & 1) != 0 ? whereSet : whereClear, 0, values, to);
            }
        }
    }

    private void copy(double[] source, int from, double[] into, int to) {
        into[to] = source[from];
        if (components == 3) {
            into[to + 1] = source[from + 1];
            into[to + 2] = source[from + 2];
        }
    }
}
