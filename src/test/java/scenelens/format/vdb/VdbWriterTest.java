package scenelens.format.vdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.cli.Run;
import scenelens.format.Formats;
import scenelens.scene.Property;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTree;
import scenelens.scene.grid.GridTreeBuilder;
import scenelens.scene.grid.GridValues;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.Voxels;
import scenelens.volume.Grids;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

final class VdbWriterTest {
    private final Path folder;
    private final Path out;

    VdbWriterTest(@TempDir Path folder) {
        this.folder = folder;
        out = folder.resolve("out.vdb");
    }

    @ParameterizedTest
    @CsvSource({
        "ramp.vdb,zip",
        "ramp.vdb,none",
        "streamed.vdb,none",
        "mixed.vdb,zip",
        "mixed.vdb,none",
        "ball.vdb,zip",
        "ball.vdb,none"
    })
    void whatOpenVdbWroteKeepsItsValuesInEveryCompression(String name, String compression) throws IOException {
        Path in = Grids.fixture(name, folder);
        Path other = folder.resolve("other.vdb");
        Run.succeeding("convert", in, other, "--vdb-compression", compression);
        Run.succeeding("convert", other, out, "--vdb-compression", "blosc");

        for (Path written : List.of(other, out)) {
            List<Grid> before = grids(in);
            List<Grid> after = grids(written);
            assertThat(after).hasSameSizeAs(before);
            for (int i = 0; i < before.size(); i++) {
                assertAlike(before.get(i), after.get(i));
                assertThat(after.get(i).transform().sameAs(before.get(i).transform()))
                        .isTrue();
            }
        }
        assertThat(grids(out).get(0).compression()).startsWith("Blosc");
    }

    @Test
    void gridsAreKeptDroppedAndRenamed() throws IOException {
        Path in = Grids.write(
                folder.resolve("in.vdb"),
                Grids.ones("density"),
                Grids.ones("vel.x"),
                Grids.ones("vel.y"),
                Grids.ones("vel.z"),
                Grids.cube("density", 2, (x, y, z) -> 5),
                Grids.ones("a,b"));

        Run.succeeding(
                "convert", in, out, "--grid", "density[1]", "--grid=vel", "--rename-grid", "vel=v,density[1]=dust");
        assertThat(grids(out)).extracting(Grid::name).containsExactly("v.x", "v.y", "v.z", "dust");
        assertThat(grids(out).get(3).tree().activeVoxels()).isEqualTo(8);
        assertThat(grids(out).get(3).metadata())
                .contains(new Property("name", "dust"), new Property("file_bbox_max", "1, 1, 1"));

        Run.succeeding("convert", in, out, "--drop-grid", "vel");
        assertThat(grids(out)).extracting(Grid::name).containsExactly("density", "density", "a,b");
        Run.succeeding("convert", in, out, "--grid", "a,b");
        assertThat(grids(out)).extracting(Grid::name).containsExactly("a,b");

        Run refused = Run.of("convert", in, out, "--drop-grid", "smoke");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--drop-grid", "smoke", "density[1]");
    }

    @Test
    void metadataKeepsItsTypes() throws IOException {
        Path in = Grids.fixture("ramp.vdb", folder);
        Run.succeeding("convert", in, out, "--half");

        assertThat(StatedGrid.of(grids(out).get(0)).metadata().entries())
                .containsAll(StatedGrid.of(grids(in).get(0)).metadata().entries().stream()
                        .filter(entry -> !entry.name().contains("half"))
                        .toList());
        assertThat(grids(out).get(0).metadata())
                .contains(new Property("artist", "Zoë"), new Property("is_saved_as_half_float", "true"));
        assertThat(Formats.read(out).stated().properties()).contains(new Property("creator", "make.py"));
    }

    @Test
    void anInstanceStaysOneUnlessItsParentIsDropped() throws IOException {
        Path in = Grids.fixture("mixed.vdb", folder);
        Run.succeeding("convert", in, out);
        assertThat(grids(out).get(3).compression()).isEqualTo("instance of tiled");

        Run.succeeding("convert", in, out, "--grid", "tiled[1]");
        assertThat(grids(out).get(0).tree().activeVoxels()).isEqualTo(136L * 128 * 128);
        assertThat(grids(out).get(0).transform().voxelSize().x).isEqualTo(2);
    }

    @Test
    void halvesRoundAndSaturate() throws IOException {
        Path in = Grids.write(folder.resolve("in.vdb"), Grids.cube("density", 2, (x, y, z) -> x == 0 ? 2049 : 1e6));

        assertThat(Run.succeeding("convert", in, out, "--half").err()).contains("beyond 65,504");
        assertThat(value(grids(out).get(0), 0, 0, 0)).isEqualTo(2048);
        assertThat(value(grids(out).get(0), 1, 0, 0)).isEqualTo(65_504);
    }

    @Test
    void pruningDropsWhatIsNearlyEmptyAndMakesTilesOfWhatIsEven() throws IOException {
        // Along x: a leaf of next to nothing, an even one, and one with a ramp from 0.
        Grid grid = Grids.of(
                "density",
                new IndexBox(0, 0, 0, 23, 7, 7),
                (x, y, z) -> new double[] {x < 8 ? 0.125 : x < 16 ? 2 + y / 64.0 : x - 16},
                0);
        Path in = Grids.write(folder.resolve("in.vdb"), grid);

        Run.succeeding("convert", in, out, "--prune", "0.25");
        Grid pruned = grids(out).get(0);
        assertThat(pruned.tree().leafCount()).isEqualTo(1);
        assertThat(pruned.tree().activeTiles()).isEqualTo(1);
        assertThat(pruned.tree().activeVoxels()).isEqualTo(512 + 7 * 64);
        assertThat(new double[] {value(pruned, 3, 3, 3), value(pruned, 9, 7, 0), value(pruned, 21, 0, 0)})
                .containsExactly(0, 2, 5);

        Run.succeeding("convert", in, out, "--prune", "0");
        assertThat(grids(out).get(0).tree().leafCount()).isEqualTo(2);
        assertThat(value(grids(out).get(0), 3, 3, 3)).isEqualTo(0.125);
    }

