package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Turns quads into quad strips. From each quad that is left, the longer of its two rows is taken, so the cost is linear. */
final class QuadStrips {
    private final int[] quads;
    private final int[] twins;
    private final BitSet taken = new BitSet();

    private QuadStrips(int[] quads, int vertexCount) {
        this.quads = quads;
        twins = Twins.of(quads, 4, vertexCount);
    }

    /** Strips that draw each of the quads once; one left alone is a strip of four. No quad may repeat a vertex. */
    static List<int[]> of(int[] quads, int vertexCount, Progress progress) {
        QuadStrips strips = new QuadStrips(quads, vertexCount);
        List<int[]> found = new ArrayList<>();
        for (int quad = 0; quad < quads.length / 4; quad = strips.taken.nextClearBit(quad)) {
            progress.checkCancelled();
            int[] row = strips.row(4 * quad);
            int[] column = strips.row(4 * quad + 1);
            found.add(strips.take(column.length > row.length ? column : row));
        }
        return found;
    }

    /** The corner by whose edge the row enters each of its quads. A row ends where it would cross itself. */
    private int[] row(int entry) {
        taken.set(entry / 4);
        IntList before = walk(Twins.turn(entry, 2, 4));
        IntList after = walk(entry);
        int[] row = new int[before.size() + 1 + after.size()];
        for (int i = 0; i < before.size(); i++) {
            row[before.size() - 1 - i] = Twins.turn(before.get(i), 2, 4);
        }
        row[before.size()] = entry;
        System.arraycopy(after.backing(), 0, row, before.size() + 1, after.size());
        for (int corner : row) {
            taken.clear(corner / 4);
        }
        return row;
    }

    private IntList walk(int from) {
        IntList entries = new IntList();
        int entry = twins[Twins.turn(from, 2, 4)];
        while (entry != Twins.NONE && !taken.get(entry / 4)) {
            taken.set(entry / 4);
            entries.add(entry);
            entry = twins[Twins.turn(entry, 2, 4)];
        }
        return entries;
    }

    private int[] take(int[] row) {
        int[] strip = new int[2 * row.length + 2];
        strip[0] = quads[row[0]];
        strip[1] = quads[Twins.next(row[0], 4)];
        for (int i = 0; i < row.length; i++) {
            strip[2 * i + 2] = quads[Twins.turn(row[i], 3, 4)];
            strip[2 * i + 3] = quads[Twins.turn(row[i], 2, 4)];
            taken.set(row[i] / 4);
        }
        return strip;
    }
}
