package scenelens.ui.viewport.display;

import org.joml.Vector3d;
import scenelens.scene.Attribute;
import scenelens.scene.Bounds;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.ui.model.Document;

/**
 * A shape as the viewport shows it.
 *
 * @param document only to tell files apart; its state belongs to the UI thread
 * @param bounds in world space
 * @param uvSet the texture coordinates that the user chose
 */
public record Placed(Document document, Instance instance, Bounds bounds, int uvSet, Textures textures) {
    /** The shape, which must be a mesh. */
    public Mesh mesh() {
        return (Mesh) instance.shape();
    }

    /** Where a vertex of the mesh lies in the world; not a number if its position index is out of range. */
    public Vector3d position(int vertex, Vector3d into) {
        Attribute positions = mesh().positions();
        int row = positions.row(vertex);
        return row < 0
                ? into.set(Double.NaN)
                : instance.world().transformPosition(positions.array().get(row, into));
    }
}
