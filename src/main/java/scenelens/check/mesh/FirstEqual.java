package scenelens.check.mesh;

import java.util.BitSet;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import scenelens.scene.DataArray;

/** Finds repeats among numbered items with one open-addressed table, in linear time however many are equal. */
final class FirstEqual {
    private FirstEqual() {}

    /** For each of {@code count} items, the first equal one among the {@code candidates}, or the item itself. */
    static int[] among(BitSet candidates, int count, IntToLongFunction hash, IntBiPredicate same) {
        int[] first = IntStream.range(0, count).toArray();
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

    /** The finaliser of SplitMix64 (Steele, Lea and Flood, 2014). */
    static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    static long hashRow(DataArray array, int row) {
        long hash = 0;
        for (int c = 0; c < array.components(); c++) {
            double value = array.get(row, c);
            // Adding 0 turns -0 into 0. NaN equals nothing, so such rows must not pile up in one slot.
            hash = mix(hash ^ (Double.isNaN(value) ? row : Double.doubleToLongBits(value + 0.0)));
        }
        return hash;
    }

    static boolean sameRow(DataArray array, int a, int b) {
        for (int c = 0; a != b && c < array.components(); c++) {
            if (array.get(a, c) != array.get(b, c)) {
                return false;
            }
        }
        return true;
    }
}
