package scenelens.export.svg;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Camera;
import scenelens.scene.UpAxis;

/** Where the camera stands when no eye is given. */
public enum StandardView {
    THREE_QUARTER,
    FRONT,
    BACK,
    LEFT,
    RIGHT,
    TOP,
    BOTTOM,
    ISOMETRIC;

    /** A perspective camera that looks at the origin from this side. */
    Camera camera(UpAxis axis) {
        Vector3dc eye =
                switch (this) {
                    case THREE_QUARTER -> Camera.initial(axis).eye();
                    case FRONT -> direction(axis, 0, 0, 1);
                    case BACK -> direction(axis, 0, 0, -1);
                    case LEFT -> direction(axis, -1, 0, 0);
                    case RIGHT -> direction(axis, 1, 0, 0);
                    case TOP -> direction(axis, 0, 1, 0);
                    case BOTTOM -> direction(axis, 0, -1, 0);
                    case ISOMETRIC -> direction(axis, 1, 1, 1);
                };
        Vector3dc up = this == TOP || this == BOTTOM ? direction(axis, 0, 0, this == TOP ? -1 : 1) : axis.vector();
        return new Camera(eye, new Vector3d(), up, Camera.DEFAULT_FOV, 0);
    }

    private static Vector3dc direction(UpAxis axis, double right, double up, double front) {
        return axis == UpAxis.Y ? new Vector3d(right, up, front) : new Vector3d(right, -front, up);
    }
}
