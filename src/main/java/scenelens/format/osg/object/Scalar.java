package scenelens.format.osg.object;

/** The type of an array's components. */
public enum Scalar {
    BYTE("Byte", "b", 1, Byte.MAX_VALUE),
    UBYTE("UByte", "ub", 1, 0xFF),
    SHORT("Short", "s", 2, Short.MAX_VALUE),
    USHORT("UShort", "us", 2, 0xFFFF),
    INT("Int", "i", 4, Integer.MAX_VALUE),
    UINT("UInt", "ui", 4, 0xFFFFFFFFL),
    FLOAT("Float", "", 4, 1),
    DOUBLE("Double", "d", 8, 1);

    /** As in {@code UByteArray}. */
    final String word;

    /** As in {@code Vec4ubArray}. */
    final String suffix;

    public final int bytes;

    /** The stored value that stands for 1 in a colour or normal. */
    public final long full;

    Scalar(String word, String suffix, int bytes, long full) {
        this.word = word;
        this.suffix = suffix;
        this.bytes = bytes;
        this.full = full;
    }
}
