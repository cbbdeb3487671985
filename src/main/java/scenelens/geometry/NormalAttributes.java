package scenelens.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.Attribute;
import scenelens.scene.Attribute.Semantic;
import scenelens.scene.DataArray;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.PrimitiveSet;
import scenelens.util.IntList;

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
                return completed(withOwnCorners(mesh), smoothing);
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

    /** The same faces, segments and points, with a vertex for each corner, as in an OBJ. */
    private static Mesh withOwnCorners(Mesh mesh) {
        List<PrimitiveSet> sets = new ArrayList<>();
        List<IntList> rows =
                mesh.attributes().stream().map(attribute -> new IntList()).toList();
        IntList origins = new IntList();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            int first = rows.get(0).size();
            IntList starts = new IntList();
            starts.add(0);
            for (int e = 0; e < elements.count(); e++) {
                if (Undrawable.of(mesh).outOfRange(kind).get(e)
                        || (kind == Elements.Kind.FACE && StripJoins.isJoin(mesh, e))) {
                    continue;
                }
                for (int a = 0; a < rows.size(); a++) {
                    for (int corner = elements.start(e); corner < elements.start(e + 1); corner++) {
                        rows.get(a).add(mesh.attributes().get(a).row(elements, e, elements.vertex(corner)));
                    }
                }
                starts.add(rows.get(0).size() - first);
                origins.add(elements.primitive(e));
            }
            if (starts.size() > 1) {
                sets.add(
                        kind == Elements.Kind.FACE
                                ? new PrimitiveSet.Runs(Mode.POLYGON, first, starts.toArray())
                                : new PrimitiveSet.Range(
                                        kind == Elements.Kind.SEGMENT ? Mode.LINES : Mode.POINTS,
                                        first,
                                        starts.last()));
            }
        }
        List<Attribute> attributes = new ArrayList<>();
        for (int a = 0; a < rows.size(); a++) {
            Attribute old = mesh.attributes().get(a);
            if (old.binding() != Attribute.Binding.OFF) {
                attributes.add(new Attribute(
                        old.semantic(),
                        old.unit(),
                        old.array(),
                        Attribute.Binding.PER_VERTEX,
                        rows.get(a).toArray()));
            }
        }
        return mesh.withAttributes(attributes).withSets(sets, origins.toArray());
    }
}
