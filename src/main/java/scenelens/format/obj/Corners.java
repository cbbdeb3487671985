package scenelens.format.obj;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.util.IntList;

/** Collects one chunk's faces, lines or points. Reused from chunk to chunk. */
final class Corners {
    /** An index that names nothing: 0, unreadable, or reaching back past the first element. */
    static final int BROKEN = -2;

    private int[] positions = new int[1024];
    private int[] texcoords = new int[1024];
    private int[] normals = new int[1024];
    private int count;
    /** The first primitive's corner count, and whether all have it. */
    private int size;

    private boolean uniform = true;
    private final IntList ends = new IntList();
    /** For each negative index, 3 times its corner plus its slot. It counts from the chunk's start until that is known. */
    private final IntList relative = new IntList();

    /**
     * What a chunk holds of one kind of primitive.
     *
     * @param indices position, texcoord and normal per corner, shared where equal
     * @param ends the corner count after each primitive; null where all have {@code size} corners
     */
    record Block(int primitives, int size, int @Nullable [] ends, IndexRun[] indices, int[] relative) {
        int start(int primitive) {
            return ends == null ? primitive * size : primitive == 0 ? 0 : ends[primitive - 1];
        }

        /** Makes the negative indices absolute, given how many of each array came before the chunk. */
        void resolve(int[] before) {
            for (int entry : relative) {
                int[] slot = ((IndexRun.Whole) indices[entry % 3]).values();
                long index = (long) slot[entry / 3] + before[entry % 3];
                slot[entry / 3] = index < 0 ? BROKEN : (int) index;
            }
        }
    }

    void add(int position, int texcoord, int normal) {
        if (count == positions.length) {
            positions = Arrays.copyOf(positions, 2 * count);
            texcoords = Arrays.copyOf(texcoords, 2 * count);
            normals = Arrays.copyOf(normals, 2 * count);
        }
        positions[count] = position;
        texcoords[count] = texcoord;
        normals[count++] = normal;
    }

    /** Notes that a slot of the corner that is added next is relative. */
    void markRelative(int slot) {
        relative.add(3 * count + slot);
    }

    /** Voids the corner that was added last. */
    void breakLast() {
        positions[count - 1] = BROKEN;
        while (!relative.isEmpty() && relative.last() / 3 == count - 1) {
            relative.truncate(relative.size() - 1);
        }
        texcoords[count - 1] = Attribute.ABSENT;
        normals[count - 1] = Attribute.ABSENT;
    }

    void endPrimitive() {
        size = ends.isEmpty() ? count : size;
        ends.add(count);
        uniform &= count == ends.size() * size;
    }

    /** How many corners were added since the last primitive ended. */
    int openCorners() {
        return count - (ends.isEmpty() ? 0 : ends.last());
    }

    /** For corners that are not relative. */
    void dropOpenCorners() {
        count -= openCorners();
    }

    int primitives() {
        return ends.size();
    }

    /** Hands over what was collected, and starts afresh. */
    Block take() {

        IndexRun ownPositions = relative.isEmpty() ? IndexRun.of(positions, count) : whole(positions);
        Block block = new Block(
                ends.size(),
                size,
                uniform ? null : ends.toArray(),
                new IndexRun[] {ownPositions, copy(texcoords, ownPositions), copy(normals, ownPositions)},
                relative.toArray());
        count = 0;
        size = 0;
        uniform = true;
        ends.truncate(0);
        relative.truncate(0);
        return block;
    }

    private IndexRun copy(int[] slot, IndexRun ownPositions) {
        if (!relative.isEmpty()) {
            return whole(slot);
        } else if (Arrays.equals(slot, 0, count, positions, 0, count)) {
            return ownPositions;
        }
        return allAbsent(slot, count) ? IndexRun.ABSENT : IndexRun.of(slot, count);
    }

    /** Relative indices are still to be changed. */
    private IndexRun whole(int[] slot) {
        return new IndexRun.Whole(Arrays.copyOf(slot, count));
    }

    static boolean allAbsent(int[] indices, int count) {
        for (int i = 0; i < count; i++) {
            if (indices[i] != Attribute.ABSENT) {
                return false;
            }
        }
        return true;
    }
}
