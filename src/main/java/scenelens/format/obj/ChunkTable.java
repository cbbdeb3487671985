package scenelens.format.obj;

import java.util.List;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.util.Sorted;

/**
 * Where each chunk lies in the file, and what precedes it. Each array has one more entry than there are chunks.
 *
 * @param before per {@link Item}, how many precede each chunk
 */
record ChunkTable(long[] borders, long[] linesBefore, int[][] before) {
    static ChunkTable of(long[] borders, List<Chunk> chunks, Limits limits) throws FileException {
        long[] lines = new long[borders.length];
        int[][] before = new int[Item.COUNT][borders.length];
        long corners = 0;
        for (int c = 0; c < chunks.size(); c++) {
            Chunk chunk = chunks.get(c);
            lines[c + 1] = lines[c] + chunk.lines();
            for (Item item : Item.values()) {
                long count = (long) before[item.ordinal()][c] + chunk.counts()[item.ordinal()];
                Limits.check("the number of " + item.plural, count, limits.arrayEntries() / 4);
                before[item.ordinal()][c + 1] = (int) count;
            }
            for (Corners.Block block : chunk.primitives()) {
                corners += block.start(block.primitives());
            }
        }
        Limits.check("the number of corners", corners, limits.arrayEntries());
        return new ChunkTable(borders, lines, before);
    }

    int before(Item item, int chunk) {
        return before[item.ordinal()][chunk];
    }

    int total(Item item) {
        return before(item, borders.length - 1);
    }

    /** The chunk that holds an item with this number. */
    int chunkOf(Item item, int number) {
        return Sorted.floor(before[item.ordinal()], number);
    }
}
