package scenelens.ui.viewport.display;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.spatial.Ray;

/** The viewport's section plane, or none. */
public record ClipPlane(@Nullable SectionPlane plane) {
    public static final ClipPlane NONE = new ClipPlane(null);

    /** How far a point lies inside what is kept; negative where it is cut away. */
    public double clearance(Vector3dc point) {
        return plane == null ? Double.POSITIVE_INFINITY : -plane.height(point);
    }

    /** The part of a ray that is kept. */
    public Ray cut(Ray ray) {
        double clearance = clearance(ray.origin());
        double loss = plane == null ? 0 : plane.normal().dot(ray.direction());
        if (loss == 0) {
            return clearance >= 0 ? ray : ray.between(0, -1);
        }
        return loss > 0 ? ray.between(0, clearance / loss) : ray.between(clearance / loss, ray.far());
    }
}
