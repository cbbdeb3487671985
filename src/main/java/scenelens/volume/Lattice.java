package scenelens.volume;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;
import scenelens.scene.grid.GridTransform;

/**
 * Evenly spaced points in an index space: point (i, j, k) lies at {@code origin + (i, j, k) * step}.
 *
 * @param space from that index space to the volume's
 */
public record Lattice(GridTransform space, Vector3dc origin, Vector3dc step, int sizeX, int sizeY, int sizeZ) {
    /** Points on every {@code step}th voxel centre that cover a box, which is not empty. */
    static Lattice covering(GridTransform space, Bounds box, double step) {
        Vector3d origin = box.corner(0).floor();
        Vector3d size = box.corner(7).sub(origin).div(step).ceil().add(1, 1, 1);
        return new Lattice(space, origin, new Vector3d(step), (int) size.x, (int) size.y, (int) size.z);
    }

    /** The centres of equal cells that fill a box, {@code longest} of them along its longest side. */
    static Lattice cells(GridTransform space, Bounds box, double longest) {
        Vector3d extent = box.size();
        Vector3d size = new Vector3d(extent)
                .mul(longest / extent.get(extent.maxComponent()))
                .round()
                .max(new Vector3d(1));
        return cells(space, box, (int) size.x, (int) size.y, (int) size.z);
    }

    private static Lattice cells(GridTransform space, Bounds box, int sizeX, int sizeY, int sizeZ) {
        Vector3d step = box.size().div(sizeX, sizeY, sizeZ);
        return new Lattice(space, box.corner(0).fma(0.5, step), step, sizeX, sizeY, sizeZ);
    }

    /** Other cells that fill the same box. */
    public Lattice resized(int newX, int newY, int newZ) {
        return cells(space, box(), newX, newY, newZ);
    }

    /** Around the cells of which the points are the centres, in index space. */
    public Bounds box() {
        Bounds.Builder box = new Bounds.Builder();
        box.add(index(-0.5, -0.5, -0.5, new Vector3d()));
        box.add(index(sizeX - 0.5, sizeY - 0.5, sizeZ - 0.5, new Vector3d()));
        return box.build();
    }

    /** From a unit cube that the cells fill to the volume's space, where {@link #space} is linear. */
    public Matrix4d fromUnitCube() {
        return matrix().translate(-0.5, -0.5, -0.5).scale(sizeX, sizeY, sizeZ);
    }

    /** A double, since the product can exceed a long. */
    public double count() {
        return (double) sizeX * sizeY * sizeZ;
    }

    public int size(int axis) {
        return axis == 0 ? sizeX : axis == 1 ? sizeY : sizeZ;
    }

    public int longestSize() {
        return Math.max(sizeX, Math.max(sizeY, sizeZ));
    }

    /** A point in index space. */
    public Vector3d index(double i, double j, double k, Vector3d into) {
        return into.set(i, j, k).mul(step).add(origin);
    }

    /** A point in the volume's space. */
    public Vector3d world(double i, double j, double k, Vector3d into) {
        return space.toWorld(index(i, j, k, into));
    }

    /** From (i, j, k) to the volume's space, where {@link #space} is linear. */
    public Matrix4d matrix() {
        return new Matrix4d(space.matrix()).translate(origin).scale(step);
    }

    /** Such as "111 x 222 x 112". */
    public String describe() {
        return sizeX + " x " + sizeY + " x " + sizeZ;
    }
}
