package scenelens.util;

/** Half-precision numbers, which Java 17 cannot convert. */
public final class Halves {
    /** The greatest finite half. */
    public static final int MOST = 65_504;

    private Halves() {}

    /** The IEEE binary16 number in the low 16 bits. */
    public static float toFloat(int bits) {
        // Below 0x400 there is no exponent. Otherwise its bias goes from 15 to 127, and all ones stay all ones.
        int magnitude = bits & 0x7FFF;
        float value = magnitude < 0x400
                ? magnitude * 0x1p-24f
                : Float.intBitsToFloat((magnitude << 13) + ((magnitude >= 0x7C00 ? 224 : 112) << 23));
        return (bits & 0x8000) == 0 ? value : -value;
    }

    /** The bits of the nearest binary16 number, with ties to even. What lies beyond {@link #MOST} may become infinite. */
    public static short fromFloat(float value) {
        int sign = Float.floatToRawIntBits(value) >>> 16 & 0x8000;
        float size = Math.abs(value);
        if (Float.isNaN(value)) {
            return 0x7E00;
        } else if (size >= 0x1p16f) {
            return (short) (sign | 0x7C00);
        }
        int exponent = Math.max(-14, Math.getExponent(size));
        // The leading one adds the last step of the exponent, and a mantissa that rounds up carries into it.
        return (short) (sign | (((exponent + 14) << 10) + (int) Math.rint(Math.scalb(size, 10 - exponent))));
    }

    /** As {@link #fromFloat}, but a finite number stays finite. */
    public static short saturated(double value) {
        return fromFloat((float) (Double.isFinite(value) ? Math.max(-MOST, Math.min(MOST, value)) : value));
    }
}
