package scenelens.volume;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3i;
import scenelens.scene.Stated;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * The surface on which a field has one value, as quads that face the side of the background. Surface nets (Gibson,
 * "Constrained Elastic Surface Nets", 1998, without the relaxation): one vertex per crossed cell, at the mean of its
 * edges' crossings, and one quad per crossed edge. Only blocks near leaves and tile faces are visited.
 *
 * @param step voxels per cell: 1, unless the grid was too large for the limit
 */
public record Isosurface(Mesh mesh, int step) {
    /** Enough for a solid of 200 million voxels. */
    public static final int EXPORT_BLOCKS = 400_000;

    private static final int MOST_BLOCKS = 1 << 27;
    private static final int[] POINT_STRIDES = {Blocks.POINTS * Blocks.POINTS, Blocks.POINTS, 1};

    /** 0 for a level set. Otherwise the mean, or halfway to the background if all voxels are alike. */
    public static double defaultValue(GridField field, Histogram histogram) {
        if (field.first().isLevelSet()) {
            return 0;
        }
        return histogram.range().width() > 0 ? histogram.mean() : (histogram.mean() + field.background()) / 2;
    }

    /** {@code mostBlocks} limits the work, in blocks of 512 cells. */
    public static Isosurface of(GridField field, double value, int mostBlocks, Progress progress) {
        GridTransform space = field.first().transform();
        if (field.isEmpty()) {
            return new Isosurface(mesh(field, new float[0], new int[0]), 1);
        }
        field.decode(progress.part(0, 0.3));
        Blocks blocks = Blocks.fitting(
                space, field.boxIn(space, 1), field.grids(), Blocks.Tiles.HOLLOW, MOST_BLOCKS, mostBlocks, progress);
        int[] occupied = blocks.occupied();
        List<Patch> patches = Parallel.map(
                occupied.length, progress.part(0.3, 0.9), i -> new Patch(blocks, occupied[i], field, value));
        return new Isosurface(join(field, patches, space.mirrored(), progress.part(0.9, 1)), (int)
                blocks.lattice.step().x());
    }

    private static Mesh join(GridField field, List<Patch> patches, boolean mirrored, Progress progress) {
        LongIntMap vertexOfCell = new LongIntMap();
        FloatList positions = new FloatList();
        for (Patch patch : patches) {
            progress.checkCancelled();
            for (int at = 0; at < patch.cells.size(); at += 3) {
                vertexOfCell.put(key(patch.cells, at), positions.size() / 3);
                positions.add(patch.positions.get(at), patch.positions.get(at + 1), patch.positions.get(at + 2));
            }
        }
        IntList quads = new IntList();
        int[] quad = new int[4];
        for (Patch patch : patches) {
            progress.checkCancelled();
            for (int at = 0; at < patch.quadCells.size(); at += 12) {
                for (int corner = 0; corner < 4; corner++) {
                    quad[mirrored ? 3 - corner : corner] = vertexOfCell.get(key(patch.quadCells, at + 3 * corner));
                }
                // A cell is missing only where inactive values carry the surface out of the lattice.
                if ((quad[0] | quad[1] | quad[2] | quad[3]) >= 0) {
                    quads.add(quad[0], quad[1], quad[2]);
                    quads.add(quad[3]);
                }
            }
        }
        return mesh(field, positions.toArray(), quads.toArray());
    }

    /** A cell's three coordinates, each from -1 up, in 21 bits apiece. */
    private static long key(IntList cells, int at) {
        return (cells.get(at) + 1L) << 42 | (cells.get(at + 1) + 1L) << 21 | (cells.get(at + 2) + 1L);
    }

    private static Mesh mesh(GridField field, float[] positions, int[] quads) {
        return new Mesh(
                field.name(),
                List.of(Attribute.perVertex(
                        Attribute.Semantic.POSITION, DataArray.of("positions", 3, positions), null)),
                List.of(PrimitiveSet.Indexed.narrowest(Mode.QUADS, quads)),
                IntRuns.constant(-1),
                IntRuns.constant(1),
                Stated.NONE);
    }

    /** The vertices and quads of one block. Cells are named by their lattice coordinates. */
    private static final class Patch {
        final IntList cells = new IntList();
        final FloatList positions = new FloatList();
        final IntList quadCells = new IntList();

        Patch(Blocks blocks, int block, GridField field, double value) {
            double[] depths = depths(blocks, block, field, value);
            Vector3i corner = blocks.corner(block);
            for (int i = 0; i < Blocks.SIDE; i++) {
                for (int j = 0; j < Blocks.SIDE; j++) {
                    for (int k = 0; k < Blocks.SIDE; k++) {
                        int point = (i * Blocks.POINTS + j) * Blocks.POINTS + k;
                        if (isCrossed(depths, point)) {
                            addCell(blocks.lattice, new Vector3i(corner).add(i, j, k), depths, point);
                        }
                    }
                }
            }
        }

        /** How far inside each point is; positive inside. What is not finite lies just outside. */
        private static double[] depths(Blocks blocks, int block, GridField field, double value) {
            FieldSampler sampler = new FieldSampler(field, blocks.lattice.space(), Interpolation.LINEAR, Progress.NONE);
            double inwards = field.background() > value || field.first().isLevelSet() ? -1 : 1;
            double[] depths = new double[Blocks.POINTS_PER_BLOCK];
            blocks.forEachPoint(block, (point, index) -> {
                double depth = inwards * (sampler.scalarAt(index) - value);
                depths[point] = Double.isFinite(depth) ? depth : 0;
            });
            return depths;
        }

        private static int offset(int corner) {
            return (corner & 1) * POINT_STRIDES[0] + (corner >> 1 & 1) * POINT_STRIDES[1] + (corner >> 2);
        }

        private static boolean isCrossed(double[] depths, int point) {
            for (int corner = 1; corner < 8; corner++) {
                if (depths[point] > 0 != depths[point + offset(corner)] > 0) {
                    return true;
                }
            }
            return false;
        }

        private void addCell(Lattice lattice, Vector3i cell, double[] depths, int point) {
            Vector3d sum = new Vector3d();
            int crossings = 0;
            for (int corner = 0; corner < 8; corner++) {
                for (int axis = 0; axis < 3; axis++) {
                    double from = depths[point + offset(corner)];
                    double to = depths[point + offset(corner | 1 << axis)];
                    if (from > 0 != to > 0) {
                        sum.add(corner & 1, corner >> 1 & 1, corner >> 2);
                        sum.setComponent(axis, sum.get(axis) + from / (from - to));
                        crossings++;
                        if (corner == 0) {
                            addQuad(cell, axis, from > 0);
                        }
                    }
                }
            }
            sum.div(crossings);
            lattice.world(cell.x + sum.x, cell.y + sum.y, cell.z + sum.z, sum);
            cells.add(cell.x, cell.y, cell.z);
            positions.add((float) sum.x, (float) sum.y, (float) sum.z);
        }

        /** Joins the four cells around the edge that leaves a cell's first corner along {@code axis}. */
        private void addQuad(Vector3i cell, int axis, boolean facesForward) {
            int u = (axis + (facesForward ? 1 : 2)) % 3;
            int v = (axis + (facesForward ? 2 : 1)) % 3;
            for (int corner = 0; corner < 4; corner++) {
                for (int a = 0; a < 3; a++) {
                    boolean back = (a == u && (corner == 1 || corner == 2)) || (a == v && corner >= 2);
                    quadCells.add(cell.get(a) - (back ? 1 : 0));
                }
            }
        }
    }
}
