package scenelens.ui.viewport.display;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.Bounds;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Document;

/**
 * A shape as the viewport shows it.
 *
 * @param document only to tell files apart; its state belongs to the UI thread
 * @param bounds in world space
 * @param uvSet the texture coordinates that the user chose
 */
public record Placed(Document document, Instance instance, Bounds bounds, int uvSet, Textures textures) {
    static Bounds around(List<Placed> all) {
        Bounds.Builder box = new Bounds.Builder();
        all.forEach(placed -> box.add(placed.bounds));
        return box.build();
    }

    public boolean isMesh() {
        return instance.shape() instanceof Mesh;
    }

    /** The materials that the nodes above the shape name, from the root down. */
    IntStream materialsAbove() {
        return instance.asset().nodesOn(instance.path().node()).stream()
                .mapToInt(AssetNode::material)
                .filter(id -> id >= 0);
    }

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
