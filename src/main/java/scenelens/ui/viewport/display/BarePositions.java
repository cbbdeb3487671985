package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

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
                asset,
                new ShapePath(NodePath.ROOT, Id.of("").derived("positions")),
                points,
                asset.root().transform(),
                Material.DEFAULT,
                true));
    }
}
