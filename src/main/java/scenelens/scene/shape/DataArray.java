package scenelens.scene.shape;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.util.Blocks;
import scenelens.work.Lazy;

/** Rows of floats or doubles, flat. Meshes may share an array, and it is equal only to itself. */
public final class DataArray {
    /** From this distance on, a float's steps exceed a ten-thousandth: too coarse for survey data. */
    public static final float FAR_FOR_FLOATS = 1024;

    private static final float[] NO_FLOATS = {};

    private final String name;
    private final String storedType;
    private final int components;
    private final ColorSpace colorSpace;
    private final float[] floats;
    private final double @Nullable [] doubles;
    private final int rows;
    private final @Nullable Descent descent;
    private final Lazy<BitSet> nonFinite = new Lazy<>();

    /** The first array that this one was made from, and per row the row there, or -1. */
    private record Descent(DataArray ancestor, int @Nullable [] rows) {
        /** Without a list, each row has its old number. */
        int row(int row) {
            return rows == null || row < 0 ? row : rows[row];
        }
    }

    private DataArray(
            String name,
            String storedType,
            int components,
            ColorSpace colorSpace,
            float[] floats,
            double @Nullable [] doubles,
            @Nullable Descent descent) {
        this.descent = descent;
        this.name = name;
        this.storedType = storedType;
        this.components = components;
        this.colorSpace = colorSpace;
        this.floats = floats;
        this.doubles = doubles;
        this.rows = (doubles == null ? floats.length : doubles.length) / components;
    }

    public static DataArray of(String name, int components, float[] values) {
        return new DataArray(name, "float" + components, components, ColorSpace.SRGB, values, null, null);
    }

    public static DataArray of(String name, int components, double[] values) {
        return new DataArray(name, "double" + components, components, ColorSpace.SRGB, NO_FLOATS, values, null);
    }

    /** The same values, with the file's word for their type. Colours stored as bytes are held as 0 to 1. */
    public DataArray storedAs(String type) {
        return new DataArray(name, type, components, colorSpace, floats, doubles, descent);
    }

    /** The same numbers, as colours in that space. Without this they are sRGB. */
    public DataArray inSpace(ColorSpace space) {
        return new DataArray(name, storedType, components, space, floats, doubles, descent);
    }

    public ColorSpace colorSpace() {
        return colorSpace;
    }

    /** A row of colours, in linear light. */
    public LinearRgb color(int row) {
        return new LinearRgb(
                colorSpace.toLinear(get(row, 0)), colorSpace.toLinear(get(row, 1)), colorSpace.toLinear(get(row, 2)));
    }

    /** The alpha of a row of colours; 1 where they have none. */
    public double alpha(int row) {
        return components > 3 ? get(row, 3) : 1;
    }

    /** Whether any row of colours has an alpha below 1. */
    public boolean hasTranslucentRows() {
        return components > 3 && IntStream.range(0, rows).anyMatch(row -> alpha(row) < 1);
    }

    /** The same colours as numbers of another space; this array if it is in that space. */
    public DataArray convertedTo(ColorSpace space) {
        if (space == colorSpace) {
            return this;
        }
        float[] converted = new float[rows * components];
        for (int at = 0; at < converted.length; at++) {
            double value = get(at / components, at % components);
            converted[at] = (float) (at % components < 3 ? space.fromLinear(colorSpace.toLinear(value)) : value);
        }
        return of(name, components, converted).inSpace(space);
    }

    /** A new array of the given rows, in that order. A row of -1 gives zeros. */
    public DataArray select(int[] picked) {
        return select(picked, 0);
    }

