package scenelens.check.diff;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.util.Hashing;
import scenelens.work.Progress;

/** Compares two volumes grid by grid. Values are compared by a checksum over the active voxels and tiles. */
final class GridDiff {
    private GridDiff() {}

    static void compare(List<Grid> before, List<Grid> after, boolean sameFormat, ChangeLog log, Progress progress) {
        Pairing<Grid> pairing = new Pairing<>(before, after).by(Grid::name);
        if (!sameFormat && before.size() == 1 && after.size() == 1) {
            pairing.by(any -> "");
        }
        pairing.removed().forEach(gone -> log.about("grid", gone.name()).add(Change.Kind.GRID, "removed"));
        pairing.added().forEach(come -> log.about("grid", come.name()).add(Change.Kind.GRID, "added"));
        pairing.forEachPair((old, now) -> {
            ChangeLog own = log.about("grid", now.name());
            own.count("active voxels", old.tree().activeVoxels(), now.tree().activeVoxels());
            if (!old.valueType().equals(now.valueType())) {
                own.add(Change.Kind.GRID, "value type from " + old.valueType() + " to " + now.valueType());
            }
            if (sameFormat && !old.gridClass().equals(now.gridClass())) {
                own.add(Change.Kind.GRID, "class from " + old.gridClass() + " to " + now.gridClass());
            }
            if (!old.transform().sameAs(now.transform())) {
                own.add(Change.Kind.GRID, "the transform changed");
            }
            if (old.tree().activeVoxels() == now.tree().activeVoxels()
                    && checksum(old, progress) != checksum(now, progress)) {
                own.add(Change.Kind.GRID, "the values, or the voxels that are active, changed");
            }
        });
    }

    private static long checksum(Grid grid, Progress progress) {
        GridTree tree = grid.tree();
        AtomicLong sum = new AtomicLong(Arrays.hashCode(tree.background()));
        tree.forEachTile((region, tile) -> {
            if (tree.isTileActive(tile)) {
                sum.addAndGet(Hashing.mix(place(region), region.size(0), Arrays.hashCode(tree.tileValue(tile))));
            }
        });
        LeafSource.Visitor visitor = (leaf, values) -> {
            long code = place(tree.leafBox(leaf));
            for (int at = 0; at < GridTree.LEAF_VOXELS * tree.components(); at++) {
                if (tree.isActive(leaf, at / tree.components())) {
                    code = Hashing.mix(code + at) + Double.doubleToLongBits(values[at] + 0.0);
                }
            }
            sum.addAndGet(Hashing.mix(code));
        };
        grid.values().scan(progress, () -> visitor);
        return sum.get();
    }

    private static long place(IndexBox box) {
        return Hashing.mix(box.minX(), box.minY(), box.minZ());
    }
}
