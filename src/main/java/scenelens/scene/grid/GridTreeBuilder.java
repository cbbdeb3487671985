package scenelens.scene.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/** Collects the nodes, tiles and leaves of a {@link GridTree}, which then reads them in place. None may overlap. */
public final class GridTreeBuilder {
    final int components;
    final LongIntMap rootIndex = new LongIntMap();
    final IntList rootSlots = new IntList();
    final List<IndexBox> rootRegions = new ArrayList<>();
    final List<Branch> uppers = new ArrayList<>();
    final List<Branch> lowers = new ArrayList<>();
    final IntList leafOrigins = new IntList();
    final BitSet activeTiles = new BitSet();
    long[] leafMasks = new long[GridTree.LEAF_WORDS];
    double[] tileValues;
    private int tileCount = 1;

    /** An upper or lower node: {@code 1 << slotBits} slots a side, each {@code 1 << childBits} voxels a side. */
    static final class Branch {
        private final IndexBox region;
        private final int slotBits;
        private final int childBits;
        private final int[] slots;

        Branch(int x, int y, int z, int slotBits, int childBits) {
            int side = 1 << (slotBits + childBits);
            this.region = IndexBox.cube(x & -side, y & -side, z & -side, side);
            this.slotBits = slotBits;
            this.childBits = childBits;
            this.slots = new int[1 << (3 * slotBits)];
            Arrays.fill(slots, GridTree.BACKGROUND);
        }

        IndexBox region() {
            return region;
        }

        int get(int x, int y, int z) {
            return slots[slot(x, y, z)];
        }

        void set(int x, int y, int z, int content) {
            slots[slot(x, y, z)] = content;
        }

        void forEachTile(GridTree.TileVisitor visitor) {
            int last = (1 << slotBits) - 1;
            for (int slot = 0; slot < slots.length; slot++) {
                if (slots[slot] < GridTree.BACKGROUND) {
                    int x = region.minX() + ((slot >> (2 * slotBits)) << childBits);
                    int y = region.minY() + (((slot >> slotBits) & last) << childBits);
                    int z = region.minZ() + ((slot & last) << childBits);
                    visitor.visit(IndexBox.cube(x, y, z, 1 << childBits), ~slots[slot]);
                }
            }
        }

        private int slot(int x, int y, int z) {
            int last = (1 << slotBits) - 1;
            return ((x >> childBits) & last) << (2 * slotBits)
                    | ((y >> childBits) & last) << slotBits
                    | ((z >> childBits) & last);
        }
    }

    /** Starts a tree with as many components as the background has. */
    public GridTreeBuilder(double... background) {
        components = background.length;
        tileValues = background.clone();
    }

    static long rootKey(int x, int y, int z) {
        return (long) (x >>> 12) << 40 | (long) (y >>> 12) << 20 | z >>> 12;
    }

    /** Whether the root already has a tile or child around this voxel. */
    public boolean hasRootEntry(int x, int y, int z) {
        return rootIndex.get(rootKey(x, y, z)) != LongIntMap.MISSING;
    }

    /** Adds the next leaf, given its lowest voxel and its active mask. */
    public void addLeaf(int x, int y, int z, long[] activeMask) {
        int leaf = leafOrigins.size() / 3;
        lower(x, y, z).set(x, y, z, leaf);
        leafOrigins.add(x, y, z);
        if (leafMasks.length == leaf * GridTree.LEAF_WORDS) {
            leafMasks = Arrays.copyOf(leafMasks, Math.multiplyExact(leafMasks.length, 2));
        }
        System.arraycopy(activeMask, 0, leafMasks, leaf * GridTree.LEAF_WORDS, GridTree.LEAF_WORDS);
    }

    /** Adds a tile as large as a leaf, a lower node or an upper node, whose value starts at {@code values[from]}. */
    public void addTile(int x, int y, int z, int side, boolean active, double[] values, int from) {
        if (!active && holds(0, values, from)) {
            return;
        }
        int content = ~tile(active, values, from);
        switch (side) {
            case GridTree.LEAF_SIDE -> lower(x, y, z).set(x, y, z, content);
            case GridTree.LOWER_SIDE -> upper(x, y, z).set(x, y, z, content);
            default -> rootSlots.set(rootEntry(x, y, z), content);
        }
    }

    /** Drops all but the first {@code count} leaves. A tree that was built before must no longer be used. */
    public void keepLeaves(int count) {
        for (int at = 3 * count; at < leafOrigins.size(); at += 3) {
            int x = leafOrigins.get(at);
            int y = leafOrigins.get(at + 1);
            int z = leafOrigins.get(at + 2);
            lower(x, y, z).set(x, y, z, GridTree.BACKGROUND);
        }
        leafOrigins.truncate(3 * count);
    }

    public GridTree build() {
        return new GridTree(this);
    }

    /** A run of equal tiles, such as the inside of a level set, shares one number. */
    private int tile(boolean active, double[] values, int from) {
        int last = tileCount - 1;
        if (activeTiles.get(last) == active && holds(last, values, from)) {
            return last;
        }
        if (tileValues.length == tileCount * components) {
            tileValues = Arrays.copyOf(tileValues, Math.multiplyExact(tileValues.length, 2));
        }
        System.arraycopy(values, from, tileValues, tileCount * components, components);
        activeTiles.set(tileCount, active);
        return tileCount++;
    }

    private boolean holds(int tile, double[] values, int from) {
        for (int c = 0; c < components; c++) {
            double held = tileValues[tile * components + c];
            if (held != values[from + c] && !(Double.isNaN(held) && Double.isNaN(values[from + c]))) {
                return false;
            }
        }
        return true;
    }

    private int rootEntry(int x, int y, int z) {
        int entry = rootIndex.putIfAbsent(rootKey(x, y, z), rootSlots.size());
        if (entry == rootSlots.size()) {
            int side = GridTree.UPPER_SIDE;
            rootSlots.add(GridTree.BACKGROUND);
            rootRegions.add(IndexBox.cube(x & -side, y & -side, z & -side, side));
        }
        return entry;
    }

    private Branch upper(int x, int y, int z) {
        int entry = rootEntry(x, y, z);
        if (rootSlots.get(entry) < 0) {
            rootSlots.set(entry, uppers.size());
            uppers.add(new Branch(x, y, z, 5, 7));
        }
        return uppers.get(rootSlots.get(entry));
    }

    private Branch lower(int x, int y, int z) {
        Branch upper = upper(x, y, z);
        if (upper.get(x, y, z) < 0) {
            upper.set(x, y, z, lowers.size());
            lowers.add(new Branch(x, y, z, 4, 3));
        }
        return lowers.get(upper.get(x, y, z));
    }
}
