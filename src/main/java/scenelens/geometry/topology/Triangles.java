package scenelens.geometry.topology;

import java.util.BitSet;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;

/** A mesh's drawable faces as triangles, in face order, each leading back to its face and corners. */
public final class Triangles {
    private final Elements faces;
    private final Attribute positions;
    private final int count;
    /** Three face corners per triangle; null where the faces are these triangles already. */
    private final int @Nullable [] corners;

    private Triangles(Mesh mesh) {
        faces = mesh.faces();
        positions = mesh.positions();
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        if (faces.count() == 0 || (faces.uniformSize() == 3 && skipped.isEmpty())) {
            count = faces.count();
            corners = null;
            return;
        }
        IntList found = new IntList(Math.multiplyExact(3, faces.cornerCount() - 2 * faces.count()));
        PolygonSplitter splitter = new PolygonSplitter(faces, positions);
        for (int face = skipped.nextClearBit(0); face < faces.count(); face = skipped.nextClearBit(face + 1)) {
            splitter.split(face, found);
        }
        count = found.size() / 3;
        corners = found.backing();
    }

    private Triangles(Mesh moved, Triangles before) {
        faces = moved.faces();
        positions = moved.positions();
        count = before.count;
        corners = before.corners;
    }

    /** Has {@code moved}, which has the faces of {@code before}, split along the same diagonals, as an engine does. */
    public static Mesh splitLike(Mesh before, Mesh moved) {
        if (before.faces().uniformSize() != 3
                && Undrawable.of(before)
                        .skipped(Elements.Kind.FACE)
                        .equals(Undrawable.of(moved).skipped(Elements.Kind.FACE))) {
            Triangles split = of(before);
            moved.derived(Triangles.class, unused -> new Triangles(moved, split));
        }
        return moved;
    }

    public static Triangles of(Mesh mesh) {
        return mesh.derived(Triangles.class, Triangles::new);
    }

    public int count() {
        return count;
    }

    /** The corner of {@link Mesh#faces()} at corner {@code k}, from 0 to 2, of a triangle. */
    public int corner(int triangle, int k) {
        return corners == null ? 3 * triangle + k : corners[3 * triangle + k];
    }

    public int vertex(int triangle, int k) {
        return faces.vertex(corner(triangle, k));
    }

    /** The row of the position array; always in range and finite. */
    public int row(int triangle, int k) {
        return positions.row(vertex(triangle, k));
    }

    /** Fills {@code into} with the position rows of {@code n} triangles, three each; for hot loops. */
    public void rows(int first, int n, int[] into) {
        int[] indices = positions.indices();
        if (corners == null && indices != null && faces.isConsecutive()) {
            System.arraycopy(indices, faces.vertex(3 * first), into, 0, 3 * n);
            return;
        } else if (corners == null && indices == null) {
            faces.vertices(3 * first, 3 * n, into);
            return;
        }
        for (int i = 0; i < 3 * n; i++) {
            int vertex = faces.vertex(corners == null ? 3 * first + i : corners[3 * first + i]);
            into[i] = indices == null ? vertex : indices[vertex];
        }
    }

    /** The position in the mesh's own space. */
    public Vector3d position(int triangle, int k, Vector3d into) {
        return positions.array().get(row(triangle, k), into);
    }

    public int face(int triangle) {
        return corners == null ? triangle : faces.elementAt(corners[3 * triangle]);
    }

    /** The first triangle of {@code face} or of a later one, or {@code count()}. */
    public int firstOfFace(int face) {
        if (corners == null) {
            return face;
        }
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (corners[3 * middle] < faces.start(face)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether the side from corner {@code k} to the next is the polygon's own edge, and not a diagonal. */
    public boolean isPolygonEdge(int triangle, int k) {
        if (corners == null) {
            return true;
        }
        int step = corner(triangle, (k + 1) % 3) - corner(triangle, k);
        return step == 1 || step == 1 - faces.size(face(triangle));
    }
}