    /** A new array of the given rows, in that order. A row of -1 gives {@code absent} in each component. */
    public DataArray select(int[] picked, double absent) {
        int size = Math.multiplyExact(picked.length, components);
        float[] newFloats = doubles == null ? new float[size] : NO_FLOATS;
        double[] newDoubles = doubles == null ? null : new double[size];
        Object from = doubles == null ? floats : doubles;
        Object to = newDoubles == null ? newFloats : newDoubles;
        for (int i = 0; i < picked.length; i++) {
            if (picked[i] >= 0) {
                System.arraycopy(from, picked[i] * components, to, i * components, components);
            } else if (newDoubles == null) {
                Arrays.fill(newFloats, i * components, (i + 1) * components, (float) absent);
            } else {
                Arrays.fill(newDoubles, i * components, (i + 1) * components, absent);
            }
        }
        return new DataArray(name, storedType, components, colorSpace, newFloats, newDoubles, descent(picked));
    }

    /** Other values in this array's place. Each new row stands for the row that {@code picked} names, if not -1. */
    public DataArray replacedBy(float[] values, int[] picked) {
        return new DataArray(name, storedType, components, colorSpace, values, null, descent(picked));
    }

    /** Other values for the same rows. */
    public DataArray replacedBy(float[] values) {
        return new DataArray(
                name,
                storedType,
                components,
                colorSpace,
                values,
                null,
                descent == null ? new Descent(this, null) : descent);
    }

    /** The row of an earlier array that a row of this one stands for, or -1. By this a save finds its place in the file. */
    public int rowIn(DataArray earlier, int row) {
        return earlier == this ? row : descent != null && descent.ancestor == earlier ? descent.row(row) : -1;
    }

    /** Whether this is that array, or was made from it. */
    public boolean descendsFrom(DataArray earlier) {
        return earlier == this || (descent != null && descent.ancestor == earlier);
    }

    /** Whether a row holds the same numbers as a row of another array; NaN equals NaN. */
    public boolean sameRow(int row, DataArray other, int otherRow) {
        for (int c = 0; c < components; c++) {
            if (Double.compare(get(row, c), other.get(otherRow, c)) != 0) {
                return false;
            }
        }
        return true;
    }

    private Descent descent(int[] picked) {
        return descent == null
                ? new Descent(this, picked)
                : new Descent(
                        descent.ancestor,
                        Arrays.stream(picked).map(descent::row).toArray());
    }

    public String name() {
        return name;
    }

    public String storedType() {
        return storedType;
    }

    public int components() {
        return components;
    }

    public int rows() {
        return rows;
    }

    public boolean isDouble() {
        return doubles != null;
    }

    public double get(int row, int component) {
        int at = row * components + component;
        return doubles == null ? floats[at] : doubles[at];
    }

    /** The row's first three components, with 0 for any that the array lacks. */
    public Vector3d get(int row, Vector3d into) {
        if (doubles == null && components > 2) {
            into.x = floats[row * components];
            into.y = floats[row * components + 1];
            into.z = floats[row * components + 2];
            return into;
        }
        return into.set(get(row, 0), components > 1 ? get(row, 1) : 0, components > 2 ? get(row, 2) : 0);
    }

    /** Fills {@code into} with x, y and z of the first {@code n} of the {@code picked} rows; for hot loops. */
    public void gather(int[] picked, int n, double[] into) {
        for (int i = 0; i < n; i++) {
            int at = picked[i] * components;
            into[3 * i] = doubles == null ? floats[at] : doubles[at];
            into[3 * i + 1] = doubles == null ? floats[at + 1] : doubles[at + 1];
            into[3 * i + 2] = doubles == null ? floats[at + 2] : doubles[at + 2];
        }
    }

    /** The rows that hold NaN or infinity; found once. */
    public BitSet nonFiniteRows() {
        return nonFinite.get(() -> {
            BitSet found = new BitSet();
            for (int at = Blocks.nextNonFinite(floats, 0); at >= 0; at = Blocks.nextNonFinite(floats, at + 1)) {
                found.set(at / components);
            }
            for (int at = 0; doubles != null && at < doubles.length; at++) {
                if (!Double.isFinite(doubles[at])) {
                    found.set(at / components);
                }
            }
            return found;
        });
    }

    /** The storage, for hot loops. Empty where {@link #isDouble()}. */
    public float[] floats() {
        return floats;
    }

    public long bytes() {
        return (long) rows * components * (doubles == null ? Float.BYTES : Double.BYTES);
    }
}
