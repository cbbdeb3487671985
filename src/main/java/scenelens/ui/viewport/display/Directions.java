package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;

/**
 * Which way a selection runs and faces: the vertex order of one strip, fan, polygon or line, and the front of one face.
 *
 * @param order the vertices, numbered from 0 as the primitive lists them
 * @param front a ray from the middle of the face, on the side from which its corners run counter-clockwise
 */
public record Directions(List<Marks.Tag> order, @Nullable Ray front) {
    public static final Directions NONE = new Directions(List.of(), null);
    private static final int MAX_NUMBERED = 5000;

    public static Directions of(Selected selected) {
        if (selected.parts().size() != 1) {
            return NONE;
        }
        Selected.Part part = selected.parts().iterator().next();
        if (part.whole) {
            return NONE;
        }
        BitSet faces = part.elements(Elements.Kind.FACE);
        return new Directions(
                order(part, faces.isEmpty() ? Elements.Kind.SEGMENT : Elements.Kind.FACE),
                faces.cardinality() == 1 ? front(part.placed, faces.nextSetBit(0)) : null);
    }

    private static List<Marks.Tag> order(Selected.Part part, Elements.Kind kind) {
        Elements elements = part.placed.mesh().elements(kind);
        BitSet chosen = part.elements(kind);
        int first = chosen.nextSetBit(0);
        if (first < 0) {
            return List.of();
        }
        int primitive = elements.primitive(first);
        if (elements.primitive(chosen.length() - 1) != primitive) {
            return List.of();
        }
        PrimitiveSet set = part.placed.mesh().sets().get(elements.set(first));
        List<Marks.Tag> tags = new ArrayList<>();
        for (int element : chosen.stream().limit(MAX_NUMBERED).toArray()) {
            for (int k = 0; k < Math.min(MAX_NUMBERED, elements.size(element)); k++) {
                int length = set.mode().listSize() > 0
                        ? set.mode().listSize()
                        : set.runLength(primitive - elements.firstPrimitiveOfSet(elements.set(first)));
                int place = set.mode().offset(length, element - elements.firstOfPrimitive(primitive), k);
                Vector3d point = part.placed.position(elements.vertex(elements.start(element) + k), new Vector3d());
                tags.add(new Marks.Tag(point, Integer.toString(place)));
            }
        }
        return tags.stream().filter(tag -> tag.point().isFinite()).distinct().toList();
    }

    private static @Nullable Ray front(Placed placed, int face) {
        Mesh mesh = placed.mesh();
        if (Undrawable.of(mesh).skipped(Elements.Kind.FACE).get(face)) {
            return null;
        }
        Elements faces = mesh.faces();
        Vector3d middle = new Vector3d();
        for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
            middle.add(placed.position(faces.vertex(corner), new Vector3d()));
        }
        Vector3d normal = FaceNormals.areaVector(faces, mesh.positions(), face, new Vector3d());
        placed.instance().world().normal(new Matrix3d()).transform(normal).normalize();
        return normal.isFinite() ? Ray.of(middle.div(faces.size(face)), normal) : null;
    }
}
