package scenelens.ui.viewport.display;

import java.util.stream.IntStream;
import scenelens.geometry.topology.StripJoins;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** The strips and fans of a mesh, with those that are joined into one primitive told apart. */
public final class Strips {
    private final int[] stripOfFace;

    private Strips(Mesh mesh) {
        stripOfFace = StripJoins.stripOfFace(mesh);
    }

    public static Strips of(Mesh mesh) {
        return mesh.derived(Strips.class, Strips::new);
    }

    /** Negative for a join, and for a face in no strip or fan. */
    int strip(int face) {
        return stripOfFace[face];
    }

    /** The strip that a face is in: its primitive, or just its faces where the primitive joins several. */
    public Reference around(ShapePath path, Elements faces, int face) {
        int primitive = faces.primitive(face);
        int from = faces.firstOfPrimitive(primitive);
        int to = faces.firstOfPrimitive(primitive + 1);
        if (IntStream.range(from, to).allMatch(other -> strip(other) < 0 || strip(other) == strip(face))) {
            return Reference.parts(path, Reference.Domain.PRIMITIVE, primitive);
        }
        return Reference.parts(
                path,
                Reference.Domain.FACE,
                IntStream.range(from, to)
                        .filter(other -> strip(other) == strip(face))
                        .toArray());
    }
}
