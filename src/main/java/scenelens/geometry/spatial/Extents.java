package scenelens.geometry.spatial;

import scenelens.scene.Bounds;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;

/** Sizes of placed shapes, at a cost that does not grow with the number of placements. */
public final class Extents {
    private Extents() {}

    /** A box in world space around an instance. It is tight unless the instance is turned off the axes. */
    public static Bounds of(Instance instance) {
        return own(instance).bounds().transformed(instance.world());
    }

    /** The totals of the instance's shape in its own space; a mesh's are measured once. */
    public static Totals own(Instance instance) {
        return Totals.of(new Instance(
                instance.asset(), instance.path(), instance.shape(), AssetNode.IDENTITY, Material.DEFAULT, true));
    }
}
