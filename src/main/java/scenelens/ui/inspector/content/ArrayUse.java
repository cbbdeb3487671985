package scenelens.ui.inspector.content;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** An attribute that reads an array. */
public record ArrayUse(Mesh mesh, Reference.ToAttribute reference) {
    public Attribute attribute() {
        return mesh.attributes().get(reference.attribute());
    }

    /** Each mesh counts once, at its first placement. */
    public static List<ArrayUse> uses(Asset asset, DataArray array) {
        List<ArrayUse> uses = new ArrayList<>();
        Set<Mesh> seen = new HashSet<>();
        for (Instance instance : asset.instances()) {
            if (instance.shape() instanceof Mesh mesh && seen.add(mesh)) {
                for (int i = 0; i < mesh.attributes().size(); i++) {
                    if (mesh.attributes().get(i).array() == array) {
                        uses.add(new ArrayUse(mesh, new Reference.ToAttribute(instance.path(), i)));
                    }
                }
            }
        }
        return uses;
    }

    public static Attribute.Semantic semantic(List<ArrayUse> uses) {
        return uses.isEmpty()
                ? Attribute.Semantic.OTHER
                : uses.get(0).attribute().semantic();
    }
}
