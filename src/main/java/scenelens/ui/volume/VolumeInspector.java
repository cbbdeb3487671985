package scenelens.ui.volume;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.ShapeInspector;
import scenelens.ui.inspector.content.TableSource;
import scenelens.util.Words;
import scenelens.volume.GridField;
import scenelens.volume.Probe;
import scenelens.work.Progress;

/** Describes a volume, its grids and their voxels. */
@AutoService(ShapeInspector.class)
public final class VolumeInspector implements ShapeInspector {
    @Override
    public boolean handles(Shape shape) {
        return shape instanceof Volume;
    }

    @Override
    public Ikon icon() {
        return MaterialDesignC.CLOUD_OUTLINE;
    }

    @Override
    public String summary(Shape shape) {
        return Words.count(((Volume) shape).grids().size(), "grid");
    }

    @Override
    public Children children(Shape shape, ShapePath path) {
        List<Grid> grids = ((Volume) shape).grids();
        return new Children(
                grids.size(),
                index -> {
                    Grid grid = grids.get(index);
                    String detail = grid.valueType() + ", "
                            + (grid.hasVoxels() ? Words.count(grid.tree().activeVoxels(), "voxel") : "not read");
                    return Entry.of(grid.label(), detail, MaterialDesignG.GRID, new Reference.ToGrid(path, index));
                },
                reference -> GridTables.gridOf(reference, path));
    }

    @Override
    public List<Section> properties(Instance instance, Reference reference, Progress progress) {
        Volume volume = (Volume) instance.shape();
        int index = GridTables.gridOf(reference, instance.path());
        if (index < 0 || index >= volume.grids().size()) {
            return List.of(new Section("Volume")
                    .add(
                            "Active voxels",
                            volume.grids().stream()
                                    .mapToLong(grid -> grid.tree().activeVoxels())
                                    .sum())
                    .add(
                            "Memory",
                            Words.bytes(volume.grids().stream()
                                    .map(Grid::values)
                                    .distinct()
                                    .mapToLong(GridValues::bytes)
                                    .sum())));
        }
        Grid grid = volume.grids().get(index);
        List<Section> sections = new ArrayList<>();
        if (reference instanceof Reference.ToVoxels voxels && grid.hasVoxels()) {
            sections.add(voxel(instance, grid, voxels.coordinates(), progress));
        }
        sections.add(new Section("Grid")
                .add("Name", grid.label())
                .add("Type", grid.valueType())
                .add("Class", grid.gridClass())
                .add("Compression", grid.compression()));
        if (grid.hasVoxels()) {
            sections.addAll(List.of(values(grid, progress), tree(grid)));
        }
        sections.addAll(List.of(transform(grid.transform()), new Section("Metadata").addAll(grid.metadata())));
        return sections;
    }

    @Override
    public List<TableSource> tables(Instance instance, Reference reference, Progress progress) {
        GridTables tables = new GridTables((Volume) instance.shape(), instance.path());
        int index = GridTables.gridOf(reference, instance.path());
        List<Grid> grids = tables.volume().grids();
        if (index < 0 || index >= grids.size() || !grids.get(index).hasVoxels()) {
            return List.of(tables.grids());
        }
        TableSource voxels = tables.voxels(index, progress);
        return reference instanceof Reference.ToVoxels
                ? List.of(voxels, tables.grids())
                : List.of(tables.grids(), voxels);
    }

    private static Section voxel(Instance instance, Grid grid, Reference.Indices at, Progress progress) {
        GridField field = GridField.of(grid);
        field.decode(progress);
        Probe probe = Probe.of(field, at.get(0), at.get(1), at.get(2));
        return new Section(at.size() == 3 ? "Voxel" : "First of " + Words.count(at.size() / 3, "voxel"))
                .add("Index", Words.numbers(at.get(0), at.get(1), at.get(2)))
                .add("Value", probe.value())
                .add("State", probe.active() ? "active" : "inactive")
                .add(
                        "World position",
                        Names.vector(instance.world().transformPosition(new Vector3d(probe.position()))));
    }

    private static Section values(Grid grid, Progress progress) {
        Section section = new Section("Values")
                .add("Background", Words.numbers(grid.tree().background()));
        GridStatistics statistics = grid.values().statistics(progress);
        return statistics.isEmpty()
                ? section
                : section.add("Minimum", Words.numbers(statistics.min()))
                        .add("Maximum", Words.numbers(statistics.max()))
                        .add("Mean", Words.numbers(statistics.mean()));
    }

    private static Section tree(Grid grid) {
        GridTree tree = grid.tree();
        IndexBox box = tree.activeBox();
        Section section = new Section("Tree")
                .add("Active voxels", tree.activeVoxels())
                .add("Leaves", tree.leafCount())
                .add("Active tiles", tree.activeTiles())
                .add("Memory", Words.bytes(grid.values().bytes()));
        return box.isEmpty()
                ? section
                : section.add("Lowest index", Words.numbers(box.minX(), box.minY(), box.minZ()))
                        .add("Highest index", Words.numbers(box.maxX(), box.maxY(), box.maxZ()))
                        .add("Resolution", box.size(0) + " × " + box.size(1) + " × " + box.size(2));
    }

    private static Section transform(GridTransform transform) {
        Section section = new Section("Index to world")
                .add("Map", transform.mapName())
                .add("Voxel size", Names.vector(transform.voxelSize()));
        List<String> columns = List.of("X axis", "Y axis", "Z axis", "Origin");
        for (int column = 0; column < columns.size(); column++) {
            section.add(columns.get(column), Names.vector(transform.matrix().getColumn(column, new Vector3d())));
        }
        GridTransform.Frustum frustum = transform.frustum();
        return frustum == null
                ? section
                : section.add("Frustum taper", Words.number(frustum.taper()))
                        .add("Frustum depth", Words.number(frustum.depth()))
                        .add("Frustum box", Words.numbers(frustum.box().toArray()));
    }
}
