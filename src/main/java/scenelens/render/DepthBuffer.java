package scenelens.render;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The nearest thing at each pixel, as one key: its depth in the upper half, and what it is in the lower. Any number of
 * threads may offer keys, and the result does not depend on their order.
 */
final class DepthBuffer {
    static final long EMPTY = Long.MAX_VALUE;

    private static final VarHandle KEYS = MethodHandles.arrayElementVarHandle(long[].class);

    final long[] keys;

    DepthBuffer(int pixels) {
        keys = new long[pixels];
    }

    /** At equal depth the higher payload wins, as what is drawn later does on a graphics card. */
    static long key(double depth, int payload) {
        int bits = Float.floatToRawIntBits((float) depth);
        // With all but the sign of a negative float flipped, the bits order as the depths do.
        return (long) (bits ^ (bits >> 31 >>> 1)) << 32 | Integer.toUnsignedLong(~payload);
    }

    static int payload(long key) {
        return ~(int) key;
    }

    void clear() {
        Arrays.fill(keys, EMPTY);
    }

    void copy(DepthBuffer other) {
        System.arraycopy(other.keys, 0, keys, 0, keys.length);
    }

    void offer(int pixel, long key) {
        for (long held = keys[pixel]; key < held; ) {
            long found = (long) KEYS.compareAndExchange(keys, pixel, held, key);
            held = found == held ? key : found;
        }
    }
}
