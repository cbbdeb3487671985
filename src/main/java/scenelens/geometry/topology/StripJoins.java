package scenelens.geometry.topology;

import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;

/** Tells the triangles that only join two strips from those that the artist made. */
public final class StripJoins {
    private StripJoins() {}

    /**
     * For each face the number of its strip or fan, from 0, or -1 for a join and for a face in neither. Strips that are
     * joined into one primitive count one by one; a single flat triangle only turns a strip.
     */
    public static int[] stripOfFace(Mesh mesh) {
        Elements faces = mesh.faces();
        int[] strips = new int[faces.count()];
        int strip = -1;
        int primitive = -1;
        int joins = 0;
        for (int face = 0; face < strips.length; face++) {
            Mode mode = mesh.sets().get(faces.set(face)).mode();
            if (!mode.isStripOrFan() || isJoin(mesh, face)) {
                strips[face] = -1;
                joins++;
            } else {
                strip += faces.primitive(face) != primitive || joins > 1 ? 1 : 0;
                strips[face] = strip;
                primitive = faces.primitive(face);
                joins = 0;
            }
        }
        return strips;
    }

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
