package scenelens.ui.inspector.properties;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.DataArray;
import scenelens.ui.inspector.content.ArrayUse;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Section;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of arrays and their rows. */
public final class ArrayFacts {
    private ArrayFacts() {}

    static List<Section> array(Asset asset, int index, Progress progress) {
        DataArray array = asset.arrays().get(index);
        List<ArrayUse> uses = ArrayUse.uses(asset, array);
        Section own = new Section("Array")
                .add("Name", array.name())
                .add("Type", array.storedType())
                .add("Rows", array.rows())
                .add("Memory", Words.bytes(array.bytes()))
                .addUnlessZero("Rows not finite", array.nonFiniteRows().cardinality());
        Section ranges = new Section("Ranges");
        for (int component = 0; component < array.components(); component++) {
            progress.step(component, array.components());
            ranges.add(Names.component(ArrayUse.semantic(uses), component), range(array, component));
        }
        Section users = new Section("Used by")
                .add(
                        "Attributes",
                        uses.isEmpty() ? "none" : uses.size() > Facts.MAX_LISTED ? Words.grouped(uses.size()) : "");
        uses.stream()
                .limit(Facts.MAX_LISTED)
                .forEach(use -> users.addLink(
                        Names.of(use.mesh()),
                        use.attribute().label() + ", " + use.attribute().binding(),
                        use.reference()));
        return List.of(own, ranges, users);
    }

    static List<Section> rows(Asset asset, Reference.ToRows rows) {
        DataArray array = asset.arrays().get(rows.array());
        Section section = new Section(Names.ofDetail(asset, rows))
                .addLink("Array", Names.array(asset, rows.array()), new Reference.ToArray(rows.array()));
        Arrays.stream(rows.rows().values())
                .limit(Facts.MAX_LISTED)
                .forEach(row -> section.add(Names.row(asset, row), Names.values(array, row)));
        return List.of(section);
    }

    private static String range(DataArray array, int component) {
        DoubleSummaryStatistics values = IntStream.range(0, array.rows())
                .mapToDouble(row -> array.get(row, component))
                .filter(Double::isFinite)
                .summaryStatistics();
        return values.getCount() == 0 ? "" : Words.number(values.getMin()) + " to " + Words.number(values.getMax());
    }
}
