package scenelens.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** All that an asset draws, element by element, in a form that depends on no numbering and no order. */
public final class Drawn {
    private Drawn() {}

    /** Each face, segment and point as its material's name and every value at its corners, in world space. */
    public static List<String> of(Asset asset) {
        List<String> drawn = new ArrayList<>();
        for (Instance instance : asset.instances()) {
            if (instance.shape() instanceof Mesh mesh) {
                for (Elements.Kind kind : Elements.Kind.values()) {
                    Elements elements = mesh.elements(kind);
                    for (int e = 0; e < elements.count(); e++) {
                        List<String> corners = new ArrayList<>();
                        for (int corner = elements.start(e); corner < elements.start(e + 1); corner++) {
                            corners.add(corner(instance, mesh, elements, e, elements.vertex(corner)));
                        }
                        drawn.add(instance.material(mesh.materials().get(elements.primitive(e)))
                                        .name()
                                + corners);
                    }
                }
            }
        }
        Collections.sort(drawn);
        return drawn;
    }

    private static String corner(Instance instance, Mesh mesh, Elements elements, int element, int vertex) {
        StringBuilder text = new StringBuilder();
        for (Attribute attribute : mesh.attributes()) {
            int row = attribute.row(elements, element, vertex);
            if (row >= 0 && attribute == mesh.positions()) {
                Vector3d at =
                        instance.world().transformPosition(attribute.array().get(row, new Vector3d()));
                text.append(List.of((float) at.x + 0f, (float) at.y + 0f, (float) at.z + 0f));
            } else if (row >= 0) {
                text.append(IntStream.range(0, attribute.array().components())
                        .mapToObj(c -> (float) attribute.array().get(row, c) + 0f)
                        .toList());
            }
        }
        return text.toString();
    }
}
