package scenelens.ui.inspector.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.format.io.PathSearch;
import scenelens.scene.Property;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.ArrayUse;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.JointUse;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.ShapeInspector;
import scenelens.ui.inspector.content.Shapes;
import scenelens.ui.inspector.content.Table;
import scenelens.ui.inspector.content.TableSource;
import scenelens.ui.model.References;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** The tables on offer for a reference. Not for the UI thread. */
public final class AssetTables {
    public static final String SHAPES = "Shapes";
    public static final String ARRAYS = "Arrays";
    public static final String MATERIALS = "Materials";

    private AssetTables() {}

    /** The most fitting first, and none without rows. */
    public static List<TableSource> of(Asset asset, Reference reference, Progress progress) throws IOException {
        return candidates(asset, reference, progress).stream()
                .filter(table -> table.rowCount() > 0)
                .toList();
    }

    /** What tells two tables of one title in one asset apart. */
    static Reference scope(Reference reference) {
        Reference lead = lead(reference);
        ShapePath path = Reference.shapePath(lead);
        if (lead instanceof Reference.ToVoxels voxels) {
            return new Reference.ToGrid(voxels.path(), voxels.grid());
        } else if (lead instanceof Reference.ToKeys keys) {
            return keys.track();
        } else if (lead instanceof Reference.ToGrid
                || lead instanceof Reference.ToNode
                || References.clipIndex(lead) >= 0) {
            return lead;
        }
        return path == null ? new Reference.ToFile() : new Reference.ToShape(path);
    }

    /** Of several things, the first chooses the table, unless it is a whole node or shape. */
    static Reference lead(Reference reference) {
        if (!(reference instanceof Reference.ToMany many)) {
            return reference;
        }
        Reference first =
                many.all().isEmpty() ? new Reference.ToFile() : lead(many.all().get(0));
        return first instanceof Reference.ToShape || first instanceof Reference.ToNode ? new Reference.ToFile() : first;
    }

    private static List<TableSource> candidates(Asset asset, Reference reference, Progress progress)
            throws IOException {
        Reference lead = lead(reference);
        ShapePath path = Reference.shapePath(lead);
        if (path != null) {
            Instance instance = Shapes.instance(asset, path);
            Optional<ShapeInspector> inspector = Shapes.inspector(instance.shape());
            return inspector.isPresent() ? inspector.get().tables(instance, lead, progress) : List.of();
        } else if (lead instanceof Reference.ToNode node) {
            NodeRig rigging = References.rigging(asset, node);
            return List.of(
                    RigTables.weights(
                            rigging != null && rigging.isJoint()
                                    ? JointUse.of(asset, rigging.key(), progress)
                                    : List.of()),
                    shapes(Shapes.below(asset, node.path())));
        } else if (References.clipIndex(lead) >= 0) {
            Reference.ToTrack track = References.track(lead);
            Table channels = RigTables.channels(asset, References.clipIndex(lead));
            return track == null
                    ? List.of(channels, RigTables.clips(asset))
                    : List.of(RigTables.keys(asset, track), channels);
        } else if (lead instanceof Reference.ToMaterial || lead instanceof Reference.ToMap) {
            return List.of(materials(asset));
        }
        int array = References.arrayIndex(lead);
        return array < 0
                ? List.of(shapes(asset.instances()), arrays(asset), materials(asset), RigTables.clips(asset))
                : List.of(
                        array(
                                asset,
                                array,
                                ArrayUse.semantic(
                                        ArrayUse.uses(asset, asset.arrays().get(array))),
                                other -> IntStream.empty()),
                        arrays(asset));
    }

    /** An array's values. {@code otherRows} finds the rows for references that do not name the array. */
    static Table array(Asset asset, int index, Attribute.Semantic semantic, Function<Reference, IntStream> otherRows) {
        DataArray array = asset.arrays().get(index);
        List<Column> columns = new ArrayList<>();
        int base = asset.conventions().indexBase();
        if (base != 0) {
            columns.add(Column.whole("In file", row -> (long) row + base));
        }
        for (int component = 0; component < array.components(); component++) {
            columns.add(Column.component(Names.component(semantic, component), array, component, row -> row));
        }
        return new Table(
                ("Array " + index + " " + Words.printable(array.name())).strip(),
                array.rows(),
                columns,
                rows -> Reference.rows(index, rows),
                reference -> reference instanceof Reference.ToRows rows && rows.array() == index
                        ? Arrays.stream(rows.rows().values())
                        : otherRows.apply(reference));
    }

