package scenelens.format.osg.object;

import org.jspecify.annotations.Nullable;

/**
 * The elements of an array, flat.
 *
 * @param values a {@code float[]}, a {@code double[]}, or an {@code int[]} for every integer type
 * @param firstLine where the values start in a text
 * @param lastLine where they end
 */
public record OsgArray(ArrayType type, Object values, long firstLine, long lastLine) {
    public int rows() {
        return java.lang.reflect.Array.getLength(values) / type.components();
    }

    public double get(int row, int component) {
        int at = row * type.components() + component;
        if (values instanceof int[] whole) {
            return type.scalar() == Scalar.UINT ? (double) Integer.toUnsignedLong(whole[at]) : whole[at];
        }
        return values instanceof float[] floats ? floats[at] : ((double[]) values)[at];
    }

    /** The values, if they are single integers. */
    public int @Nullable [] indices() {
        return type.components() == 1 && values instanceof int[] whole ? whole : null;
    }
}
