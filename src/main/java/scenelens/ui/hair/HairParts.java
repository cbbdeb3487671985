package scenelens.ui.hair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.Strands;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.StrandAttribute;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.Table;
import scenelens.ui.inspector.content.TableSource;

/** The strands and vertices of one placed groom, as references name them and as tables. */
record HairParts(Hair hair, ShapePath path) {
    /** Those that the reference names, or whose vertices it names. */
    IntStream strands(Reference reference) {
        return IntStream.concat(
                named(reference, Reference.Domain.STRAND),
                named(reference, Reference.Domain.VERTEX).map(hair::strandAt));
    }

    /** The parts of this groom in one domain. A selection may be a moment ahead of the picture, so each is checked. */
    IntStream named(Reference reference, Reference.Domain domain) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().stream().flatMapToInt(one -> named(one, domain));
        }
        int count = domain == Reference.Domain.STRAND
                ? hair.strandCount()
                : hair.points().rows();
        return reference instanceof Reference.ToParts parts
                        && parts.domain() == domain
                        && parts.path().equals(path)
                ? Arrays.stream(parts.indices().values()).filter(index -> index >= 0 && index < count)
                : IntStream.empty();
    }

    IntStream rowsOf(int strand) {
        return IntStream.range(hair.starts()[strand], hair.starts()[strand + 1]);
    }

    TableSource strandTable() {
        List<Column> columns = new ArrayList<>(List.of(
                Column.whole("First vertex", strand -> hair.starts()[strand]),
                Column.whole("Segments", strand -> hair.size(strand) - 1L),
                Column.real("Length", strand -> Strands.length(hair, strand))));
        addColumns(columns, hair.points(), strand -> hair.starts()[strand], "Root X", "Root Y", "Root Z");
        addColumns(columns, hair.points(), strand -> hair.starts()[strand + 1] - 1, "Tip X", "Tip Y", "Tip Z");
        addAttributes(columns, true);
        return new Table(
                "Strands",
                hair.strandCount(),
                columns,
                rows -> Reference.parts(path, Reference.Domain.STRAND, rows),
                this::strands);
    }

    TableSource vertexTable() {
        List<Column> columns = new ArrayList<>(List.of(
                Column.whole("Strand", hair::strandAt),
                Column.whole("From the root", row -> (long) row - hair.starts()[hair.strandAt(row)])));
        addColumns(columns, hair.points(), row -> row, "X", "Y", "Z");
        addColumns(columns, hair.radii(), row -> row, "Radius");
        addColumns(columns, hair.colors(), row -> row, "R", "G", "B", "A");
        addAttributes(columns, false);
        return new Table(
                "Vertices",
                hair.points().rows(),
                columns,
                rows -> Reference.parts(path, Reference.Domain.VERTEX, rows),
                reference -> IntStream.concat(
                        named(reference, Reference.Domain.VERTEX),
                        named(reference, Reference.Domain.STRAND).flatMap(this::rowsOf)));
    }

    private void addAttributes(List<Column> columns, boolean perStrand) {
        for (StrandAttribute attribute : hair.attributes()) {
            DataArray array = attribute.array();
            for (int c = 0; attribute.perStrand() == perStrand && c < array.components(); c++) {
                columns.add(Column.component(
                        array.name() + (array.components() == 1 ? "" : " " + c), array, c, row -> row));
            }
        }
    }

    private static void addColumns(
            List<Column> columns, @Nullable DataArray array, IntUnaryOperator arrayRow, String... titles) {
        for (int c = 0; array != null && c < Math.min(titles.length, array.components()); c++) {
            columns.add(Column.component(titles[c], array, c, arrayRow));
        }
    }
}
