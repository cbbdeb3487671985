package scenelens.ui.inspector.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.MeshParts;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.PrimitivePlace;
import scenelens.ui.inspector.content.Table;
import scenelens.ui.inspector.content.TableSource;
import scenelens.util.Words;

/** The tables of a placed mesh. */
public final class MeshTables {
    public static final String INDEX_ARRAYS = "Index arrays";
    public static final String VERTEX_ARRAYS = "Vertex arrays";
    public static final String SETS = "Primitive sets";
    static final String VERTEX_BUFFER = "Vertex buffer";

    private final Asset asset;
    private final Mesh mesh;
    private final MeshParts parts;

    public MeshTables(Instance instance) {
        asset = instance.asset();
        mesh = (Mesh) instance.shape();
        parts = new MeshParts(mesh, instance.path());
    }

    public List<TableSource> of(Reference reference) {
        Map<Domain, TableSource> byDomain = new LinkedHashMap<>();
        for (Elements.Kind kind : Elements.Kind.values()) {
            byDomain.put(MeshParts.domain(kind), ElementTable.of(asset, parts, kind));
        }
        byDomain.put(Domain.VERTEX, vertices());
        byDomain.put(Domain.PRIMITIVE_SET, SetTables.sets(parts));
        if (!Names.listsCorners(asset)
                || !parts.named(reference, Domain.PRIMITIVE).findAny().isEmpty()) {
            byDomain.put(Domain.PRIMITIVE, SetTables.primitives(parts));
        }
        Set<TableSource> tables = new LinkedHashSet<>();
        if (reference instanceof Reference.ToAttribute attribute) {
            tables.add(attribute(mesh.attributes().get(attribute.attribute()), reference));
        } else if (reference instanceof Reference.ToParts chosen
                && chosen.indices().size() > 0
                && byDomain.containsKey(chosen.domain())) {
            tables.addAll(mostFitting(chosen, Objects.requireNonNull(byDomain.get(chosen.domain()))));
        }
        tables.addAll(byDomain.values());
        tables.add(vertexBuffer());
        mesh.attributes().stream()
                .map(this::array)
                .filter(array ->
                        tables.stream().noneMatch(other -> other.title().equals(array.title())))
                .forEachOrdered(tables::add);
        return List.copyOf(tables);
    }

    /** The table of the parts' own domain, and the indices of the set that they lie in. */
    private List<TableSource> mostFitting(Reference.ToParts chosen, TableSource own) {
        if (Names.listsCorners(asset) || chosen.domain() == Domain.VERTEX) {
            return List.of(own);
        }
        boolean sets = chosen.domain() == Domain.PRIMITIVE_SET;
        TableSource indices = SetTables.indices(
                parts, sets ? chosen.indices().get(0) : PrimitivePlace.setOf(mesh, chosen.firstPrimitive(mesh)));
        return sets && chosen.indices().size() == 1 ? List.of(indices, own) : List.of(own, indices);
    }

    /** Each vertex's index into every array, as stored, and then its values. */
    private Table vertices() {
        List<Attribute> perVertex = mesh.attributes().stream()
                .filter(attribute -> attribute.binding() == Attribute.Binding.PER_VERTEX)
                .toList();
        List<Column> columns = new ArrayList<>();
        perVertex.stream()
                .filter(attribute -> attribute.indices() != null)
                .forEach(attribute -> columns.add(storedIndex(attribute.label() + " index", attribute)));
        if (Names.listsCorners(asset)) {
            columns.add(Column.words(
                    "In file",
                    vertex -> ElementTable.asListed(mesh, vertex),
                    vertex -> stored(mesh.positions(), vertex)));
        }
        perVertex.forEach(attribute -> columns.addAll(values(attribute, attribute::row)));
        return new Table(
                mesh.positions().indices() == null ? VERTEX_ARRAYS : INDEX_ARRAYS,
                mesh.positions().length(),
                columns,
                parts.selector(Domain.VERTEX),
                parts::vertices);
    }

    private Table attribute(Attribute attribute, Reference whole) {
        List<Column> columns = new ArrayList<>();
        if (attribute.indices() != null) {
            columns.add(storedIndex("Array row", attribute));
            if (Names.listsCorners(asset)) {
                columns.add(new Column(
                        "In file",
                        entry -> ElementTable.listedNumber(attribute, entry),
                        entry -> stored(attribute, entry),
                        true));
            }
        }
        columns.addAll(values(attribute, attribute::row));
        Function<int[], Reference> selector =
                switch (attribute.binding()) {
                    case PER_VERTEX -> within(Domain.VERTEX, mesh.positions().length());
                    case PER_PRIMITIVE ->
                        within(
                                Domain.PRIMITIVE,
                                mesh.faces().firstPrimitiveOfSet(mesh.sets().size()));
                    case PER_PRIMITIVE_SET ->
                        within(Domain.PRIMITIVE_SET, mesh.sets().size());
                    case OVERALL, OFF -> rows -> whole;
                };
        return new Table(
                Words.printable(attribute.label()) + " attribute",
                attribute.length(),
                columns,
                selector,
                reference -> IntStream.empty());
    }

    /** An array may be longer than its binding needs. */
    private Function<int[], Reference> within(Domain domain, int count) {
        return parts.selector(domain, row -> row < count ? row : -1);
    }

    private Table array(Attribute attribute) {
        boolean perVertex = attribute.binding() == Attribute.Binding.PER_VERTEX;
        return AssetTables.array(
                asset,
                asset.arrays().indexOf(attribute.array()),
                attribute.semantic(),
                reference -> perVertex ? parts.vertices(reference).map(attribute::row) : IntStream.empty());
    }

    /** Three rows for each triangle, with every index resolved: what a renderer would upload. */
    private Table vertexBuffer() {
        Triangles triangles = Triangles.of(mesh);
        IntUnaryOperator vertex = row -> triangles.vertex(row / 3, row % 3);
        List<Column> columns = new ArrayList<>(List.of(
                Column.whole("Triangle", row -> row / 3), Column.whole("Face", row -> triangles.face(row / 3))));
        for (Attribute attribute : mesh.attributes()) {
            if (attribute.binding() != Attribute.Binding.OFF) {
                columns.addAll(values(
                        attribute,
                        row -> attribute.row(mesh.faces(), triangles.face(row / 3), vertex.applyAsInt(row))));
            }
        }
        return new Table(
                VERTEX_BUFFER,
                3 * triangles.count(),
                columns,
                parts.selector(Domain.VERTEX, vertex),
                reference -> parts.elements(reference, Elements.Kind.FACE)
                        .flatMap(face ->
                                IntStream.range(3 * triangles.firstOfFace(face), 3 * triangles.firstOfFace(face + 1))));
    }

    static List<Column> values(Attribute attribute, IntUnaryOperator arrayRow) {
        int components = attribute.array().components();
        return IntStream.range(0, components)
                .mapToObj(component -> Column.component(
                        attribute.label()
                                + (components == 1 ? "" : " " + Names.component(attribute.semantic(), component)),
                        attribute.array(),
                        component,
                        arrayRow))
                .toList();
    }

    private static Column storedIndex(String title, Attribute attribute) {
        return Column.whole(title, entry -> stored(attribute, entry));
    }

    /** The row that an entry names, even if it is out of range; -1 where it names none. */
    static int stored(Attribute attribute, int entry) {
        int[] indices = attribute.indices();
        return indices == null ? entry : entry >= 0 && entry < indices.length ? indices[entry] : Attribute.ABSENT;
    }
}
