package scenelens.volume;

import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.IndexBox;
import scenelens.work.Progress;

/** The blocks of 8 x 8 x 8 cells of a lattice in which some grids hold more than their background; z runs fastest. */
final class Blocks {
    /** Cells along a block. Its points are one more, since neighbours share a face. */
    static final int SIDE = 8;

    static final int POINTS = SIDE + 1;
    static final int POINTS_PER_BLOCK = POINTS * POINTS * POINTS;

    final Lattice lattice;
    final int countX;
    final int countY;
    final int countZ;
    private final BitSet occupied = new BitSet();

    /** Whether the inside of a tile matters, or only its surface. */
    enum Tiles {
        SOLID,
        HOLLOW
    }

    private Blocks(Lattice lattice) {
        this.lattice = lattice;
        countX = along(lattice.sizeX());
        countY = along(lattice.sizeY());
        countZ = along(lattice.sizeZ());
    }

    /**
     * The finest lattice over {@code box}, on every voxel or every few, that stays within the limits.
     *
     * @param mostBlocks occupied or not
     */
    static Blocks fitting(
            GridTransform space,
            Bounds box,
            List<Grid> grids,
            Tiles tiles,
            int mostBlocks,
            int mostOccupied,
            Progress progress) {
        for (double step = 1; ; step = Math.ceil(step * 1.3)) {
            progress.checkCancelled();
            Blocks blocks = new Blocks(Lattice.covering(space, box, step));
            if ((double) blocks.countX * blocks.countY * blocks.countZ <= mostBlocks
                    && blocks.lattice.longestSize() < 1 << 20) {
                grids.forEach(grid -> blocks.mark(grid, tiles));
                if (blocks.occupied.cardinality() <= mostOccupied) {
                    return blocks;
                }
            }
        }
    }

    int count() {
        return countX * countY * countZ;
    }

    int[] occupied() {
        return occupied.stream().toArray();
    }

    /** The lattice coordinates of a block's first point. */
    Vector3i corner(int block) {
        return new Vector3i(block / countZ / countY, block / countZ % countY, block % countZ).mul(SIDE);
    }

    /** Receives a block's point by its number, z fastest, and its place in the lattice's index space. */
    interface PointVisitor {
        void visit(int point, Vector3dc index);
    }

    void forEachPoint(int block, PointVisitor visitor) {
        Vector3i corner = corner(block);
        Vector3d index = new Vector3d();
        int point = 0;
        for (int i = 0; i < POINTS; i++) {
            for (int j = 0; j < POINTS; j++) {
                for (int k = 0; k < POINTS; k++) {
                    visitor.visit(point++, lattice.index(corner.x + i, corner.y + j, corner.z + k, index));
                }
            }
        }
    }

    private static int along(int points) {
        return (int) Math.max(1, (points - 2L + SIDE) / SIDE);
    }

    private void mark(Grid grid, Tiles tiles) {
        GridTree tree = grid.tree();
        for (int leaf = 0; leaf < tree.leafCount(); leaf++) {
            mark(grid, tree.leafBox(leaf), Tiles.SOLID);
        }
        tree.forEachTile((region, tile) -> mark(grid, region, tiles));
    }

    /** Interpolation carries a region's values almost one voxel further. */
    private void mark(Grid grid, IndexBox region, Tiles tiles) {
        Bounds box = grid.transform().toIndexOf(lattice.space(), region.grown(0.999));
        Vector3i low = block(box.corner(0));
        Vector3i high = block(box.corner(7));
        for (int x = Math.max(0, low.x); x <= Math.min(countX - 1, high.x); x++) {
            for (int y = Math.max(0, low.y); y <= Math.min(countY - 1, high.y); y++) {
                boolean inner = x > low.x + 1 && x < high.x - 1 && y > low.y + 1 && y < high.y - 1;
                if (inner && tiles == Tiles.HOLLOW) {
                    markRow(x, y, low.z, low.z + 1);
                    markRow(x, y, high.z - 1, high.z);
                } else {
                    markRow(x, y, low.z, high.z);
                }
            }
        }
    }

    private void markRow(int x, int y, int fromZ, int toZ) {
        int row = (x * countY + y) * countZ;
        if (toZ >= 0 && fromZ < countZ && fromZ <= toZ) {
            occupied.set(row + Math.max(0, fromZ), row + Math.min(countZ - 1, toZ) + 1);
        }
    }

    private Vector3i block(Vector3d index) {
        index.sub(lattice.origin()).div(lattice.step().x() * SIDE).floor();
        return new Vector3i((int) index.x, (int) index.y, (int) index.z);
    }
}
