package scenelens.ui.uv;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** The faces of one placed mesh that share a material and have a finite UV at every corner. */
record UvFaces(Instance placed, Attribute uvs, BitSet faces) {
    Mesh mesh() {
        return (Mesh) placed.shape();
    }

    Vector3d uv(int face, int corner, Vector3d into) {
        Elements all = mesh().faces();
        return uvs.array().get(uvs.row(all, face, all.vertex(corner)), into);
    }

    void addTo(Bounds.Builder bounds, int face) {
        Vector3d uv = new Vector3d();
        for (int corner = mesh().faces().start(face); corner < mesh().faces().start(face + 1); corner++) {
            uv(face, corner, uv);
            bounds.add(uv.x, uv.y, 0);
        }
    }

    /** The faces that hold a point, by the even-odd rule. */
    IntStream facesAt(double u, double v) {
        Elements all = mesh().faces();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        return faces.stream().filter(face -> {
            boolean inside = false;
            uv(face, all.start(face + 1) - 1, a);
            for (int corner = all.start(face); corner < all.start(face + 1); corner++, a.set(b)) {
                uv(face, corner, b);
                inside ^= (a.y > v) != (b.y > v) && u < a.x + (v - a.y) / (b.y - a.y) * (b.x - a.x);
            }
            return inside;
        });
    }
}
