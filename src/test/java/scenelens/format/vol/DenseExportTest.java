package scenelens.format.vol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.format.mitsuba.MitsubaVersion;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.volume.Grids;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

final class DenseExportTest {
    private static final Grid RAMP = Grids.cube("density", 4, (x, y, z) -> x + 10 * y + 100 * z);

    private final Path folder;

    DenseExportTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void volHasTheVoxelsUnchangedWithXFastest() throws IOException {
        Outcome outcome =
                export(Grids.asset(Grids.placed(RAMP, new Matrix4d().scaling(2))), "out.vol", Settings.DEFAULTS);

        ByteBuffer vol = bytes("out.vol");
        assertThat(IntStream.range(0, 6).map(i -> vol.getInt(4 * i))).containsExactly(0x034C4F56, 1, 4, 4, 4, 1);
        assertThat(vol.getFloat(36)).isEqualTo(6);
        assertThat(vol.getFloat(48 + 4 * (3 * 16 + 2 * 4 + 1))).isEqualTo(321);
        assertThat(outcome.notes()).contains("\"density\" as 4 x 4 x 4 cells takes 256 B.");
    }

    @Test
    void lowerResolutionSamplesTheCellsCentres() throws IOException {
        export(Grids.asset(RAMP), "out.vol", Settings.DEFAULTS.with(VolumeOptions.RESOLUTION, 2));

        assertThat(bytes("out.vol").limit()).isEqualTo(48 + 4 * 8);
        assertThat(bytes("out.vol").getFloat(48)).isEqualTo(55.5f);
    }

    @Test
    void textureThatCannotFitIsRefusedWithItsSize() {
        Settings huge = Settings.DEFAULTS.with(VolumeOptions.RESOLUTION, 2000);

        assertThatThrownBy(() -> export(Grids.asset(RAMP), "out.vol", huge))
                .hasMessageContainingAll("32 GB", "--resolution");
        assertThatThrownBy(() -> export(Grids.asset(RAMP), "out.png", huge))
                .hasMessageContainingAll("16 GB", "--resolution");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void atlasLaysLayersOutFromTheTopLeftWithYUp() throws IOException {
        export(Grids.asset(RAMP), "out.png", Settings.DEFAULTS);

        Raster atlas = ImageIO.read(folder.resolve("out.png").toFile()).getRaster();
        assertThat(atlas.getWidth()).isEqualTo(8);
        assertThat(atlas.getSample(4 + 1, 4 + 3 - 2, 0)).isEqualTo(Math.round(65_535 * 321 / 333.0));
    }

    @Test
    void mediumIsNormalisedAndPlacedAsEachMitsubaExpects() throws IOException {
        export(Grids.asset(RAMP), "new.xml", Settings.DEFAULTS);
        export(Grids.asset(RAMP), "old.xml", Settings.DEFAULTS.with(MitsubaOptions.VERSION, MitsubaVersion.V0_6));

        assertThat(bytes("new-density.vol").getFloat(48 + 4 * 63)).isEqualTo(1);
        assertThat(folder.resolve("new.xml"))
                .content()
                .contains(
                        "name=\"sigma_t\"",
                        "name=\"scale\" value=\"333\"",
                        "4 0 0 -0.5 0 4 0 -0.5 0 0 4 -0.5",
                        "2 0 0 1.5 0 2 0 1.5 0 0 2 1.5");
        assertThat(folder.resolve("old.xml")).content().contains("name=\"density\"", "3 0 0 0 0 3 0 0 0 0 3 0");
    }

    private Outcome export(Asset asset, String name, Settings settings) throws IOException {
        return Conversion.run(asset, folder.resolve(name), settings, Progress.NONE)
                .outcome();
    }

    private ByteBuffer bytes(String name) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))).order(ByteOrder.LITTLE_ENDIAN);
    }
}
