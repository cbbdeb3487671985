package scenelens.volume;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import scenelens.export.Conversion;
import scenelens.option.Settings;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.LeafSource;
import scenelens.scene.shape.Volume;
import scenelens.work.Progress;

/** Grids made in memory from a formula. */
public final class Grids {
    private Grids() {}

    /** A voxel's components. */
    @FunctionalInterface
    public interface Formula {
        double[] at(int x, int y, int z);
    }

    /** A voxel's one number. */
    @FunctionalInterface
    public interface ScalarFormula {
        double at(int x, int y, int z);
    }

    /** Unit voxels, active from 0 to {@code side - 1} along each axis, on a background of 0. */
    public static Grid cube(String name, int side, ScalarFormula formula) {
        return of(name, IndexBox.cube(0, 0, 0, side), (x, y, z) -> new double[] {formula.at(x, y, z)}, 0);
    }

    public static Grid ones(String name) {
        return cube(name, 4, (x, y, z) -> 1);
    }

    public static Grid vectors(String name, double... value) {
        return of(name, IndexBox.cube(0, 0, 0, 4), (x, y, z) -> value, 0, 0, 0);
    }

    /** A fog volume whose voxels within the box are active. */
    public static Grid of(String name, IndexBox box, Formula formula, double... background) {
        GridTreeBuilder builder = new GridTreeBuilder(background);
        List<double[]> leaves = new ArrayList<>();
        for (int x = box.minX() & -8; x <= box.maxX(); x += 8) {
            for (int y = box.minY() & -8; y <= box.maxY(); y += 8) {
                for (int z = box.minZ() & -8; z <= box.maxZ(); z += 8) {
                    long[] mask = new long[GridTree.LEAF_WORDS];
                    double[] values = new double[GridTree.LEAF_VOXELS * background.length];
                    for (int at = 0; at < GridTree.LEAF_VOXELS; at++) {
                        IndexBox voxel = IndexBox.cube(x + (at >> 6), y + (at >> 3 & 7), z + (at & 7), 1);
                        boolean inside = box.union(voxel).equals(box);
                        mask[at >> 6] |= inside ? 1L << at : 0;
                        double[] value = inside ? formula.at(voxel.minX(), voxel.minY(), voxel.minZ()) : background;
                        System.arraycopy(value, 0, values, at * value.length, value.length);
                    }
                    builder.addLeaf(x, y, z, mask);
                    leaves.add(values);
                }
            }
        }
        LeafSource source = (progress, visitors) -> IntStream.range(0, leaves.size())
                .forEach(leaf -> visitors.apply(leaf / LeafSource.BATCH).visit(leaf, leaves.get(leaf)));
        return new Grid(
                name,
                background.length == 1 ? "float" : "vec3s",
                Grid.FOG_VOLUME,
                GridTransform.uniform(1),
                Stated.NONE,
                "none",
                new GridValues(builder.build(), false, source));
    }

    public static Grid placed(Grid grid, Matrix4dc matrix) {
        return new Grid(
                grid.name(),
                grid.valueType(),
                grid.gridClass(),
                GridTransform.linear("AffineMap", matrix),
                grid.stated(),
                grid.compression(),
                grid.values());
    }

    public static Volume volume(Grid... grids) {
        return new Volume("cache", List.of(grids));
    }

    public static Asset asset(Grid... grids) {
        AssetNode root =
                AssetNode.builder("", "VDB").shapes(List.of(volume(grids))).build();
        return Asset.of(Path.of("cache.vdb"), "vdb", root, List.of(), Conventions.of(UpAxis.Y));
    }

    /** A copy, in {@code folder}, of a file that OpenVDB wrote; {@code make.py} beside it gives its content. */
    public static Path fixture(String name, Path folder) throws IOException {
        try (InputStream in =
                Objects.requireNonNull(Grids.class.getResourceAsStream("/scenelens/format/vdb/" + name))) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    /** Writes the grids as a file. */
    public static Path write(Path file, Grid... grids) throws IOException {
        Conversion.run(asset(grids), file, Settings.DEFAULTS, Progress.NONE);
        return file;
    }

    /**
     * Writes {@code puff_08.vdb} to {@code puff_13.vdb} and returns the first. In frame 8 + n a cube of side 4 has the
     * density 32 / 2^n and lies n voxels along x. Only the first two have a flame, of 3.
     */
    public static Path thinningPuff(Path folder) throws IOException {
        for (int n = 0; n < 6; n++) {
            double[] density = {32 >> n};
            Grid smoke = of("density", IndexBox.cube(n, 0, 0, 4), (x, y, z) -> density, 0);
            Path file = folder.resolve("puff_" + (n < 2 ? "0" : "") + (8 + n) + ".vdb");
            write(file, n < 2 ? new Grid[] {smoke, cube("flame", 2, (x, y, z) -> 3)} : new Grid[] {smoke});
        }
        return folder.resolve("puff_08.vdb");
    }
}
