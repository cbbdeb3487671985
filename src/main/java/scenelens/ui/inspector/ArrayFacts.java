package scenelens.ui.inspector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.scene.Asset;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Reference;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of arrays and their rows. */
final class ArrayFacts {
    private ArrayFacts() {}

    /** An attribute that reads an array. */
    record Use(Mesh mesh, Reference.ToAttribute reference) {
        Attribute attribute() {
            return mesh.attributes().get(reference.attribute());
        }
    }

    /** Each mesh counts once, at its first placement. */
    static List<Use> uses(Asset asset, DataArray array) {
        List<Use> uses = new ArrayList<>();
        Set<Mesh> seen = new HashSet<>();
        for (Instance instance : asset.instances()) {
            if (instance.shape() instanceof Mesh mesh && seen.add(mesh)) {
                for (int i = 0; i < mesh.attributes().size(); i++) {
                    if (mesh.attributes().get(i).array() == array) {
                        uses.add(new Use(mesh, new Reference.ToAttribute(instance.path(), i)));
                    }
                }
            }
        }
        return uses;
    }

    static Attribute.Semantic semantic(List<Use> uses) {
        return uses.isEmpty()
                ? Attribute.Semantic.OTHER
                : uses.get(0).attribute().semantic();
    }

    static List<Section> array(Asset asset, int index, Progress progress) {
        DataArray array = asset.arrays().get(index);
        List<Use> uses = uses(asset, array);
        Section own = new Section("Array")
                .add("Name", array.name())
                .add("Type", array.storedType())
                .add("Rows", array.rows())
                .add("Memory", Words.bytes(array.bytes()))
                .addUnlessZero("Rows not finite", array.nonFiniteRows().cardinality());
        Section ranges = new Section("Ranges");
        for (int component = 0; component < array.components(); component++) {
            progress.step(component, array.components());
            ranges.add(Names.component(semantic(uses), component), range(array, component));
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
