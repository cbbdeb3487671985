package scenelens.scene.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/**
 * Where a grid's voxels are: OpenVDB's 5-4-3 tree without the leaves' values. A root holds upper nodes, which hold
 * lower nodes, which hold leaves. A slot without a child is a tile, one value for its whole region.
 *
 * <p>Leaves are numbered in the file's order. Within a node or leaf, z runs fastest.
 */
public final class GridTree {
    public static final int LEAF_SIDE = 8;
    public static final int LOWER_SIDE = 128;
    public static final int UPPER_SIDE = 4096;
    public static final int LEAF_VOXELS = 512;
    /** The 64-bit words of a leaf's active mask. */
    public static final int LEAF_WORDS = 8;

    /** The slot of an inactive tile that holds the background. Others hold a child's number, or {@code ~tile}. */
    static final int BACKGROUND = -1;

    private final GridTreeBuilder parts;
    private final long activeVoxels;
    private final long activeTiles;
    private final IndexBox activeBox;

    /** Receives the region of a tile. */
    @FunctionalInterface
    public interface TileVisitor {
        void visit(IndexBox region, int tile);
    }

    GridTree(GridTreeBuilder parts) {
        this.parts = parts;
        long[] voxelsAndTiles = new long[2];
        IndexBox[] box = {IndexBox.EMPTY};
        forEachTile((region, tile) -> {
            if (isTileActive(tile)) {
                voxelsAndTiles[0] += region.voxels();
                voxelsAndTiles[1]++;
                box[0] = box[0].union(region);
            }
        });
        for (int leaf = 0; leaf < leafCount(); leaf++) {
            voxelsAndTiles[0] += activeCount(leaf);
            box[0] = box[0].union(activeBox(leaf));
        }
        activeVoxels = voxelsAndTiles[0];
        activeTiles = voxelsAndTiles[1];
        activeBox = box[0];
    }

    /** The place of a voxel within its leaf. */
    public static int offset(int x, int y, int z) {
        return (x & 7) << 6 | (y & 7) << 3 | (z & 7);
    }

    /** Numbers per voxel: 1 or 3, and 0 in a grid that is not read. */
    public int components() {
        return parts.components;
    }

    public double[] background() {
        return tileValue(~BACKGROUND);
    }

    /** Those in leaves and those that active tiles stand for. */
    public long activeVoxels() {
        return activeVoxels;
    }

    public long activeTiles() {
        return activeTiles;
    }

    public IndexBox activeBox() {
        return activeBox;
    }

    public int leafCount() {
        return parts.leafOrigins.size() / 3;
    }

    public IndexBox leafBox(int leaf) {
        IntList origins = parts.leafOrigins;
        return IndexBox.cube(origins.get(3 * leaf), origins.get(3 * leaf + 1), origins.get(3 * leaf + 2), LEAF_SIDE);
    }

    /** 64 bits of a leaf's active mask: those of the voxels whose x within the leaf is {@code word}. */
    public long activeWord(int leaf, int word) {
        return parts.leafMasks[leaf * LEAF_WORDS + word];
    }

    public boolean isActive(int leaf, int offset) {
        return (activeWord(leaf, offset >> 6) >>> offset & 1) != 0;
    }

    public boolean isActive(int x, int y, int z) {
        int found = find(x, y, z);
        return found >= 0 ? isActive(found, offset(x, y, z)) : isTileActive(~found);
    }

    /** The regions of the upper nodes, then of the lower ones. */
    public List<IndexBox> nodeBoxes() {
        return Stream.concat(parts.uppers.stream(), parts.lowers.stream())
                .map(GridTreeBuilder.Branch::region)
                .toList();
    }

    /** The number of the leaf that holds a voxel, or else {@code ~tile}. */
    public int find(int x, int y, int z) {
        int entry = parts.rootIndex.get(GridTreeBuilder.rootKey(x, y, z));
        int found = entry == LongIntMap.MISSING ? BACKGROUND : parts.rootSlots.get(entry);
        if (found >= 0) {
            found = parts.uppers.get(found).get(x, y, z);
        }
        return found >= 0 ? parts.lowers.get(found).get(x, y, z) : found;
    }

    public double tileValue(int tile, int component) {
        return parts.tileValues[tile * parts.components + component];
    }

    public double[] tileValue(int tile) {
        return Arrays.copyOfRange(parts.tileValues, tile * parts.components, (tile + 1) * parts.components);
    }

    public boolean isTileActive(int tile) {
        return parts.activeTiles.get(tile);
    }

    /** Visits every tile that is active or differs from the background. Equal tiles may share a number. */
    public void forEachTile(TileVisitor visitor) {
        for (int entry = 0; entry < parts.rootSlots.size(); entry++) {
            if (parts.rootSlots.get(entry) < BACKGROUND) {
                visitor.visit(parts.rootRegions.get(entry), ~parts.rootSlots.get(entry));
            }
        }
        parts.uppers.forEach(node -> node.forEachTile(visitor));
        parts.lowers.forEach(node -> node.forEachTile(visitor));
    }

    /** The memory that the tree takes, without the leaves' values. */
    public long bytes() {
        long slots = parts.uppers.size() * 32_768L + parts.lowers.size() * 4096L;
        return (slots + parts.leafOrigins.size()) * Integer.BYTES
                + ((long) parts.leafMasks.length + parts.tileValues.length) * Long.BYTES;
    }

    private int activeCount(int leaf) {
        int count = 0;
        for (int word = 0; word < LEAF_WORDS; word++) {
            count += Long.bitCount(activeWord(leaf, word));
        }
        return count;
    }

    private IndexBox activeBox(int leaf) {
        int xs = 0;
        long plane = 0;
        for (int x = 0; x < LEAF_WORDS; x++) {
            xs |= activeWord(leaf, x) == 0 ? 0 : 1 << x;
            plane |= activeWord(leaf, x);
        }
        if (xs == 0) {
            return IndexBox.EMPTY;
        }
        long folded = plane | plane >>> 32;
        folded |= folded >>> 16;
        int zs = (int) (folded | folded >>> 8) & 0xFF;
        IndexBox box = leafBox(leaf);
        return new IndexBox(
                box.minX() + Integer.numberOfTrailingZeros(xs),
                box.minY() + (Long.numberOfTrailingZeros(plane) >> 3),
                box.minZ() + Integer.numberOfTrailingZeros(zs),
                box.minX() + 31 - Integer.numberOfLeadingZeros(xs),
                box.minY() + ((63 - Long.numberOfLeadingZeros(plane)) >> 3),
                box.minZ() + 31 - Integer.numberOfLeadingZeros(zs));
    }
}
