package scenelens.format.usd.layer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * An array of numbers, tuples or matrices, flat. One that lies in a file is decoded when it is asked for, and kept only
 * as long as somebody holds the result. Safe on any thread.
 *
 * <p>Every accessor throws {@link UncheckedIOException} if the data is damaged or the file has changed.
 */
public final class NumberArray implements Value {
    /** Components in the narrowest of Java's arrays that holds them. */
    sealed interface Data {
        int length();
    }

    record Floats(float[] values) implements Data {
        @Override
        public int length() {
            return values.length;
        }
    }

    record Doubles(double[] values) implements Data {
        @Override
        public int length() {
            return values.length;
        }
    }

    record Ints(int[] values) implements Data {
        @Override
        public int length() {
            return values.length;
        }
    }

    record Longs(long[] values) implements Data {
        @Override
        public int length() {
            return values.length;
        }
    }

    /** Where an array comes from. */
    interface Source {
        int size() throws IOException;

        /** At least the first {@code most} elements. */
        Data read(int most) throws IOException;
    }

    private record Held(int size, Data data) implements Source {
        @Override
        public Data read(int most) {
            return data;
        }
    }

    private final NumberType type;
    private volatile Source source;
    private volatile @Nullable WeakReference<Object> decoded;

    NumberArray(NumberType type, Source source) {
        this.type = type;
        this.source = source;
    }

    static NumberArray of(NumberType type, int components, Data data) {
        return new NumberArray(type, new Held(components / type.width(), data));
    }

    public static NumberArray of(NumberType type, float[] values) {
        return of(type, values.length, new Floats(values));
    }

    public static NumberArray of(NumberType type, double[] values) {
        return of(type, values.length, new Doubles(values));
    }

    public static NumberArray of(NumberType type, int[] values) {
        return of(type, values.length, new Ints(values));
    }

    public NumberType type() {
        return type;
    }

    /** The number of elements, each of {@link NumberType#width} components. */
    public int size() {
        return Uncheck.getAsInt(source::size);
    }

    /** Decodes the array for good, so that asking for it never reads the file again. */
    public void keep() {
        source = new Held(size(), data(Integer.MAX_VALUE));
    }

    public float[] floats() {
        if (known() instanceof float[] values) {
            return values;
        }
        Data data = data(Integer.MAX_VALUE);
        if (data instanceof Floats floats) {
            return remember(floats.values);
        }
        double[] wide = doubles(data);
        float[] values = new float[wide.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) wide[i];
        }
        return remember(values);
    }

    public int[] ints() {
        if (known() instanceof int[] values) {
            return values;
        }
        Data data = data(Integer.MAX_VALUE);
        return remember(
                data instanceof Ints ints
                        ? ints.values
                        : Arrays.stream(doubles(data))
                                .mapToInt(value -> (int) value)
                                .toArray());
    }

    public double[] doubles() {
        return known() instanceof double[] values ? values : remember(doubles(data(Integer.MAX_VALUE)));
    }

    public long[] longs() {
        Data data = data(Integer.MAX_VALUE);
        return data instanceof Longs longs
                ? longs.values
                : Arrays.stream(doubles(data)).mapToLong(value -> (long) value).toArray();
    }

    /** The components of the first {@code most} elements, or of all if there are fewer. */
    public double[] first(int most) {
        double[] values = new double[Math.min(most, size()) * type.width()];
        Data data = data(most);
        Arrays.setAll(values, i -> component(data, i));
        return values;
    }

    private Data data(int most) {
        return Uncheck.get(() -> source.read(most));
    }

    private @Nullable Object known() {
        WeakReference<Object> reference = decoded;
        return reference == null ? null : reference.get();
    }

    private <T> T remember(T values) {
        decoded = new WeakReference<>(values);
        return values;
    }

    private double[] doubles(Data data) {
        if (data instanceof Doubles doubles) {
            return doubles.values;
        }
        double[] values = new double[data.length()];
        Arrays.setAll(values, i -> component(data, i));
        return values;
    }

    static double component(Data data, int index) {
        if (data instanceof Floats floats) {
            return floats.values[index];
        } else if (data instanceof Ints ints) {
            return ints.values[index];
        }
        return data instanceof Doubles doubles ? doubles.values[index] : (double) ((Longs) data).values[index];
    }

    @Override
    public String toString() {
        return describe();
    }
}
