package scenelens.format.ply;

import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/** All values of one property. It grows as they are read, so a false count in the header allocates nothing. */
final class Column {
    final Header.Field field;
    /** Of a list: where each row's values start, and the total at the end. */
    final IntList starts = new IntList(4);

    /** Floats by their bits, whole numbers as they are, those of 64 bits as the two halves of a double. */
    private final IntList bits = new IntList(4);

    Column(Header.Field field) {
        this.field = field;
        starts.add(0);
    }

    boolean isList() {
        return field.countType() != null;
    }

    /** NaN in a column of whole numbers becomes -1, which is out of range as an index. */
    void add(double value) {
        if (field.type().bytes == Double.BYTES) {
            bits.add((int) (Double.doubleToRawLongBits(value) >>> 32));
            bits.add((int) Double.doubleToRawLongBits(value));
        } else if (field.type() == Scalar.FLOAT) {
            bits.add(Float.floatToRawIntBits((float) value));
        } else {
            bits.add(
                    Double.isNaN(value)
                            ? -1
                            : field.type() == Scalar.UINT ? (int) Math.min((long) value, 0xFFFFFFFFL) : (int) value);
        }
    }

    double get(int index) {
        return switch (field.type()) {
            case DOUBLE, INT64, UINT64 ->
                Double.longBitsToDouble(LongIntMap.pair(bits.get(2 * index), bits.get(2 * index + 1)));
            case FLOAT -> Float.intBitsToFloat(bits.get(index));
            case UINT -> (double) Integer.toUnsignedLong(bits.get(index));
            default -> bits.get(index);
        };
    }

    int size() {
        return field.type().bytes == Double.BYTES ? bits.size() / 2 : bits.size();
    }
}
