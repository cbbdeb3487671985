package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.Asset;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.NodePath;
import scenelens.scene.PrimitiveSet;
import scenelens.scene.ShapePath;

/** Shows a file that has positions but no primitives, such as a scanner's OBJ, as points. */
final class BarePositions {
    private BarePositions() {}

    /** The asset's placements; where it has none, its first array as a placement that no path of it leads to. */
    static List<Instance> orInstances(Asset asset) {
        List<Instance> instances = asset.instances();
        if (!instances.isEmpty()
                || asset.arrays().isEmpty()
                || asset.arrays().get(0).components() != 3) {
            return instances;
        }
        DataArray positions = asset.arrays().get(0);
        List<Attribute> attributes =
                new ArrayList<>(List.of(Attribute.perVertex(Attribute.Semantic.POSITION, positions, null)));
        asset.arrays().stream()
                .filter(array -> array.name().startsWith("colo"))
                .forEach(colors -> attributes.add(Attribute.perVertex(Attribute.Semantic.COLOR, colors, null)));
        Mesh points = new Mesh("", attributes, List.of(new PrimitiveSet.Range(Mode.POINTS, 0, positions.rows())));
        return List.of(new Instance(
                asset, new ShapePath(NodePath.ROOT, 0), points, asset.root().transform(), null, true));
    }
}
