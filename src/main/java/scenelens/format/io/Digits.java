package scenelens.format.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads up to eight decimal digits at once, as the bytes of a {@code long} (Lemire, "Number Parsing at a Gigabyte per Second", 2021). */
public final class Digits {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Digits() {}

    /** The eight bytes from {@code at} on, which must exist, with each digit turned into its value. */
    public static long load(byte[] text, int at) {
        return (long) LONGS.get(text, at) ^ 0x3030303030303030L;
    }

    /** How many digits a loaded word starts with, from 0 to 8. */
    public static int count(long word) {
        return Long.numberOfTrailingZeros(((word + 0x7676767676767676L) | word) & 0x8080808080808080L) >>> 3;
    }

    /** The number that the first {@code count} digits spell; {@code count} is from 1 to 8. */
    public static int value(long word, int count) {
        long digits = word << (64 - 8 * count);
        long pairs = (digits * (10 << 8 | 1) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * (100 << 16 | 1) >>> 16) & 0x0000FFFF0000FFFFL;
        return (int) (fours * (10_000L << 32 | 1) >>> 32);
    }
}
