package scenelens.format.ply;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** PLY's number types, each with its classic and its sized name. Those of 64 bits are a common extension. */
enum Scalar {
    CHAR("int8", 1),
    UCHAR("uint8", 1),
    SHORT("int16", 2),
    USHORT("uint16", 2),
    INT("int32", 4),
    UINT("uint32", 4),
    INT64("long", 8),
    UINT64("ulong", 8),
    FLOAT("float32", 4),
    DOUBLE("float64", 8);

    final String word = name().toLowerCase(Locale.ROOT);
    final int bytes;
    private final String sizedWord;

    Scalar(String sizedWord, int bytes) {
        this.sizedWord = sizedWord;
        this.bytes = bytes;
    }

    static Optional<Scalar> named(String name) {
        return Arrays.stream(values())
                .filter(type -> type.word.equalsIgnoreCase(name) || type.sizedWord.equalsIgnoreCase(name))
                .findFirst();
    }

    boolean isWhole() {
        return this != FLOAT && this != DOUBLE;
    }

    /** Whether a float holds every value. */
    boolean fitsFloat() {
        return bytes < 4 || this == FLOAT;
    }

    /** A type for the values of this one and of another. */
    Scalar holding(Scalar other) {
        if (this == other) {
            return this;
        } else if (!fitsFloat() || !other.fitsFloat()) {
            return DOUBLE;
        }
        return isWhole() && other.isWhole() ? INT : FLOAT;
    }

    double get(ByteBuffer in) {
        return switch (this) {
            case CHAR -> in.get();
            case UCHAR -> Byte.toUnsignedInt(in.get());
            case SHORT -> in.getShort();
            case USHORT -> Short.toUnsignedInt(in.getShort());
            case INT -> in.getInt();
            case UINT -> (double) Integer.toUnsignedLong(in.getInt());
            case INT64 -> (double) in.getLong();
            case UINT64 -> {
                long bits = in.getLong();
                yield 2.0 * (bits >>> 1) + (bits & 1);
            }
            case FLOAT -> in.getFloat();
            case DOUBLE -> in.getDouble();
        };
    }

    void put(ByteBuffer out, double value) {
        switch (this) {
            case CHAR, UCHAR -> out.put((byte) (int) value);
            case SHORT, USHORT -> out.putShort((short) (int) value);
            case INT, UINT -> out.putInt((int) (long) value);
            case INT64 -> out.putLong((long) value);
            case UINT64 -> out.putLong(value < 0x1p63 ? (long) value : (long) (value - 0x1p64));
            case FLOAT -> out.putFloat((float) value);
            case DOUBLE -> out.putDouble(value);
        }
    }
}
