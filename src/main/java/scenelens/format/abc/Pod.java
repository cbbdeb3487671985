package scenelens.format.abc;

import java.nio.ByteBuffer;
import scenelens.util.Halves;

/** The "plain old data" types of a property's elements. The ordinal is the file's number. */
enum Pod {
    BOOL(1),
    UINT8(1),
    INT8(1),
    UINT16(2),
    INT16(2),
    UINT32(4),
    INT32(4),
    UINT64(8),
    INT64(8),
    FLOAT16(2),
    FLOAT32(4),
    FLOAT64(8),
    STRING(1),
    WSTRING(4);

    final int bytes;

    Pod(int bytes) {
        this.bytes = bytes;
    }

    boolean isText() {
        return this == STRING || this == WSTRING;
    }

    boolean fitsFloat() {
        return bytes < 4 || this == FLOAT32;
    }

    double next(ByteBuffer from) {
        return switch (this) {
            case BOOL, UINT8, STRING -> from.get() & 0xFF;
            case INT8 -> from.get();
            case UINT16 -> from.getChar();
            case INT16 -> from.getShort();
            case UINT32, WSTRING -> Integer.toUnsignedLong(from.getInt());
            case INT32 -> from.getInt();
            case UINT64 -> {
                long bits = from.getLong();
                yield (double) bits + (bits < 0 ? 0x1p64 : 0);
            }
            case INT64 -> (double) from.getLong();
            case FLOAT16 -> Halves.toFloat(from.getChar());
            case FLOAT32 -> from.getFloat();
            case FLOAT64 -> from.getDouble();
        };
    }
}
