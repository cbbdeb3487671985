package scenelens.geometry.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/**
 * A view of the world, in the file's own axes.
 *
 * @param fovDegrees the vertical field of view; unused in an orthographic view
 * @param orthoHeight the view's height in scene units, or 0 for a perspective view
 */
public record Camera(Vector3dc eye, Vector3dc target, Vector3dc up, double fovDegrees, double orthoHeight) {
    public static final double DEFAULT_FOV = 35;

    /** The three-quarter view from the front, right and above in which a file first appears. */
    public static Camera initial(UpAxis axis) {
        return new Camera(axis.direction(0.6, 0.45, 1), new Vector3d(), axis.vector(), DEFAULT_FOV, 0);
    }

    public boolean isOrthographic() {
        return orthoHeight > 0;
    }

    public double distance() {
        return eye.distance(target);
    }

    /** The unit direction of view. */
    public Vector3d forward() {
        return target.sub(eye, new Vector3d()).normalize();
    }

    /** The unit direction to the right in the picture. Defined even when the camera looks along {@code up}. */
    public Vector3d right() {
        Vector3d forward = forward();
        Vector3d right = forward.cross(up, new Vector3d());
        if (right.lengthSquared() <= 1e-20 * up.lengthSquared()) {
            right = forward.cross(Math.abs(forward.z) < 0.9 ? new Vector3d(0, 0, -1) : new Vector3d(0, 1, 0));
        }
        return right.normalize();
    }

    /** The unit direction upwards in the picture. */
    public Vector3d upward() {
        return right().cross(forward());
    }

    /** The height, in scene units, that the picture covers at a depth in front of the eye. */
    public double heightAt(double depth) {
        return isOrthographic() ? orthoHeight : 2 * depth * Math.tan(Math.toRadians(fovDegrees) / 2);
    }

    /** This direction of view and projection, moved so that the box just fits a picture of width over height {@code aspect}. */
    public Camera framing(Bounds bounds, double aspect) {
        if (bounds.isEmpty()) {
            return this;
        }
        Vector3d center = bounds.center();
        Vector3d forward = forward();
        Vector3d right = right();
        Vector3d upward = upward();
        double slope = Math.tan(Math.toRadians(fovDegrees) / 2);
        double size = bounds.diagonal() > 0 ? bounds.diagonal() : Math.max(1, center.length() * 1e-3);
        double halfHeight = size * 0.05;
        double distance = size * 0.6;
        for (int i = 0; i < 8; i++) {
            Vector3d corner = bounds.corner(i).sub(center);
            double half = Math.max(Math.abs(corner.dot(upward)), Math.abs(corner.dot(right)) / aspect);
            halfHeight = Math.max(halfHeight, half);
            distance = Math.max(distance, half / slope - corner.dot(forward));
        }
        return new Camera(
                center.fma(-distance, forward, new Vector3d()),
                center,
                up,
                fovDegrees,
                isOrthographic() ? 2 * halfHeight : 0);
    }
}
