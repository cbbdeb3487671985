package scenelens.ui.inspector.table;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Which of a table's rows show, and in what order. A place is a position on screen, from 0. */
final class RowOrder {
    private static final int CHECK_MASK = (1 << 16) - 1;

    private final int count;
    /** Null where every row shows in its own place. */
    private final int @Nullable [] rows;

    private RowOrder(int count, int @Nullable [] rows) {
        this.count = count;
        this.rows = rows;
    }

    static RowOrder all(int count) {
        return new RowOrder(count, null);
    }

    static RowOrder only(int[] rows) {
        return new RowOrder(rows.length, rows);
    }

    int count() {
        return count;
    }

    int row(int place) {
        return rows == null ? place : rows[place];
    }

    /** The first place that holds one of the rows, or -1. */
    int firstPlaceOf(BitSet wanted) {
        if (rows == null) {
            return wanted.nextSetBit(0) < count ? wanted.nextSetBit(0) : -1;
        }
        for (int place = 0; place < count && !wanted.isEmpty(); place++) {
            if (wanted.get(rows[place])) {
                return place;
            }
        }
        return -1;
    }

    RowOrder keeping(BitSet wanted) {
        return only(IntStream.range(0, count).map(this::row).filter(wanted::get).toArray());
    }

    /** A stable merge sort over flat arrays, with NaN last in either direction. */
    RowOrder sorted(IntToDoubleFunction key, boolean descending, Progress progress) {
        double[] keys = new double[count];
        Parallel.ranges(count, CHECK_MASK + 1, progress.part(0, 0.3), (from, to) -> {
            for (int place = from; place < to; place++) {
                // Adding zero makes -0.0 equal to 0.0.
                keys[place] = (descending ? -1 : 1) * key.applyAsDouble(row(place)) + 0.0;
            }
        });
        int[] places = IntStream.range(0, count).toArray();
        int[] merged = new int[count];
        int passes = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, count - 1));
        for (int pass = 0; pass < passes; pass++) {
            progress.part(0.3, 1).step(pass, passes);
            mergePairs(keys, places, merged, 1 << pass, progress);
            int[] spare = places;
            places = merged;
            merged = spare;
        }
        for (int place = 0; place < count; place++) {
            places[place] = row(places[place]);
        }
        return only(places);
    }

    private static void mergePairs(double[] keys, int[] from, int[] to, int width, Progress progress) {
        for (int at = 0; at < from.length; ) {
            int left = at;
            int middle = at + Math.min(width, from.length - at);
            int right = middle;
            int end = middle + Math.min(width, from.length - middle);
            for (; at < end; at++) {
                if ((at & CHECK_MASK) == 0) {
                    progress.checkCancelled();
                }
                boolean takeLeft =
                        right == end || left < middle && Double.compare(keys[from[left]], keys[from[right]]) <= 0;
                to[at] = from[takeLeft ? left++ : right++];
            }
        }
    }
}
