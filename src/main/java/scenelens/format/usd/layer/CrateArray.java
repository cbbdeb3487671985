package scenelens.format.usd.layer;

import java.io.IOException;
import java.util.Arrays;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.Limits;
import scenelens.util.Blocks;
import scenelens.util.Halves;

/** An array of numbers where it lies in a crate. */
final class CrateArray implements NumberArray.Source {
    /** A shorter array is stored as it is, whatever its flag says. */
    private static final int LEAST_PACKED = 16;

    /** A stage has thousands of arrays, and a buffer for each would be as much garbage again. */
    private static final ThreadLocal<byte[]> WINDOW = ThreadLocal.withInitial(() -> new byte[128 << 10]);

    private final CrateFile crate;
    private final NumberType type;
    private final long offset;
    private final boolean compressed;
    private volatile int size = -1;

    CrateArray(CrateFile crate, NumberType type, long offset, boolean compressed) {
        this.crate = crate;
        this.type = type;
        this.offset = offset;
        this.compressed = compressed && type.width() == 1 && (type.isReal() || type.scalar().bytes > 1);
    }

    @Override
    public int size() throws IOException {
        return size >= 0 ? size : crate.read(this::count);
    }

    @Override
    public NumberArray.Data read(int most) throws IOException {
        return crate.read(in -> {
            int count = count(in.reusing(WINDOW.get()));
            return compressed && count >= LEAST_PACKED
                    ? packed(in, count)
                    : plain(in, type.scalar(), Math.min(most, count) * type.width());
        });
    }

    private int count(ByteCursor in) throws IOException {
        long stated = crate.arrayCount(in, offset);
        int count = compressed
                ? Packing.count(in, stated, crate.limits())
                : in.fitting(stated, "values", type.width() * type.scalar().bytes);
        Limits.check(
                "the length of an array",
                (long) count * type.width(),
                crate.limits().arrayEntries());
        size = count;
        return count;
    }

    private NumberArray.Data packed(ByteCursor in, int count) throws IOException {
        if (!type.isReal()) {
            return type.scalar().bytes == Long.BYTES
                    ? new NumberArray.Longs(Packing.longs(in, count))
                    : whole(Packing.ints(in, count), type.scalar());
        }
        int method = in.readByte();
        if (method != 'i' && method != 't') {
            throw in.damaged("an array is compressed in an unknown way");
        }
        NumberArray.Data table =
                method == 'i' ? null : plain(in, type.scalar(), in.readCount("values", type.scalar().bytes));
        int[] ints = Packing.ints(in, count);
        if (table != null && !Blocks.within(ints, 0, table.length())) {
            throw in.damaged("an array names a value outside its table");
        } else if (type.scalar() == NumberType.Scalar.DOUBLE) {
            double[] values = new double[count];
            Arrays.setAll(values, i -> table == null ? ints[i] : NumberArray.component(table, ints[i]));
            return new NumberArray.Doubles(values);
        }
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = table == null ? ints[i] : (float) NumberArray.component(table, ints[i]);
        }
        return new NumberArray.Floats(values);
    }

    /** Components that are stored one after another. */
    static NumberArray.Data plain(ByteCursor in, NumberType.Scalar scalar, int count) throws IOException {
        in.fitting(count, "values", scalar.bytes);
        return switch (scalar) {
            case FLOAT -> new NumberArray.Floats(in.readFloats(count));
            case DOUBLE -> new NumberArray.Doubles(in.readDoubles(count));
            case HALF -> {
                float[] halves = new float[count];
                for (int i = 0; i < count; i++) {
                    halves[i] = Halves.toFloat(in.next(Short.BYTES).getShort());
                }
                yield new NumberArray.Floats(halves);
            }
            case INT64, UINT64 -> {
                long[] longs = new long[count];
                for (int i = 0; i < count; i++) {
                    longs[i] = in.readLong();
                }
                yield new NumberArray.Longs(longs);
            }
            case BOOL, UCHAR, INT, UINT -> {
                int[] ints = new int[count];
                for (int i = 0; i < count; i++) {
                    ints[i] = scalar.bytes == 1 ? in.readByte() : in.readInt();
                }
                yield whole(ints, scalar);
            }
        };
    }

    private static NumberArray.Data whole(int[] values, NumberType.Scalar scalar) {
        return scalar == NumberType.Scalar.UINT
                ? new NumberArray.Longs(
                        Arrays.stream(values).mapToLong(Integer::toUnsignedLong).toArray())
                : new NumberArray.Ints(values);
    }
}
