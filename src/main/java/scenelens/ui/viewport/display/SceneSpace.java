package scenelens.ui.viewport.display;

import javafx.scene.transform.Affine;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;

/**
 * The space of display buffers: world space, recentred and rescaled so that floats serve at any size and any distance
 * from the origin.
 */
public record SceneSpace(Vector3dc origin, double scale) {
    /** Large enough that JavaFX's fixed thresholds do not take small faces for degenerate ones. */
    private static final double SIZE = 1000;

    public static SceneSpace around(Bounds bounds) {
        return new SceneSpace(
                bounds.isEmpty() ? new Vector3d() : bounds.center(),
                bounds.diagonal() > 0 ? SIZE / bounds.diagonal() : 1);
    }

    public Vector3d fromWorld(Vector3dc point, Vector3d into) {
        return point.sub(origin, into).mul(scale);
    }

    Vector3d toWorld(Vector3d point) {
        return point.div(scale).add(origin);
    }

    /** The transform that puts a node of this space into the world. JavaFX joins transforms in doubles. */
    public Affine toWorld() {
        double size = 1 / scale;
        return new Affine(size, 0, 0, origin.x(), 0, size, 0, origin.y(), 0, 0, size, origin.z());
    }
}
