package scenelens.format.fbx.record;

import java.io.IOException;
import java.util.Arrays;

/** An array of any type of number. A binary file's is read on each call, from any thread, while the file is open. */
public non-sealed interface Numbers extends Value {
    Numbers NONE = of(new double[0], 0);

    int size();

    /** Hands over all numbers, in order. */
    void read(Sink sink) throws IOException;

    /** Takes a stretch of an array. */
    @FunctionalInterface
    interface Sink {
        /** The first {@code count} of {@code chunk} are the numbers from {@code first} on. */
        void take(double[] chunk, int count, int first);
    }

    /** Up to that many, without reading the rest. */
    default double[] first(int most) throws IOException {
        return Arrays.copyOf(doubles(), Math.min(most, size()));
    }

    default double[] doubles() throws IOException {
        double[] all = new double[size()];
        read((chunk, count, first) -> System.arraycopy(chunk, 0, all, first, count));
        return all;
    }

    default float[] floats() throws IOException {
        float[] all = new float[size()];
        read((chunk, count, first) -> {
            for (int i = 0; i < count; i++) {
                all[first + i] = (float) chunk[i];
            }
        });
        return all;
    }

    /** A number of 2^31 or more is taken as 32 bits without a sign. */
    default int[] ints() throws IOException {
        int[] all = new int[size()];
        read((chunk, count, first) -> {
            for (int i = 0; i < count; i++) {
                all[first + i] = Math.abs(chunk[i]) < 0x1p32 ? (int) (long) chunk[i] : Integer.MAX_VALUE;
            }
        });
        return all;
    }

    /** The first {@code size} of {@code values}. */
    static Numbers of(double[] values, int size) {
        return new Numbers() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public void read(Sink sink) {
                sink.take(values, size, 0);
            }
        };
    }
}
