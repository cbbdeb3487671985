package scenelens.ui.inspector.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.MeshParts;
import scenelens.ui.inspector.content.PrimitivePlace;
import scenelens.ui.inspector.content.Table;

/** The tables that show how a mesh's primitives are stored. */
public final class SetTables {
    private SetTables() {}

    /** What the set's indices or run lengths take up. */
    public static long bytes(PrimitiveSet set) {
        if (set instanceof PrimitiveSet.Indexed indexed) {
            return (long) indexed.indexBytes() * set.length();
        }
        return set instanceof PrimitiveSet.Runs ? (long) Integer.BYTES * set.runCount() : 0;
    }

    static Table sets(MeshParts parts) {
        List<PrimitiveSet> sets = parts.mesh().sets();
        Elements numbering = parts.mesh().faces();
        List<Column> columns = List.of(
                Column.names("Type", sets.size(), row -> sets.get(row).type()),
                mode(row -> sets.get(row).mode()),
                Column.whole("Vertices", row -> sets.get(row).length()),
                Column.whole("Runs", row -> sets.get(row).runCount()),
                Column.whole(
                        "Primitives",
                        row -> numbering.firstPrimitiveOfSet(row + 1) - (long) numbering.firstPrimitiveOfSet(row)),
                Column.whole(
                        "Index width",
                        row -> sets.get(row) instanceof PrimitiveSet.Indexed indexed ? indexed.indexBytes() : 0),
                Column.whole("Bytes", row -> bytes(sets.get(row))));
        return new Table(
                MeshTables.SETS,
                sets.size(),
                columns,
                parts.selector(Domain.PRIMITIVE_SET),
                reference -> parts.named(reference, Domain.PRIMITIVE_SET));
    }

    static Table primitives(MeshParts parts) {
        Mesh mesh = parts.mesh();
        Elements numbering = mesh.faces();
        List<Column> columns = List.of(
                Column.whole("Set", row -> PrimitivePlace.setOf(mesh, row)),
                mode(row -> mesh.sets().get(PrimitivePlace.setOf(mesh, row)).mode()),
                Column.whole("Run", row -> PrimitivePlace.of(mesh, row).run()),
                Column.whole("Offset", row -> PrimitivePlace.of(mesh, row).offset()),
                Column.whole("Length", row -> PrimitivePlace.of(mesh, row).length()));
        Function<Reference, IntStream> finder = reference -> Stream.of(
                        parts.named(reference, Domain.PRIMITIVE),
                        parts.named(reference, Domain.FACE).map(numbering::primitive),
                        parts.named(reference, Domain.PRIMITIVE_SET)
                                .flatMap(set -> IntStream.range(
                                        numbering.firstPrimitiveOfSet(set), numbering.firstPrimitiveOfSet(set + 1))))
                .flatMapToInt(Function.identity());
        return new Table(
                "Primitives",
                numbering.firstPrimitiveOfSet(mesh.sets().size()),
                columns,
                parts.selector(Domain.PRIMITIVE),
                finder);
    }

    /** One set's vertices in the order that it draws them. */
    static Table indices(MeshParts parts, int index) {
        Mesh mesh = parts.mesh();
        PrimitiveSet set = mesh.sets().get(index);
        Elements elements = mesh.elements(set.mode().kind());
        List<Column> columns = new ArrayList<>(List.of(Column.whole("Vertex", set::vertex)));
        columns.addAll(
                MeshTables.values(mesh.positions(), offset -> mesh.positions().row(set.vertex(offset))));
        Function<Reference, IntStream> finder = reference ->
                parts.named(reference, Domain.PRIMITIVE_SET).findAny().isPresent()
                        ? IntStream.empty()
                        : parts.elements(reference, set.mode().kind())
                                .filter(element -> elements.set(element) == index)
                                .flatMap(element -> IntStream.range(0, elements.size(element))
                                        .map(corner -> PrimitivePlace.offsetOfCorner(mesh, elements, element, corner)));
        IntUnaryOperator vertex =
                offset -> set.vertex(offset) < mesh.positions().length() ? set.vertex(offset) : -1;
        return new Table(
                "Indices of set " + index, set.length(), columns, parts.selector(Domain.VERTEX, vertex), finder);
    }

    private static Column mode(IntFunction<Mode> mode) {
        return Column.words(
                "Mode", row -> mode.apply(row).name(), row -> mode.apply(row).ordinal());
    }
}
