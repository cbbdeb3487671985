package scenelens.ui.viewport.display;

import org.joml.Vector3dc;
import scenelens.geometry.spatial.Ray;

/**
 * A plane across a world axis that cuts away what lies above it.
 *
 * @param axis 0, 1 or 2 for x, y or z
 * @param flipped whether it cuts away what lies below instead
 */
public record ClipPlane(int axis, double position, boolean flipped) {
    public static final ClipPlane NONE = new ClipPlane(0, Double.POSITIVE_INFINITY, false);

    /** How far a point lies inside what is kept; negative where it is cut away. */
    public double clearance(Vector3dc point) {
        return flipped ? point.get(axis) - position : position - point.get(axis);
    }

    /** The part of a ray that is kept. */
    public Ray cut(Ray ray) {
        double clearance = clearance(ray.origin());
        double loss = flipped ? -ray.direction().get(axis) : ray.direction().get(axis);
        if (loss == 0) {
            return clearance >= 0 ? ray : ray.between(0, -1);
        }
        return loss > 0 ? ray.between(0, clearance / loss) : ray.between(clearance / loss, ray.far());
    }
}
