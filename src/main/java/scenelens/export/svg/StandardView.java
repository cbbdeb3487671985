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
                    case FRONT -> axis.direction(0, 0, 1);
                    case BACK -> axis.direction(0, 0, -1);
                    case LEFT -> axis.direction(-1, 0, 0);
                    case RIGHT -> axis.direction(1, 0, 0);
                    case TOP -> axis.direction(0, 1, 0);
                    case BOTTOM -> axis.direction(0, -1, 0);
                    case ISOMETRIC -> axis.direction(1, 1, 1);
                };
        Vector3dc up = this == TOP || this == BOTTOM ? axis.direction(0, 0, this == TOP ? -1 : 1) : axis.vector();
        return new Camera(eye, new Vector3d(), up, Camera.DEFAULT_FOV, 0);
    }
}
