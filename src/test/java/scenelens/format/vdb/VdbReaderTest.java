package scenelens.format.vdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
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
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.scene.Bounds;
import scenelens.scene.Property;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.grid.Voxels;
import scenelens.util.Halves;
import scenelens.volume.Grids;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

final class VdbReaderTest {
    private final Path folder;

    VdbReaderTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ramp.vdb", "streamed.vdb"})
    void readsTreeTransformMetadataAndStatistics(String name) throws IOException {
        Grid grid = grids(Grids.fixture(name, folder)).get(0);

        assertThat(grid.gridClass()).isEqualTo(Grid.FOG_VOLUME);
        assertThat(grid.tree().activeVoxels()).isEqualTo(512);
        assertThat(grid.tree().leafCount()).isEqualTo(8);
        assertThat(grid.tree().activeBox()).isEqualTo(IndexBox.cube(-3, -3, -3, 8));
        assertThat(grid.bounds()).isEqualTo(new Bounds(-0.75, 0.25, 1.25, 3.25, 4.25, 5.25));
        assertThat(grid.metadata()).contains(new Property("artist", "Zoë"), new Property("frame", "12"));
        GridStatistics statistics = grid.values().statistics(Progress.NONE);
        assertThat(statistics.min()).containsExactly(-333);
        assertThat(statistics.max()).containsExactly(444);
        assertThat(statistics.mean()).containsExactly(55.5);
        assertThat(value(grid, -2, 3, -1)).containsExactly(-72);
        assertThat(value(grid, -4, 3, -1)).containsExactly(0);
    }

    @Test
    void readsHalvedVectorsBoolsTilesAndInstances() throws IOException {
        List<Grid> grids = grids(Grids.fixture("mixed.vdb", folder));

        assertThat(grids).extracting(Grid::name).containsExactly("halvedVectors", "odd", "tiled", "tiled");
        assertThat(value(grids.get(0), 1, 2, 3)).containsExactly(0.25, 2, 321);
        assertThat(grids.get(0).transform().toWorld(new Vector3d(1, 2, 3)).distance(-4, 2, 6))
                .isLessThan(1e-12);
        assertThat(grids.get(1).values().statistics(Progress.NONE).mean()).containsExactly(0.5);
        assertThat(grids.get(2).tree().activeVoxels()).isEqualTo(136 * 128 * 128);
        assertThat(grids.get(2).tree().activeTiles()).isEqualTo(1 + 16 * 16);
        assertThat(value(grids.get(2), 135, 5, 5)).containsExactly(2);
        assertThat(value(grids.get(2), 136, 5, 5)).containsExactly(7);
        assertThat(grids.get(3).values()).isSameAs(grids.get(2).values());
        assertThat(grids.get(3).transform().voxelSize().x).isEqualTo(2);
    }

    @Test
    void frustumWidensByItsTaperAndInverts() throws IOException {
        GridTransform frustum = grids(Grids.fixture("mixed.vdb", folder)).get(2).transform();

        assertThat(frustum.toWorld(new Vector3d(10, 5, 0)).distance(1.5, 0, 0)).isLessThan(1e-12);
        assertThat(frustum.toWorld(new Vector3d(10, 0, 20)).distance(3, -3, 12)).isLessThan(1e-12);
        assertThat(frustum.toIndex(new Vector3d(3, -3, 12)).distance(10, 0, 20)).isLessThan(1e-12);
    }

