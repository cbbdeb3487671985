package scenelens.geometry.spatial;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Sizes of placed shapes, at a cost that does not grow with the number of placements. */
public final class Extents {
    private Extents() {}

    /** A box in world space around an instance. It is tight unless the instance is turned off the axes. */
    public static Bounds of(Instance instance) {
        Bounds own = own(instance).bounds();
        return instance.world() == AssetNode.IDENTITY ? own : own.transformed(instance.world());
    }

    /** The totals of the instance's shape in its own space; a mesh's are measured once. */
    public static Totals own(Instance instance) {
        return Totals.of(instance.shape(), Totals.UNTURNED);
    }

    /** Measures the asset's meshes on all cores, so that later questions find the answers ready. */
    public static void prepare(Asset asset, Progress progress) {
        List<Mesh> meshes = asset.meshes();
        Parallel.each(meshes.size(), progress, i -> Totals.of(meshes.get(i), Totals.UNTURNED));
    }

    /** A box around all that is at or below a node, hidden or not, in its parent's space. Each turn loosens it. */
    public static Bounds around(AssetNode node) {
        return around(node, new HashMap<>());
    }

    private static Bounds around(AssetNode node, Map<AssetNode, Bounds> known) {
        Bounds box = known.get(node);
        if (box == null) {
            box = Bounds.EMPTY;
            for (Shape shape : node.shapes()) {
                box = box.union(Totals.of(shape, Totals.UNTURNED).bounds());
            }
            for (AssetNode child : node.children()) {
                box = box.union(around(child, known));
            }
            box = box.transformed(node.transform());
            known.put(node, box);
        }
        return box;
    }
}
