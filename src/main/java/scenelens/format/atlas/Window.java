package scenelens.format.atlas;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/**
 * The rectangle that a flipbook's cell shows, without perspective.
 *
 * @param right a unit vector, as is {@code up}
 */
record Window(Vector3dc center, Vector3dc right, Vector3dc up, double width, double height) {
    /** Keeps filtering from bleeding one cell into the next. */
    private static final double MARGIN = 1.02;

    /** The smallest of a cell's proportions that holds the box. */
    static Window around(Bounds box, Vector3dc right, Vector3dc up, Tiling tiling) {
        double aspect = (double) tiling.cellWidth() / tiling.cellHeight();
        double height = MARGIN
                * Math.max(
                        box.size().dot(up.absolute(new Vector3d())),
                        box.size().dot(right.absolute(new Vector3d())) / aspect);
        return new Window(box.center(), right, up, height * aspect, height);
    }

    /** Seen from a direction, or else from the front, with the scene's up axis upright. */
    static Window seenFrom(@Nullable Vector3dc direction, Bounds box, UpAxis axis, Tiling tiling) {
        Vector3d front =
                UpAxis.Y.turnTo(axis).transformDirection(new Vector3d(0, 0, 1)).round();
        Vector3d back = direction == null ? front : direction.normalize(new Vector3d());
        if (!back.isFinite()) {
            throw new UsageException("--flipbook-view: the direction needs a length");
        }
        Vector3d right = axis.vector().cross(back, new Vector3d());
        right = right.length() < 1e-9 ? new Vector3d(1, 0, 0) : right.normalize();
        return around(box, right, back.cross(right, new Vector3d()), tiling);
    }

    Window through(Vector3dc newCenter) {
        return new Window(newCenter, right, up, width, height);
    }

    Vector3d towardsViewer() {
        return right.cross(up, new Vector3d());
    }

    /** The middle of a pixel, with rows counted from the bottom. */
    Vector3d pixel(int column, int row, Tiling tiling) {
        return new Vector3d(center)
                .fma(((column + 0.5) / tiling.cellWidth() - 0.5) * width, right)
                .fma(((row + 0.5) / tiling.cellHeight() - 0.5) * height, up);
    }

    Camera camera() {
        return new Camera(towardsViewer().mul(height).add(center), center, up, Camera.DEFAULT_FOV, height);
    }

    Window transformed(Matrix4dc matrix) {
        Vector3d across = matrix.transformDirection(right, new Vector3d());
        Vector3d along = matrix.transformDirection(up, new Vector3d());
        return new Window(
                matrix.transformPosition(center, new Vector3d()),
                across.normalize(new Vector3d()),
                along.normalize(new Vector3d()),
                width * across.length(),
                height * along.length());
    }
}
