package scenelens.util;

/** Half-precision numbers, which Java 17 cannot convert. */
public final class Halves {
    private Halves() {}

    /** The IEEE binary16 number in the low 16 bits. */
    public static float toFloat(int bits) {
        int magnitude = bits & 0x7FFF;
        float value = magnitude < 0x400
                ? magnitude * 0x1p-24f
                : Float.intBitsToFloat((magnitude << 13) + ((magnitude >= 0x7C00 ? 224 : 112) << 23));
        return (bits & 0x8000) == 0 ? value : -value;
    }
}
