package scenelens.ui.viewport;

import org.joml.Vector3dc;
import scenelens.ui.model.Selection;

/**
 * What lies under the pointer.
 *
 * @param distance along the ray
 * @param point in world space
 */
public record Pick(Selection selection, double distance, Vector3dc point) {}
