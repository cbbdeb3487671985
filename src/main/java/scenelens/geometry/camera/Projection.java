package scenelens.geometry.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;

/** A camera and the picture that it fills. Pixels count from the top left corner. Safe on any thread. */
public final class Projection {
    private final Camera camera;
    private final double width;
    private final double height;
    private final Vector3dc forward;
    private final Vector3dc right;
    private final Vector3dc upward;

    public Projection(Camera camera, double widthPx, double heightPx) {
        this.camera = camera;
        width = Math.max(1, widthPx);
        height = Math.max(1, heightPx);
        forward = camera.forward();
        right = camera.right();
        upward = camera.upward();
    }

    public Camera camera() {
        return camera;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** How far a point lies in front of the eye. */
    public double depth(Vector3dc point) {
        return point.sub(camera.eye(), new Vector3d()).dot(forward);
    }

    /** The world size of a pixel at a depth. */
    public double pixelSize(double depth) {
        return camera.heightAt(depth) / height;
    }

    /** The world size of a pixel at the camera's target. */
    public double pixelSize() {
        return pixelSize(camera.distance());
    }

    /** A point's pixel as x and y, and its depth as z; null behind a perspective camera. */
    public @Nullable Vector3d project(Vector3dc point) {
        Vector3d offset = point.sub(camera.eye(), new Vector3d());
        double depth = offset.dot(forward);
        double size = pixelSize(depth);
        return size > 0
                ? offset.set(width / 2 + offset.dot(right) / size, height / 2 - offset.dot(upward) / size, depth)
                : null;
    }

    /** The point that a pixel shows at a depth. */
    public Vector3d unproject(double x, double y, double depth) {
        double size = pixelSize(depth);
        return new Vector3d(camera.eye())
                .fma(depth, forward)
                .fma((x - width / 2) * size, right)
                .fma((height / 2 - y) * size, upward);
    }

    /** The ray through a pixel, with a cone of {@code reachPx} around it. */
    public Ray ray(double x, double y, double reachPx) {
        if (camera.isOrthographic()) {
            return new Ray(unproject(x, y, 0), forward, 0, Double.POSITIVE_INFINITY, reachPx * pixelSize(), 0);
        }
        double size = pixelSize(1);
        Vector3d direction =
                new Vector3d(forward).fma((x - width / 2) * size, right).fma((height / 2 - y) * size, upward);
        return new Ray(camera.eye(), direction.normalize(), 0, Double.POSITIVE_INFINITY, 0, reachPx * size);
    }
}
