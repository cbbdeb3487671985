package scenelens.geometry.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/** The ways in which an artist moves a camera. */
public final class CameraMoves {
    /** Closer than this share of its distance from the origin, doubles no longer tell the eye from its target. */
    private static final double CLOSEST = 1e-11;

    private static final double LARGEST = 1e100;

    private CameraMoves() {}

    /** The six views along an axis. */
    public enum Side {
        FRONT(0, 0, 1),
        BACK(0, 0, -1),
        RIGHT(1, 0, 0),
        LEFT(-1, 0, 0),
        TOP(0, 1, 0),
        BOTTOM(0, -1, 0);

        private final int x;
        private final int y;
        private final int z;

        Side(int x, int y, int z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        private Vector3d towardsEye(UpAxis axis) {
            return axis.direction(x, y, z);
        }
    }

    /** Turns around the target like a turntable: by {@code yaw} about the up axis, and up by {@code pitch}; radians. */
    public static Camera orbit(Camera camera, UpAxis axis, double yaw, double pitch) {
        Vector3dc pole = axis.vector();
        Vector3d back = camera.forward().negate();
        double elevation = Math.asin(Math.max(-1, Math.min(1, back.dot(pole))));
        double raised = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, elevation + pitch));
        Vector3d right = camera.right();
        Vector3d level = right.cross(pole, new Vector3d());
        level = level.lengthSquared() > 1e-12 ? level.normalize() : back;
        level.rotateAxis(yaw, pole.x(), pole.y(), pole.z());
        boolean atPole = Math.cos(raised) < 1e-6;
        Vector3dc up = atPole ? level.mul(-Math.signum(raised), new Vector3d()) : pole;
        return from(camera, level.mul(Math.cos(raised)).fma(Math.sin(raised), pole), up);
    }

    /** Slides so that the scene follows a pointer that moved right and down by these lengths in world space. */
    public static Camera pan(Camera camera, double right, double down) {
        Vector3d step = camera.right().mul(-right).fma(down, camera.upward());
        return new Camera(
                camera.eye().add(step, new Vector3d()),
                camera.target().add(step, new Vector3d()),
                camera.up(),
                camera.fovDegrees(),
                camera.orthoHeight());
    }

    /** Scales the distance to {@code anchor}, which keeps its place in the picture and gives the target its depth. */
    public static Camera zoom(Camera camera, Vector3dc anchor, double factor) {
        Vector3d forward = camera.forward();
        Vector3d eye = anchor.lerp(camera.eye(), factor, new Vector3d());
        double depth = anchor.sub(eye, new Vector3d()).dot(forward);
        if (!(depth > Math.max(CLOSEST * anchor.length(), 1 / LARGEST) && depth < LARGEST)) {
            return camera;
        }
        Vector3d target = eye.fma(depth, forward, new Vector3d());
        return new Camera(eye, target, camera.up(), camera.fovDegrees(), camera.orthoHeight() * factor);
    }

    /** Looks at the same target from one side. */
    public static Camera from(Camera camera, Side side, UpAxis axis) {
        Vector3dc up =
                switch (side) {
                    case TOP -> Side.BACK.towardsEye(axis);
                    case BOTTOM -> Side.FRONT.towardsEye(axis);
                    default -> axis.vector();
                };
        return from(camera, side.towardsEye(axis), up);
    }

    /** Looks at the same target from the direction in which a file first appears. */
    public static Camera home(Camera camera, UpAxis axis) {
        return from(camera, Camera.initial(axis).forward().negate(), axis.vector());
    }

    /** Switches the projection, keeping the size of what lies at the target. */
    public static Camera orthographic(Camera camera, boolean orthographic) {
        double height = camera.heightAt(camera.distance());
        double distance = height / 2 / Math.tan(Math.toRadians(camera.fovDegrees()) / 2);
        Vector3d eye = camera.target().fma(-distance, camera.forward(), new Vector3d());
        return new Camera(eye, camera.target(), camera.up(), camera.fovDegrees(), orthographic ? height : 0);
    }

    /** Backs an orthographic camera out of a box, which changes nothing in its picture but puts it all in front. */
    public static Camera outside(Camera camera, Bounds bounds) {
        if (!camera.isOrthographic() || bounds.isEmpty()) {
            return camera;
        }
        Vector3d forward = camera.forward();
        double inside =
                bounds.diagonal() / 2 - bounds.center().sub(camera.eye()).dot(forward);
        if (inside <= 0) {
            return camera;
        }
        Vector3d eye = camera.eye().fma(-inside - bounds.diagonal() / 10, forward, new Vector3d());
        return new Camera(eye, camera.target(), camera.up(), camera.fovDegrees(), camera.orthoHeight());
    }

    private static Camera from(Camera camera, Vector3dc towardsEye, Vector3dc up) {
        Vector3d eye = camera.target().fma(camera.distance(), towardsEye, new Vector3d());
        return new Camera(eye, camera.target(), up, camera.fovDegrees(), camera.orthoHeight());
    }
}