    @Test
    void levelSetIsMinusItsBackgroundInside() throws IOException {
        Grid ball = grids(Grids.fixture("ball.vdb", folder)).get(0);

        assertThat(value(ball, 32, 32, 32)).containsExactly(-0.5);
        assertThat(value(ball, 32, 32, 45)[0]).isCloseTo(0.25, within(1e-3));
        assertThat(ball.tree().isActive(32, 32, 32)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {VdbFiles.BARE, VdbFiles.ZIP, VdbFiles.BLOSC})
    void wideValuesKeepTheirDigitsOverSeveralBatches(int compression) throws IOException {
        long base = 1L << 40;
        Grid grid = grids(write(VdbFiles.of("int64", 8, compression, 150, leaf -> {
                    ByteBuffer values = VdbFiles.buffer(4096);
                    IntStream.range(0, 512).forEach(at -> values.putLong(base + 512L * leaf + at));
                    return values;
                })))
                .get(0);

        assertThat(grid.values().statistics(Progress.NONE).max()).containsExactly(base + 150 * 512 - 1.0);
        assertThat(value(grid, 0, 8 * 9, 8 + 3)).containsExactly(base + (9 * 16 + 1) * 512 + 3.0);
    }

    @ParameterizedTest
    @CsvSource({"0x3C00, 1", "0xC100, -2.5", "0x7BFF, 65504", "0x0001, 5.9604645E-8", "0xFC00, -Infinity", "0x7E00, NaN"
    })
    void decodesHalves(int bits, float expected) {
        assertThat(Float.valueOf(Halves.toFloat(bits))).isEqualTo(Float.valueOf(expected));
    }

    @Test
    void fileCutWithinItsLeavesShowsTheWholeOnes() throws IOException {
        byte[] whole = VdbFiles.of(
                "float", 4, VdbFiles.BARE, 10, leaf -> VdbFiles.buffer(2048).position(2048));

        Asset asset = Formats.read(write(Arrays.copyOf(whole, whole.length - 3000)));

        assertThat(VolumeOptions.volumeOf(asset).grids().get(0).tree().activeVoxels())
                .isEqualTo(8 * 512);
        assertThat(asset.findings()).singleElement().satisfies(finding -> assertThat(finding.message())
                .contains("only 8 of its 10 leaves"));
    }

    @Test
    void gridOfAnUnknownTypeIsListedAndPassedOver() throws IOException {
        String bytes = Files.readString(Grids.fixture("mixed.vdb", folder), StandardCharsets.ISO_8859_1);

        Asset asset =
                Formats.read(write(bytes.replace("Tree_bool", "Tree_quat").getBytes(StandardCharsets.ISO_8859_1)));

        assertThat(VolumeOptions.volumeOf(asset).grids())
                .extracting(Grid::hasVoxels)
                .containsExactly(true, false, true, true);
        assertThat(asset.findings()).extracting(Finding::rule).containsExactly(FileRules.SKIPPED);
    }

    @Test
    void newerVersionIsReadWithAFindingAndOlderIsRefused() throws IOException {
        byte[] bytes = Files.readAllBytes(Grids.fixture("ramp.vdb", folder));

        bytes[8] = (byte) 226;
        assertThat(Formats.read(write(bytes)).findings())
                .extracting(Finding::rule)
                .containsExactly(FileRules.NEWER_VERSION);
        bytes[8] = (byte) 221;
        assertThatThrownBy(() -> Formats.read(write(bytes))).hasMessageContaining("older than 222");
    }

    @Test
    void fileRewrittenAfterOpeningIsNotMisread() throws IOException {
        Path file = Grids.fixture("ramp.vdb", folder);
        Grid grid = grids(file).get(0);
        var modified = Files.getLastModifiedTime(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[30] ^= 1;
        Files.setLastModifiedTime(Files.write(file, bytes), modified);

        assertThatThrownBy(() -> grid.values().voxels(Progress.NONE)).hasMessageContaining("has changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mixed.vdb", "streamed.vdb"})
    void survivesDamage(String name) throws IOException {
        Damage.assertSurvives(Grids.fixture(name, folder));
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("made.vdb"), bytes);
    }

    private static List<Grid> grids(Path file) throws IOException {
        return VolumeOptions.volumeOf(Formats.read(file)).grids();
    }

    private static double[] value(Grid grid, int x, int y, int z) {
        Voxels.Accessor voxels = grid.values().voxels(Progress.NONE).accessor();
        return IntStream.range(0, grid.components())
                .mapToDouble(c -> voxels.get(x, y, z, c))
                .toArray();
    }
}