    @Test
    void pruningKeepsTilesUnlessTheyAreNearTheBackground() throws IOException {
        Path in = Grids.fixture("mixed.vdb", folder);
        Run.succeeding("convert", in, out, "--grid=tiled", "--prune=4");
        assertAlike(grids(in).get(2), grids(out).get(0));

        Run.succeeding("convert", in, out, "--grid=tiled", "--prune=5");
        assertThat(grids(out).get(0).tree().activeVoxels()).isZero();
    }

    @Test
    void aPrunedLevelSetKeepsItsInside() throws IOException {
        Path in = Grids.fixture("ball.vdb", folder);
        Run.succeeding("convert", in, out, "--prune", "0");

        assertAlike(grids(in).get(0), grids(out).get(0));
        assertThat(value(grids(out).get(0), 32, 32, 32)).isEqualTo(-0.5);
    }

    @Test
    void thePoseGoesIntoTheTransforms() throws IOException {
        Run run = Run.succeeding(
                "convert",
                Grids.fixture("mixed.vdb", folder),
                out,
                "--domain-turn=0,0,90",
                "--domain-move=10,0,0",
                "--scale=2");

        Vector3d corner = grids(out).get(3).transform().toWorld(new Vector3d(1, 0, 0));
        assertThat(corner.distance(20, 4, 0)).isCloseTo(0, within(1e-9));
        assertThat(grids(out).get(2).transform().isLinear()).isFalse();
        assertThat(run.err()).contains("The vectors of \"halvedVectors\" keep their numbers");
    }

    @Test
    void nodesAreWrittenInOpenVdbsOrderWhateverTheirOwn() throws IOException {
        GridTreeBuilder tree = new GridTreeBuilder(0);
        long[] full = new long[GridTree.LEAF_WORDS];
        Arrays.fill(full, -1);
        tree.addLeaf(0, 0, 0, full);
        tree.addLeaf(-8, 0, 0, full);
        tree.addTile(8192, 0, 0, GridTree.UPPER_SIDE, true, new double[] {9}, 0);
        Grids.write(out, Grids.ones("density").withValues(new GridValues(tree.build(), false, (progress, visitors) -> {
            for (int leaf = 0; leaf < 2; leaf++) {
                double[] values = new double[GridTree.LEAF_VOXELS];
                Arrays.fill(values, leaf + 1);
                visitors.apply(0).visit(leaf, values);
            }
        })));

        Grid grid = grids(out).get(0);
        assertThat(grid.tree().leafBox(0).minX()).isEqualTo(-8);
        assertThat(new double[] {value(grid, 0, 0, 0), value(grid, -1, 0, 0), value(grid, 9000, 0, 0)})
                .containsExactly(1, 2, 9);
    }

    @Test
    void aGridThatIsNotReadIsCopied() throws IOException {
        byte[] bytes = Files.readAllBytes(Grids.fixture("ramp.vdb", folder));
        String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("Tree_float_5_4_3", "Tree_other_5_4_3");
        Path in = Files.writeString(folder.resolve("in.vdb"), text, StandardCharsets.ISO_8859_1);

        assertThat(Run.succeeding("convert", in, out, "--half").err())
                .contains("copied as it is")
                .doesNotContain("Not kept");
        Files.writeString(
                in,
                Files.readString(out, StandardCharsets.ISO_8859_1).replace("Tree_other", "Tree_float"),
                StandardCharsets.ISO_8859_1);
        assertThat(value(grids(in).get(0), 1, 2, 3)).isEqualTo(321);
    }

    @Test
    void eachFrameGetsItsOwnGrids() throws IOException {
        Run.succeeding(
                "convert",
                Grids.thinningPuff(folder),
                folder.resolve("out.###.vdb"),
                "--frames=9-10",
                "--rename-grid=flame=fire");

        assertThat(grids(folder.resolve("out.009.vdb"))).extracting(Grid::name).containsExactly("density", "fire");
        assertThat(grids(folder.resolve("out.010.vdb")))
                .singleElement()
                .satisfies(grid -> assertThat(value(grid, 2, 0, 0)).isEqualTo(8));
    }

    private static void assertAlike(Grid before, Grid after) {
        assertThat(List.of(
                        after.name(),
                        after.valueType(),
                        after.gridClass(),
                        after.tree().activeVoxels(),
                        after.tree().activeBox()))
                .isEqualTo(List.of(
                        before.name(),
                        before.valueType(),
                        before.gridClass(),
                        before.tree().activeVoxels(),
                        before.tree().activeBox()));
        assertThat(Arrays.mismatch(corner(after), corner(before))).isEqualTo(-1);
    }

    /** All values from -8 to 47 along each axis. */
    private static double[] corner(Grid grid) {
        Voxels.Accessor voxels = grid.values().voxels(Progress.NONE).accessor();
        return IntStream.range(0, 56 * 56 * 56 * grid.components())
                .mapToDouble(at -> voxels.get(at / 56 / 56 % 56 - 8, at / 56 % 56 - 8, at % 56 - 8, at / 56 / 56 / 56))
                .toArray();
    }

    private static double value(Grid grid, int x, int y, int z) {
        return grid.values().voxels(Progress.NONE).accessor().get(x, y, z, 0);
    }

    private static List<Grid> grids(Path file) throws IOException {
        return VolumeOptions.volumeOf(Formats.read(file)).grids();
    }
}
