package scenelens.geometry.normals;

import java.util.stream.Stream;
import scenelens.geometry.topology.OwnCorners;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** Gives a mesh a normal attribute that covers every face corner. */
public final class NormalAttributes {
    private NormalAttributes() {}

    /**
     * The mesh with {@link CornerNormals#of} as its normals. Its sets stay, unless one vertex needs several normals, as
     * in a strip that is shaded flat: then every face becomes a polygon of its own.
     */
    public static Mesh completed(Mesh mesh, CornerNormals.Smoothing smoothing) {
        CornerNormals normals = CornerNormals.of(mesh, smoothing);
        Elements faces = mesh.faces();
        int[] rows = new int[vertexLimit(mesh)];
        for (int corner = 0; corner < faces.cornerCount(); corner++) {
            int vertex = faces.vertex(corner);
            int row = normals.rows()[corner];
            if (row > 0 && rows[vertex] > 0 && rows[vertex] != row) {
                return completed(OwnCorners.of(mesh), smoothing);
            } else if (row > 0) {
                rows[vertex] = row;
            }
        }
        Attribute added = Attribute.perVertex(Semantic.NORMAL, DataArray.of("normals", 3, normals.values()), rows);
        Stream<Attribute> others = mesh.attributes().stream()
                .filter(attribute -> attribute.semantic() != Semantic.NORMAL || attribute.unit() > 0);
        return mesh.withAttributes(Stream.concat(others, Stream.of(added)).toList());
    }

    private static int vertexLimit(Mesh mesh) {
        int highest = -1;
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            for (int corner = 0; corner < elements.cornerCount(); corner++) {
                highest = Math.max(
                        highest,
                        Math.min(elements.vertex(corner), mesh.positions().length() - 1));
            }
        }
        return highest + 1;
    }
}
