package scenelens.format.gltf;

import java.nio.ByteBuffer;
import scenelens.format.io.FileException;
import scenelens.util.Words;

/** Undoes meshopt's filters, in place. All but the exponential one take elements of four bytes or four shorts. */
final class MeshoptFilters {
    private static final float HALF_ROOT_TWO = (float) Math.sqrt(0.5);

    /** Changes the four components of one element, which come sign-extended and have {@code bits} each. */
    private interface Filter {
        void apply(int[] element, int bits);
    }

    private MeshoptFilters() {}

    static void apply(String filter, ByteBuffer data, int stride) throws FileException {
        switch (filter) {
            case "NONE" -> {}
            case "EXPONENTIAL" -> exponential(data);
            case "OCTAHEDRAL" -> each(data, stride, 4, filter, MeshoptFilters::octahedral);
            case "QUATERNION" -> each(data, stride, 8, filter, MeshoptFilters::quaternion);
            case "COLOR" -> each(data, stride, 4, filter, MeshoptFilters::color);
            default -> throw new FileException("the filter " + Words.quoted(filter) + " is unknown");
        }
    }

    private static void each(ByteBuffer data, int stride, int leastStride, String name, Filter filter)
            throws FileException {
        if (stride < leastStride || stride > 8) {
            throw new FileException("the filter " + name + " does not allow a stride of " + stride);
        }
        int[] element = new int[4];
        for (int at = 0; at < data.limit(); at += stride) {
            for (int c = 0; c < 4; c++) {
                element[c] = stride == 4 ? data.get(at + c) : data.getShort(at + 2 * c);
            }
            filter.apply(element, 2 * stride);
            for (int c = 0; c < 4; c++) {
                if (stride == 4) {
                    data.put(at + c, (byte) element[c]);
                } else {
                    data.putShort(at + 2 * c, (short) element[c]);
                }
            }
        }
    }

    /** A signed exponent of 8 bits above a signed mantissa of 24. */
    private static void exponential(ByteBuffer data) {
        for (int at = 0; at < data.limit(); at += Float.BYTES) {
            int packed = data.getInt(at);
            data.putFloat(at, Math.scalb((float) (packed << 8 >> 8), packed >> 24));
        }
    }

    /** A point on an unfolded octahedron, the number that stands for 1, and a component that passes through. */
    private static void octahedral(int[] element, int bits) {
        float x = (float) element[0] / element[2];
        float y = (float) element[1] / element[2];
        float z = 1 - Math.abs(x) - Math.abs(y);
        float fold = Math.min(z, 0);
        x -= Math.copySign(fold, x);
        y -= Math.copySign(fold, y);
        float scale = ((1 << (bits - 1)) - 1) / (float) Math.sqrt(x * x + y * y + z * z);
        element[0] = round(x * scale);
        element[1] = round(y * scale);
        element[2] = round(z * scale);
    }

    /** The three smallest components, then the number that stands for 1 with the largest one's place in its low bits. */
    private static void quaternion(int[] element, int bits) {
        int largest = element[3] & 3;
        float scale = HALF_ROOT_TWO / (element[3] | 3);
        float x = element[0] * scale;
        float y = element[1] * scale;
        float z = element[2] * scale;
        int full = (1 << (bits - 1)) - 1;
        element[largest] = round((float) Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z)) * full);
        element[(largest + 1) % 4] = round(x * full);
        element[(largest + 2) % 4] = round(y * full);
        element[(largest + 3) % 4] = round(z * full);
    }

    /** YCoCg, then alpha below a set bit that tells the precision of all four. */
    private static void color(int[] element, int bits) {
        int full = (1 << bits) - 1;
        int luma = element[0] & full;
        int orange = element[1];
        int green = element[2];
        int one = 2 * Integer.highestOneBit(element[3] & full | 1) - 1;
        int alpha = element[3] & (one >> 1);
        float scale = (float) full / one;
        element[0] = round((luma + orange - green) * scale);
        element[1] = round((luma + green) * scale);
        element[2] = round((luma - orange - green) * scale);
        element[3] = round((alpha << 1 | alpha & 1) * scale);
    }

    /** Halves go away from zero. */
    private static int round(float value) {
        return (int) (value + Math.copySign(0.5f, value));
    }
}
