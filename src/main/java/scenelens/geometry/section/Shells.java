package scenelens.geometry.section;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Welder;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.DisjointSets;
import scenelens.work.Progress;

/**
 * Tells which triangles bound solids. Triangles that share positions form a shell, which is solid if its openings have
 * next to no area: the cracks of a tessellated part have none, and the ends of a tube have.
 */
final class Shells {
    /** The share of a shell's area that may be missing. */
    private static final double LEAK = 1e-3;

    final BitSet solid = new BitSet();

    /** {@code corners} has three of the welder's numbers for each triangle. */
    Shells(int[] corners, Welder welder) {
        double[] points = welder.points();
        DisjointSets shells = new DisjointSets(welder.count());
        for (int corner = 0; corner < corners.length; corner++) {
            shells.join(corners[corner], corners[corner - corner % 3]);
        }
        Mesh whole = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, points), null)),
                List.of(new PrimitiveSet.Indexed(Mode.TRIANGLES, corners, Integer.BYTES)));
        Edges edges = new Edges(whole.faces(), corners, welder.count(), Progress.NONE);
        int[] open = edges.firstCorners().stream()
                .filter(corner -> edges.faceCount(corner) % 2 == 1)
                .toArray();
        DisjointSets rims = new DisjointSets(welder.count());
        Arrays.stream(open).forEach(corner -> rims.join(corners[corner], corners[edges.end(corner)]));
        Map<Integer, Vector3d> openings = new TreeMap<>();
        for (int first : open) {
            int rim = rims.find(corners[first]);
            int corner = first;
            do {
                openings.computeIfAbsent(rim, unused -> new Vector3d())
                        .add(twiceArea(points, rim, corners[corner], corners[edges.end(corner)]));
                corner = edges.neighbour(corner);
            } while (corner != first);
        }
        double[] spare = new double[welder.count()];
        openings.forEach((rim, area) -> spare[shells.find(rim)] -= area.length());
        for (int at = 0; at < corners.length; at += 3) {
            spare[shells.find(corners[at])] += LEAK
                    * twiceArea(points, corners[at], corners[at + 1], corners[at + 2])
                            .length();
        }
        for (int at = 0; at < corners.length; at += 3) {
            solid.set(at / 3, spare[shells.find(corners[at])] > 0);
        }
    }

    /** By the numbers of {@code Triangles.of(mesh)}; worked out once. */
    static Shells of(Mesh mesh) {
        return mesh.derived(Shells.class, unused -> {
            Triangles triangles = Triangles.of(mesh);
            Welder welder = new Welder(triangles.count());
            Vector3d point = new Vector3d();
            int[] corners = new int[3 * triangles.count()];
            Arrays.setAll(corners, corner -> welder.add(triangles.position(corner / 3, corner % 3, point)));
            return new Shells(corners, welder);
        });
    }

    private static Vector3d twiceArea(double[] p, int a, int b, int c) {
        return new Vector3d(p[3 * b] - p[3 * a], p[3 * b + 1] - p[3 * a + 1], p[3 * b + 2] - p[3 * a + 2])
                .cross(p[3 * c] - p[3 * a], p[3 * c + 1] - p[3 * a + 1], p[3 * c + 2] - p[3 * a + 2]);
    }
}
