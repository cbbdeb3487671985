package scenelens.check.diff;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.check.RealFaces;
import scenelens.geometry.hair.HairLines;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;

/**
 * A mesh, or hair as lines, in world space. Its vertices are the position rows that it uses, in the file's order.
 *
 * @param positions x, y, z per vertex
 * @param faces those that count: without broken ones and the triangles that join strips
 * @param rounding how far, in the world, the number type of the positions may have moved one
 */
record PlacedMesh(Instance instance, Mesh mesh, double[] positions, int[] faces, double rounding) {
    static PlacedMesh of(Instance instance) {
        Mesh mesh = instance.shape() instanceof Hair hair ? HairLines.toMesh(hair) : (Mesh) instance.shape();
        UsedRows used = UsedRows.of(mesh);
        double[] positions = new double[3 * used.count()];
        Vector3d point = new Vector3d();
        double reach = 0;
        for (int id = 0; id < used.count(); id++) {
            mesh.positions().array().get(used.row(id), point);
            reach = point.isFinite() ? Math.max(reach, Math.abs(point.get(point.maxComponent()))) : reach;
            instance.world().transformPosition(point);
            positions[3 * id] = point.x;
            positions[3 * id + 1] = point.y;
            positions[3 * id + 2] = point.z;
        }
        BitSet leftOut = RealFaces.leftOut(mesh);
        int[] faces = IntStream.range(0, mesh.faces().count())
                .filter(face -> !leftOut.get(face))
                .toArray();
        Vector3d scale = instance.world().getScale(new Vector3d());
        double step = mesh.positions().array().isDouble() ? 0 : Math.ulp((float) reach);
        return new PlacedMesh(instance, mesh, positions, faces, step * scale.get(scale.maxComponent()));
    }

    int vertexCount() {
        return positions.length / 3;
    }

    Vector3d position(int vertex, Vector3d into) {
        return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** The corners of {@link #faces}, in order; backwards under a mirroring transform, as baking it leaves them. */
    int[] corners() {
        Elements all = mesh.faces();
        boolean mirrored = instance.mirrored();
        IntList corners = new IntList(all.cornerCount());
        for (int face : faces) {
            for (int k = 0, size = all.size(face); k < size; k++) {
                corners.add(all.start(face) + (mirrored ? size - 1 - k : k));
            }
        }
        return corners.toArray();
    }

    /** The vertex at each of some corners of faces, segments or points; -1 where the index is out of range. */
    int[] vertices(Elements elements, int[] corners) {
        UsedRows used = UsedRows.of(mesh);
        return Arrays.stream(corners)
                .map(corner -> mesh.positions().row(elements.vertex(corner)))
                .map(row -> row < 0 ? -1 : used.id(row))
                .toArray();
    }

    /** The vertex at every corner of the segments or points. */
    int[] vertices(Elements.Kind kind) {
        Elements elements = mesh.elements(kind);
        return vertices(elements, IntStream.range(0, elements.cornerCount()).toArray());
    }

    Reference toShape() {
        return new Reference.ToShape(instance.path());
    }

    /** Some of the {@link #faces}, by their places there; the shape for none or all. */
    Reference toFaces(int[] places) {
        return places.length == 0 || places.length == faces.length
                ? toShape()
                : Reference.parts(
                        instance.path(),
                        Reference.Domain.FACE,
                        Arrays.stream(places).map(place -> faces[place]).toArray());
    }

    /** Some of the vertices, each by one of the mesh's own that lies there; the shape for all of them, and for hair. */
    Reference toVertices(BitSet wanted) {
        if (wanted.cardinality() == vertexCount() || instance.shape() != mesh) {
            return toShape();
        }
        BitSet taken = new BitSet();
        UsedRows used = UsedRows.of(mesh);
        IntList found = new IntList();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            for (int corner = 0; corner < elements.cornerCount(); corner++) {
                int row = mesh.positions().row(elements.vertex(corner));
                if (row >= 0 && wanted.get(used.id(row)) && !taken.get(used.id(row))) {
                    taken.set(used.id(row));
                    found.add(elements.vertex(corner));
                }
            }
        }
        return Reference.parts(instance.path(), Reference.Domain.VERTEX, found.toArray());
    }
}
