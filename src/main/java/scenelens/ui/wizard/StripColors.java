package scenelens.ui.wizard;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import scenelens.drawing.model.FaceColors;
import scenelens.geometry.topology.StripJoins;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.viewport.display.Argb;

/** A colour for each strip and fan. Once there is one, other faces are grey; until then all keep their own. */
final class StripColors implements FaceColors {
    private static final int LOOSE = 0xFFB4B4B4;

    private final Map<Shape, int[]> stripOfFace = new HashMap<>();
    private final Map<Shape, Integer> firstStrip = new HashMap<>();
    private int count;

    StripColors(Asset asset) {
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Mesh mesh) {
                int[] strips = StripJoins.stripOfFace(mesh);
                stripOfFace.put(mesh, strips);
                firstStrip.put(mesh, count);
                count += Arrays.stream(strips).max().orElse(-1) + 1;
            }
        }
    }

    int count() {
        return count;
    }

    @Override
    public int argb(Instance instance, int face) {
        int[] strips = stripOfFace.get(instance.shape());
        if (count == 0 || strips == null) {
            return OWN;
        }
        return strips[face] < 0 ? LOOSE : Argb.distinct(firstStrip.getOrDefault(instance.shape(), 0) + strips[face]);
    }
}
