package scenelens.scene.grid;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;

/**
 * From a grid's index space, where whole coordinates are voxel centres, to the volume's space.
 *
 * @param mapName OpenVDB's name for the map
 * @param matrix affine and invertible; applied after the frustum
 * @param inverse of {@code matrix}
 */
public record GridTransform(
        String mapName,
        Matrix4dc matrix,
        Matrix4dc inverse,
        @Nullable Frustum frustum) {
    /**
     * Maps a box of index space to a truncated pyramid along z, whose near face is one unit wide.
     *
     * @param taper the near face's width over the far face's
     */
    public record Frustum(Bounds box, double taper, double depth) {
        private Vector3d apply(Vector3d point) {
            double along = (point.z - box.minZ()) / (box.maxZ() - box.minZ());
            double scale = scale(along);
            return point.set((point.x - middleX()) * scale, (point.y - middleY()) * scale, along * depth);
        }

        private Vector3d invert(Vector3d point) {
            double along = point.z / depth;
            double scale = scale(along);
            return point.set(
                    point.x / scale + middleX(),
                    point.y / scale + middleY(),
                    box.minZ() + along * (box.maxZ() - box.minZ()));
        }

        private double scale(double along) {
            return (1 + (1 / taper - 1) * along) / (box.maxX() - box.minX());
        }

        private double middleX() {
            return (box.minX() + box.maxX()) / 2;
        }

        private double middleY() {
            return (box.minY() + box.maxY()) / 2;
        }
    }

    public static GridTransform linear(String mapName, Matrix4dc matrix) {
        return new GridTransform(mapName, matrix, matrix.invertAffine(new Matrix4d()), null);
    }

    /** Cubic voxels, with voxel 0, 0, 0 at the origin. */
    public static GridTransform uniform(double voxelSize) {
        return linear("UniformScaleMap", new Matrix4d().scaling(voxelSize));
    }

    /** This transform followed by an affine one. */
    public GridTransform then(Matrix4dc next) {
        Matrix4d both = next.mul(matrix, new Matrix4d());
        return new GridTransform(mapName, both, both.invertAffine(new Matrix4d()), frustum);
    }

    public boolean isLinear() {
        return frustum == null;
    }

    /** Whether both put every voxel in the same place, whatever their maps are called. */
    public boolean sameAs(GridTransform other) {
        return matrix.equals(other.matrix, 0) && Objects.equals(frustum, other.frustum);
    }

    /** Transforms the point in place. */
    public Vector3d toWorld(Vector3d point) {
        return matrix.transformPosition(frustum == null ? point : frustum.apply(point));
    }

    /** Transforms the point in place. */
    public Vector3d toIndex(Vector3d point) {
        inverse.transformPosition(point);
        return frustum == null ? point : frustum.invert(point);
    }

    /** The box around a box of index space. Its corners suffice, as a frustum's edges are straight too. */
    public Bounds toWorld(Bounds box) {
        return around(box, this::toWorld);
    }

    /** The box, in the index space of {@code other}, around a box of this one's. */
    public Bounds toIndexOf(GridTransform other, Bounds box) {
        return sameAs(other) ? box : around(box, corner -> other.toIndex(toWorld(corner)));
    }

    /** The length of one step along each axis; for a frustum, from the middle of its near face. */
    public Vector3d voxelSize() {
        if (frustum == null) {
            return matrix.getScale(new Vector3d());
        }
        Vector3d from =
                new Vector3d(frustum.middleX(), frustum.middleY(), frustum.box().minZ());
        Vector3d origin = toWorld(new Vector3d(from));
        return new Vector3d(
                toWorld(new Vector3d(from).add(1, 0, 0)).distance(origin),
                toWorld(new Vector3d(from).add(0, 1, 0)).distance(origin),
                toWorld(new Vector3d(from).add(0, 0, 1)).distance(origin));
    }

    /** Whether the transform turns a right-handed frame into a left-handed one. */
    public boolean mirrored() {
        return matrix.determinant3x3() < 0 != (frustum != null && frustum.depth() < 0);
    }

    private static Bounds around(Bounds box, UnaryOperator<Vector3d> move) {
        Bounds.Builder result = new Bounds.Builder();
        for (int corner = 0; corner < 8 && !box.isEmpty(); corner++) {
            result.add(move.apply(box.corner(corner)));
        }
        return result.build();
    }
}
