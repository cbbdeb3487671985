package scenelens.util;

/** Scrambles numbers for hash tables, and for sums that stand for a set. */
public final class Hashing {
    private Hashing() {}

    /** One to one: the finaliser of SplitMix64 (Steele, Lea and Flood, 2014). */
    public static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** Depends on the order of the three. */
    public static long mix(long a, long b, long c) {
        return mix(mix(mix(a) + b) + c);
    }
}
