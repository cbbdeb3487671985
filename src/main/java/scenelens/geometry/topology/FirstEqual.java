package scenelens.geometry.topology;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.util.Hashing;

/** Finds repeats among numbered items with one open-addressed table, in linear time however many are equal. */
public final class FirstEqual {
    private FirstEqual() {}

    /** For each of {@code count} items, the first equal one among the {@code candidates}, or the item itself. */
    public static int[] among(BitSet candidates, int count, IntToLongFunction hash, IntBiPredicate same) {
        int[] first = identity(count);
        // A slot holds the hash's high half, and the item plus one.
        long[] slots = new long[Integer.highestOneBit(candidates.cardinality() * 3 / 2 + 1) * 2];
        int mask = slots.length - 1;
        for (int item = candidates.nextSetBit(0); item >= 0; item = candidates.nextSetBit(item + 1)) {
            long code = hash.applyAsLong(item);
            int slot = (int) code & mask;
            while (slots[slot] != 0 && (slots[slot] >>> 32 != code >>> 32 || !same.test((int) slots[slot] - 1, item))) {
                slot = (slot + 1) & mask;
            }
            if (slots[slot] == 0) {
                slots[slot] = code >>> 32 << 32 | (item + 1);
            }
            first[item] = (int) slots[slot] - 1;
        }
        return first;
    }

    /** The numbers from 0 to {@code count - 1}. */
    private static int[] identity(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    public static long hashRow(DataArray array, int row) {
        long hash = 0;
        for (int c = 0; c < array.components(); c++) {
            double value = array.get(row, c);
            // Adding 0 turns -0 into 0. NaN equals nothing, so such rows must not pile up in one slot.
            hash = Hashing.mix(hash ^ (Double.isNaN(value) ? row : Double.doubleToLongBits(value + 0.0)));
        }
        return hash;
    }

    public static boolean sameRow(DataArray array, int a, int b) {
        for (int c = 0; a != b && c < array.components(); c++) {
            if (array.get(a, c) != array.get(b, c)) {
                return false;
            }
        }
        return true;
    }

    public static long hashVertex(List<Attribute> attributes, int vertex) {
        long hash = 0;
        for (Attribute attribute : attributes) {
            int row = attribute.row(vertex);
            hash = Hashing.mix(hash ^ (row < 0 ? 0 : hashRow(attribute.array(), row)));
        }
        return hash;
    }

    public static boolean sameVertex(List<Attribute> attributes, int first, int second) {
        for (Attribute attribute : attributes) {
            int a = attribute.row(first);
            int b = attribute.row(second);
            if (a != b && (a < 0 || b < 0 || !sameRow(attribute.array(), a, b))) {
                return false;
            }
        }
        return true;
    }
}
