package scenelens.geometry;

import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;

/** Tells the triangles that only join two strips from those that the artist made. */
public final class StripJoins {
    private StripJoins() {}

    /** Whether the face belongs to a triangle strip and repeats a position index. */
    public static boolean isJoin(Mesh mesh, int face) {
        Elements faces = mesh.faces();
        if (mesh.sets().get(faces.set(face)).mode() != Mode.TRIANGLE_STRIP) {
            return false;
        }
        int a = mesh.positions().row(faces.vertex(faces.start(face)));
        int b = mesh.positions().row(faces.vertex(faces.start(face) + 1));
        int c = mesh.positions().row(faces.vertex(faces.start(face) + 2));
        return a == b || b == c || a == c;
    }
}
