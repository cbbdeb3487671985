package scenelens.ui.inspector.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.MeshParts;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Table;

/** The list of a mesh's faces, segments or points. */
public final class ElementTable {
    private ElementTable() {}

    static Table of(Asset asset, MeshParts parts, Elements.Kind kind) {
        Mesh mesh = parts.mesh();
        Elements elements = mesh.elements(kind);
        List<Column> columns = new ArrayList<>(List.of(Column.whole("Corners", elements::size)));
        if (Names.listsCorners(asset)) {
            columns.add(Column.words(
                    "In file",
                    element -> asListed(mesh, elements, element),
                    element -> MeshTables.stored(mesh.positions(), elements.vertex(elements.start(element)))));
        } else {
            columns.addAll(List.of(
                    Column.whole("Set", elements::set),
                    Column.whole("Primitive", elements::primitive),
                    perCorner("Vertices", elements, vertex -> vertex)));
        }
        for (Attribute attribute : mesh.attributes()) {
            if (attribute.indices() != null && attribute.binding() == Attribute.Binding.PER_VERTEX) {
                columns.add(perCorner(
                        attribute.label() + " indices", elements, vertex -> MeshTables.stored(attribute, vertex)));
            }
        }
        IntRuns materials = mesh.materials();
        if (Names.listsCorners(asset) || materials.runCount() > 1 || materials.runValue(0) >= 0) {
            IntUnaryOperator material = element -> materials.get(elements.primitive(element));
            columns.add(Column.whole("Material id", material::applyAsInt));
            columns.add(Column.words(
                    "Material", element -> Names.material(asset, material.applyAsInt(element)), material::applyAsInt));
        }
        IntRuns groups = mesh.smoothingGroups();
        if (groups != null && (Names.listsCorners(asset) || !mesh.isFlat())) {
            columns.add(Column.whole("Smoothing", element -> groups.get(elements.primitive(element))));
        }
        return new Table(
                Names.sentence(kind) + "s",
                elements.count(),
                columns,
                parts.selector(MeshParts.domain(kind)),
                reference -> parts.elements(reference, kind));
    }

    /** The corners as a file that lists them has them, counted from 1: "1/1/1 2/2/1 3/3/1". */
    public static String asListed(Mesh mesh, Elements elements, int element) {
        return corners(elements, element, vertex -> asListed(mesh, vertex));
    }

    public static String asListed(Mesh mesh, int vertex) {
        String uv = listedNumber(mesh.attribute(Attribute.Semantic.TEXCOORD, 0), vertex);
        String normal = listedNumber(mesh.attribute(Attribute.Semantic.NORMAL, 0), vertex);
        return listedNumber(mesh.positions(), vertex)
                + (normal.isEmpty() ? uv.isEmpty() ? "" : "/" + uv : "/" + uv + "/" + normal);
    }

    /** Empty where the entry has no value, and "?" where the file's number leads before the first row. */
    static String listedNumber(@Nullable Attribute attribute, int entry) {
        int row = attribute == null ? Attribute.ABSENT : MeshTables.stored(attribute, entry);
        return row == Attribute.ABSENT ? "" : row < 0 ? "?" : Long.toString(row + 1L);
    }

    private static Column perCorner(String title, Elements elements, IntUnaryOperator ofVertex) {
        return new Column(
                title,
                element -> corners(elements, element, vertex -> Integer.toString(ofVertex.applyAsInt(vertex))),
                element -> ofVertex.applyAsInt(elements.vertex(elements.start(element))),
                true);
    }

    private static String corners(Elements elements, int element, IntFunction<String> ofVertex) {
        return IntStream.range(elements.start(element), elements.start(element + 1))
                .map(elements::vertex)
                .mapToObj(ofVertex)
                .collect(Collectors.joining(" "));
    }
}
