package scenelens.check;

import java.util.BitSet;
import org.joml.Vector3d;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;

/** The faces that somebody modelled: not those with an index out of range, nor the triangles that join strips. */
public final class RealFaces {
    private RealFaces() {}

    /** A new set of the other faces. */
    public static BitSet leftOut(Mesh mesh) {
        BitSet leftOut =
                (BitSet) Undrawable.of(mesh).outOfRange(Elements.Kind.FACE).clone();
        Elements faces = mesh.faces();
        for (int set = 0; set < mesh.sets().size(); set++) {
            if (mesh.sets().get(set).mode() == Mode.TRIANGLE_STRIP) {
                for (int face = faces.firstOfSet(set); face < faces.firstOfSet(set + 1); face++) {
                    if (!leftOut.get(face) && repeatsPosition(mesh, faces.start(face))) {
                        leftOut.set(face);
                    }
                }
            }
        }
        return leftOut;
    }

    /** By value, because a strip without indices can only repeat a vertex by copying it. */
    private static boolean repeatsPosition(Mesh mesh, int corner) {
        Vector3d a = position(mesh, corner);
        Vector3d b = position(mesh, corner + 1);
        Vector3d c = position(mesh, corner + 2);
        return a.equals(b, 0) || b.equals(c, 0) || c.equals(a, 0);
    }

    private static Vector3d position(Mesh mesh, int corner) {
        return mesh.positions().array().get(mesh.positions().row(mesh.faces().vertex(corner)), new Vector3d());
    }
}