    private static Table shapes(List<Instance> instances) {
        Lazy<Map<ShapePath, Integer>> rows = new Lazy<>();
        Supplier<Map<ShapePath, Integer>> index = () -> IntStream.range(0, instances.size())
                .boxed()
                .collect(Collectors.toMap(row -> instances.get(row).path(), row -> row));
        IntFunction<Shape> shape = row -> instances.get(row).shape();
        List<Column> columns = List.of(
                Column.names("Name", instances.size(), row -> Names.of(shape.apply(row))),
                Column.names("Node", instances.size(), row -> Names.way(instances.get(row))),
                Column.names("Kind", instances.size(), row -> Names.kind(shape.apply(row))),
                Column.words("Contents", row -> Shapes.summary(shape.apply(row)), row -> size(shape.apply(row))),
                Column.whole(
                        "Primitive sets",
                        row -> shape.apply(row) instanceof Mesh mesh
                                ? mesh.sets().size()
                                : 0),
                Column.names(
                        "Attributes",
                        instances.size(),
                        row -> shape.apply(row) instanceof Mesh mesh
                                ? mesh.attributes().stream()
                                        .map(Attribute::label)
                                        .collect(Collectors.joining(", "))
                                : ""));
        return new Table(
                SHAPES,
                instances.size(),
                columns,
                Table.each(row -> new Reference.ToShape(instances.get(row).path())),
                reference -> reference instanceof Reference.ToShape to
                        ? IntStream.of(rows.get(index).getOrDefault(to.path(), -1))
                        : IntStream.empty());
    }

    private static double size(Shape shape) {
        return shape.match(
                mesh -> (double) mesh.faces().count()
                        + mesh.segments().count()
                        + mesh.points().count(),
                hair -> (double) hair.strandCount(),
                volume -> Double.NaN);
    }

    private static Table arrays(Asset asset) {
        List<DataArray> arrays = asset.arrays();
        List<Column> columns = List.of(
                Column.names("Name", arrays.size(), row -> Names.array(asset, row)),
                Column.names("Type", arrays.size(), row -> arrays.get(row).storedType()),
                Column.whole("Rows", row -> arrays.get(row).rows()),
                Column.whole("Bytes in memory", row -> arrays.get(row).bytes()));
        return new Table(
                ARRAYS, arrays.size(), columns, Table.each(Reference.ToArray::new), reference -> IntStream.empty());
    }

    private static Table materials(Asset asset) {
        List<Material> materials = asset.materials();
        List<Column> columns =
                new ArrayList<>(List.of(Column.names("Name", materials.size(), row -> Names.material(asset, row))));
        List<List<Property>> stated = materials.stream()
                .map(material -> material.stated().properties())
                .toList();
        stated.stream()
                .flatMap(List::stream)
                .filter(property -> property.value() instanceof Property.Color)
                .map(Property::name)
                .distinct()
                .forEach(name -> columns.add(colorColumn(name, stated)));
        columns.add(Column.real("Opacity", row -> materials.get(row).surface().opacity()));
        columns.add(Column.names("Maps", materials.size(), row -> materials.get(row).maps().stream()
                .map(map -> PathSearch.bareName(map.image().label()))
                .distinct()
                .collect(Collectors.joining(", "))));
        return new Table(
                MATERIALS,
                materials.size(),
                columns,
                Table.each(Reference.ToMaterial::new),
                reference -> IntStream.of(References.materialIndex(reference)));
    }

    /** A colour as each material states it, sorted by brightness. */
    private static Column colorColumn(String name, List<List<Property>> stated) {
        IntFunction<Optional<Property.Color>> color = row -> stated.get(row).stream()
                .filter(property -> property.name().equals(name))
                .map(Property::value)
                .filter(Property.Color.class::isInstance)
                .map(Property.Color.class::cast)
                .findFirst();
        return new Column(
                name,
                row -> color.apply(row).map(Property.Color::text).orElse(""),
                row -> color.apply(row)
                        .map(found -> Arrays.stream(found.shown().toArray()).sum())
                        .orElse(Double.NaN),
                true);
    }
}
