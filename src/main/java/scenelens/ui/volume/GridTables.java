package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.Voxels;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Volume;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.Table;
import scenelens.ui.inspector.content.TableSource;
import scenelens.util.Words;
import scenelens.volume.GridField;
import scenelens.work.Progress;

/** A placed volume's grids, and the voxels in a grid's leaves, as tables. */
record GridTables(Volume volume, ShapePath path) {
    /** The grid that a reference names or lies in, or -1. */
    static int gridOf(Reference reference, ShapePath path) {
        if (!path.equals(Reference.shapePath(reference))) {
            return -1;
        }
        return reference instanceof Reference.ToGrid grid
                ? grid.grid()
                : reference instanceof Reference.ToVoxels voxels ? voxels.grid() : -1;
    }

    TableSource grids() {
        List<Grid> grids = volume.grids();
        List<Column> columns = List.of(
                Column.names("Name", grids.size(), row -> grids.get(row).label()),
                Column.names("Type", grids.size(), row -> grids.get(row).valueType()),
                Column.names("Class", grids.size(), row -> grids.get(row).gridClass()),
                Column.whole("Active voxels", row -> grids.get(row).tree().activeVoxels()),
                Column.whole("Leaves", row -> grids.get(row).tree().leafCount()),
                Column.whole("Active tiles", row -> grids.get(row).tree().activeTiles()),
                Column.real("Voxel size", row -> grids.get(row).transform().voxelSize().x),
                Column.words(
                        "Memory", row -> Words.bytes(grids.get(row).values().bytes()), row ->
                                (double) grids.get(row).values().bytes()),
                Column.names("Compression", grids.size(), row -> grids.get(row).compression()));
        return new Table(
                "Grids",
                grids.size(),
                columns,
                Table.each(row -> new Reference.ToGrid(path, row)),
                reference -> IntStream.of(gridOf(reference, path)));
    }

    /** A row is a leaf's number times 512, plus the voxel's place in the leaf. Decodes the grid. */
    TableSource voxels(int index, Progress progress) {
        Grid grid = volume.grids().get(index);
        GridTree tree = grid.tree();
        Voxels values = grid.values().voxels(progress);
        List<Column> columns = new ArrayList<>();
        for (String axis : List.of("X", "Y", "Z")) {
            columns.add(Column.whole(axis, row -> coordinate(tree, row, "XYZ".indexOf(axis))));
        }
        for (int c = 0; c < grid.components(); c++) {
            int component = c;
            IntToDoubleFunction value = row -> values.accessor()
                    .get(coordinate(tree, row, 0), coordinate(tree, row, 1), coordinate(tree, row, 2), component);
            columns.add(new Column(
                    grid.components() == 1 ? "Value" : "Value " + "XYZ".charAt(c),
                    row -> GridField.of(grid).format(new double[] {value.applyAsDouble(row)}),
                    value,
                    true));
        }
        IntPredicate active = row -> tree.isActive(row / GridTree.LEAF_VOXELS, row % GridTree.LEAF_VOXELS);
        columns.add(Column.words("Active", row -> active.test(row) ? "yes" : "no", row -> active.test(row) ? 1 : 0));
        columns.add(Column.whole("Leaf", row -> row / GridTree.LEAF_VOXELS));
        return new Table(
                "Voxels in leaves",
                (int) Math.min(Integer.MAX_VALUE, (long) tree.leafCount() * GridTree.LEAF_VOXELS),
                columns,
                rows -> new Reference.ToVoxels(
                        path,
                        index,
                        new Reference.Indices(Arrays.stream(rows)
                                .flatMap(row -> IntStream.range(0, 3).map(axis -> coordinate(tree, row, axis)))
                                .toArray())),
                reference -> reference instanceof Reference.ToVoxels voxels && gridOf(voxels, path) == index
                        ? rowsOf(tree, voxels.coordinates())
                        : IntStream.empty());
    }

    private static IntStream rowsOf(GridTree tree, Reference.Indices at) {
        return IntStream.iterate(0, i -> i < at.size(), i -> i + 3).map(i -> {
            int leaf = tree.find(at.get(i), at.get(i + 1), at.get(i + 2));
            return leaf < 0
                    ? -1
                    : leaf * GridTree.LEAF_VOXELS + GridTree.offset(at.get(i), at.get(i + 1), at.get(i + 2));
        });
    }

    /** A place in a leaf has three bits for each axis, with x highest. */
    private static int coordinate(GridTree tree, int row, int axis) {
        return tree.leafBox(row / GridTree.LEAF_VOXELS).min(axis) + ((row >> (6 - 3 * axis)) & 7);
    }
}
