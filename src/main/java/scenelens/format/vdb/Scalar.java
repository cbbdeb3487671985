package scenelens.format.vdb;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.util.Halves;

/** How one number is stored. */
enum Scalar {
    BOOL(1),
    HALF(2),
    FLOAT(4),
    DOUBLE(8),
    INT32(4),
    INT64(8);

    static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final int bytes;

    Scalar(int bytes) {
        this.bytes = bytes;
    }

    int bytes() {
        return bytes;
    }

    /** Whether a float cannot hold every such number. */
    boolean isWide() {
        return this == DOUBLE || this == INT32 || this == INT64;
    }

    /** What a grid saved "as half" stores in its payloads. */
    Scalar halved() {
        return this == FLOAT || this == DOUBLE ? HALF : this;
    }

    /** As OpenVDB negates a background. */
    double negate(double value) {
        return this == BOOL ? 1 - value : 0 - value;
    }

    void decode(byte[] source, int from, double[] into, int count) {
        if (this == FLOAT) {
            decodeFloats(source, from, into, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            into[i] = decode(source, from + i * bytes);
        }
    }

    void encode(double value, ByteBuffer into) {
        switch (this) {
            case BOOL -> into.put((byte) (value == 0 ? 0 : 1));
            case HALF -> into.putShort(Halves.saturated(value));
            case FLOAT -> into.putFloat((float) value);
            case DOUBLE -> into.putDouble(value);
            case INT32 -> into.putInt((int) value);
            case INT64 -> into.putLong((long) value);
        }
    }

    private static void decodeFloats(byte[] source, int from, double[] into, int count) {
        for (int i = 0; i < count; i++) {
            into[i] = Float.intBitsToFloat((int) INT.get(source, from + i * Float.BYTES));
        }
    }

    private double decode(byte[] source, int at) {
        return switch (this) {
            case BOOL -> source[at] == 0 ? 0 : 1;
            case HALF -> Halves.toFloat((source[at] & 0xFF) | source[at + 1] << 8);
            case FLOAT -> Float.intBitsToFloat((int) INT.get(source, at));
            case DOUBLE -> Double.longBitsToDouble((long) LONG.get(source, at));
            case INT32 -> (int) INT.get(source, at);
            case INT64 -> (double) (long) LONG.get(source, at);
        };
    }
}
