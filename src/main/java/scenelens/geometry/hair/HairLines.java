package scenelens.geometry.hair;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/** Hair as lines, for formats and tools that know only meshes. */
public final class HairLines {
    private HairLines() {}

    /** One line strip along each strand's curve, with the colours. Radii and strands of one vertex have no place in it. */
    public static Mesh toMesh(Hair hair) {
        Hair strips = Splines.flattened(Strands.keepStrands(hair, strand -> hair.size(strand) > 1));
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.perVertex(Attribute.Semantic.POSITION, strips.points(), null));
        DataArray colors = strips.colors();
        if (colors != null) {
            attributes.add(Attribute.perVertex(Attribute.Semantic.COLOR, colors, null));
        }
        return new Mesh(hair.name(), attributes, List.of(new PrimitiveSet.Runs(Mode.LINE_STRIP, 0, strips.starts())));
    }
}
