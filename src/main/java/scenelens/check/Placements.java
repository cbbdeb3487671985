package scenelens.check;

import java.util.List;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Picks the placements at which meshes are examined, and names things in messages. */
public final class Placements {
    private Placements() {}

    /** The first placement of each mesh: a fault of a shared mesh counts once. */
    public static List<Instance> ofMeshes(Asset asset) {
        return asset.firstInstances().stream()
                .filter(instance -> instance.shape() instanceof Mesh)
                .toList();
    }

    /** The shape's name, or else its node's; may be empty. */
    public static String plainName(Instance instance) {
        return instance.shape().name().isEmpty()
                ? instance.node().name()
                : instance.shape().name();
    }

    /** That name in quotes, or words that stand for it. */
    public static String name(Instance instance) {
        String name = plainName(instance);
        return name.isEmpty()
                ? "an unnamed " + (instance.shape() instanceof Mesh ? "mesh" : "shape")
                : Words.quoted(name);
    }
}
