package scenelens.format.vdb;

import java.util.Arrays;
import scenelens.util.Zlib;

/** Writes the values of a node or leaf as {@link ValueBlocks} reads them. Safe on several threads. */
final class BlockWriter {
    /** Fewer bytes gain nothing by being packed. */
    private static final int LEAST_PACKED_BYTES = 64;

    private final Storage storage;
    private final int components;
    private final double[] background;
    private final double[] minusBackground;

    BlockWriter(Storage storage, double[] background) {
        this.storage = storage;
        this.components = background.length;
        this.background = background;
        this.minusBackground =
                Arrays.stream(background).map(storage.type().scalar::negate).toArray();
    }

    /** Inactive values are left out where each is the background or, as inside a level set, its negative. */
    void write(double[] values, long[] active, Packet out) {
        int slots = active.length * Long.SIZE;
        long[] outside = new long[active.length];
        boolean anyOutside = false;
        boolean anyInside = false;
        boolean anyOther = !storage.storesActiveOnly();
        for (int slot = 0; slot < slots && !anyOther; slot++) {
            if (isSet(active, slot)) {
                continue;
            }
            if (holds(values, slot, background)) {
                outside[slot >> 6] |= 1L << slot;
                anyOutside = true;
            } else if (holds(values, slot, minusBackground)) {
                anyInside = true;
            } else {
                anyOther = true;
            }
        }
        if (anyOther) {
            out.putByte(ValueBlocks.ALL_IN_PAYLOAD);
        } else if (anyInside && anyOutside) {
            out.putByte(ValueBlocks.MASK_AND_NO_VALUE).putLongs(outside);
        } else {
            out.putByte(anyInside ? ValueBlocks.MINUS_BACKGROUND : ValueBlocks.BACKGROUND);
        }
        Packet payload = new Packet();
        for (int slot = 0; slot < slots; slot++) {
            if (anyOther || isSet(active, slot)) {
                payload.put(storage.payload(), values, slot * components, components);
            }
        }
        writePayload(payload.toArray(), out);
    }

    private void writePayload(byte[] raw, Packet out) {
        if (!storage.isCompressed() || (raw.length == 0 && storage.isHalved())) {
            out.put(raw);
            return;
        }
        byte[] packed = raw.length < LEAST_PACKED_BYTES
                ? raw
                : storage.isBlosc() ? Blosc.pack(raw, storage.payload().bytes()) : Zlib.pack(raw);
        if (packed.length < raw.length) {
            out.putLongs(packed.length).put(packed);
        } else {
            out.putLongs(-raw.length).put(raw);
        }
    }

    private boolean holds(double[] values, int slot, double[] value) {
        for (int c = 0; c < components; c++) {
            if (values[slot * components + c] != value[c]) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSet(long[] mask, int bit) {
        return (mask[bit >> 6] >>> bit & 1) != 0;
    }
}
