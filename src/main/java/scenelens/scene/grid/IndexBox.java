package scenelens.scene.grid;

import scenelens.scene.Bounds;

/** A box of voxels in index space, with both ends included. It is empty where a minimum exceeds its maximum. */
public record IndexBox(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    public static final IndexBox EMPTY = new IndexBox(
            Integer.MAX_VALUE,
            Integer.MAX_VALUE,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            Integer.MIN_VALUE,
            Integer.MIN_VALUE);

    public static IndexBox cube(int x, int y, int z, int side) {
        return new IndexBox(x, y, z, x + side - 1, y + side - 1, z + side - 1);
    }

    public boolean isEmpty() {
        return minX > maxX;
    }

    public int min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public int max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }

    /** The number of voxels along an axis. */
    public long size(int axis) {
        return isEmpty() ? 0 : (long) max(axis) - min(axis) + 1;
    }

    /** The number of voxels in a tile or leaf. */
    public long voxels() {
        return size(0) * size(1) * size(2);
    }

    public IndexBox union(IndexBox other) {
        return new IndexBox(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** The box out to the voxels' faces, since whole coordinates are their centres. */
    public Bounds faces() {
        return grown(0.5);
    }

    /** The box around the voxels' centres, with a margin. */
    public Bounds grown(double margin) {
        return isEmpty()
                ? Bounds.EMPTY
                : new Bounds(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Minimum x, y, z, then maximum x, y, z. */
    public int[] toArray() {
        return new int[] {minX, minY, minZ, maxX, maxY, maxZ};
    }
}
