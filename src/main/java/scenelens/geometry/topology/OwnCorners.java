package scenelens.geometry.topology;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** Unshares a mesh's vertices, so that each corner can have values of its own. */
public final class OwnCorners {
    private OwnCorners() {}

    /** The same faces, segments and points, with a vertex for each corner, as in an OBJ. */
    public static Mesh of(Mesh mesh) {
        List<PrimitiveSet> sets = new ArrayList<>();
        List<IntList> rows =
                mesh.attributes().stream().map(attribute -> new IntList()).toList();
        IntList origins = new IntList();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            int first = rows.get(0).size();
            IntList starts = new IntList();
            starts.add(0);
            for (int e = 0; e < elements.count(); e++) {
                if (Undrawable.of(mesh).outOfRange(kind).get(e)
                        || (kind == Elements.Kind.FACE && StripJoins.isJoin(mesh, e))) {
                    continue;
                }
                for (int a = 0; a < rows.size(); a++) {
                    for (int corner = elements.start(e); corner < elements.start(e + 1); corner++) {
                        rows.get(a).add(mesh.attributes().get(a).row(elements, e, elements.vertex(corner)));
                    }
                }
                starts.add(rows.get(0).size() - first);
                origins.add(elements.primitive(e));
            }
            if (starts.size() > 1) {
                sets.add(
                        kind == Elements.Kind.FACE
                                ? new PrimitiveSet.Runs(Mode.POLYGON, first, starts.toArray())
                                : new PrimitiveSet.Range(
                                        kind == Elements.Kind.SEGMENT ? Mode.LINES : Mode.POINTS,
                                        first,
                                        starts.last()));
            }
        }
        List<Attribute> attributes = new ArrayList<>();
        for (int a = 0; a < rows.size(); a++) {
            Attribute old = mesh.attributes().get(a);
            if (old.binding() != Attribute.Binding.OFF) {
                attributes.add(new Attribute(
                        old.semantic(),
                        old.unit(),
                        old.array(),
                        Attribute.Binding.PER_VERTEX,
                        rows.get(a).toArray()));
            }
        }
        return mesh.withAttributes(attributes).withSets(sets, origins.toArray());
    }
}
