package scenelens.check.mesh;

import java.util.BitSet;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;

/** The triangles of a strip that repeat a vertex: they lead from one stretch to the next, and nobody modelled them. */
final class StripJoins {
    private StripJoins() {}

    /** A new set of those faces. */
    static BitSet of(Mesh mesh) {
        BitSet joins = new BitSet();
        Elements faces = mesh.faces();
        Attribute positions = mesh.positions();
        for (int set = 0; set < mesh.sets().size(); set++) {
            if (mesh.sets().get(set).mode() != Mode.TRIANGLE_STRIP) {
                continue;
            }
            for (int face = faces.firstOfSet(set); face < faces.firstOfSet(set + 1); face++) {
                int a = positions.row(faces.vertex(faces.start(face)));
                int b = positions.row(faces.vertex(faces.start(face) + 1));
                int c = positions.row(faces.vertex(faces.start(face) + 2));
                if (same(positions.array(), a, b) || same(positions.array(), b, c) || same(positions.array(), c, a)) {
                    joins.set(face);
                }
            }
        }
        return joins;
    }

    /** By value, because a strip without indices can only repeat a vertex by copying it. */
    private static boolean same(DataArray positions, int a, int b) {
        return a >= 0 && b >= 0 && FirstEqual.sameRow(positions, a, b);
    }
}
