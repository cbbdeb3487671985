package scenelens.format.obj;

import java.util.Arrays;
import scenelens.scene.shape.Attribute;
import scenelens.util.Blocks;

/**
 * One of a corner's three indices, through a chunk. The chunks' copy of the indices is the largest part of a reading's
 * memory, and the faces of one chunk mostly name rows close together, so those take 16 bits each.
 */
sealed interface IndexRun {
    /** Where no corner has this index. */
    IndexRun ABSENT = new Absent();

    int SPAN = 1 << Character.SIZE;

    void copy(int from, int[] into, int at, int count);

    /** Of the first {@code count} values. */
    static IndexRun of(int[] values, int count) {
        int base = count == 0 ? 0 : Math.min(values[0], Integer.MAX_VALUE - SPAN) - SPAN / 2;
        if (!Blocks.within(values, count, base, base + SPAN)) {
            return new Whole(Arrays.copyOf(values, count));
        }
        char[] offsets = new char[count];
        for (int i = 0; i < count; i++) {
            offsets[i] = (char) (values[i] - base);
        }
        return new Near(base, offsets);
    }

    record Absent() implements IndexRun {
        @Override
        public void copy(int from, int[] into, int at, int count) {
            Arrays.fill(into, at, at + count, Attribute.ABSENT);
        }
    }

    record Near(int base, char[] offsets) implements IndexRun {
        @Override
        public void copy(int from, int[] into, int at, int count) {
            for (int i = 0; i < count; i++) {
                into[at + i] = base + offsets[from + i];
            }
        }
    }

    record Whole(int[] values) implements IndexRun {
        @Override
        public void copy(int from, int[] into, int at, int count) {
            System.arraycopy(values, from, into, at, count);
        }
    }
}
