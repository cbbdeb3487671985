package scenelens.format.vol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.cli.Run;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.format.mitsuba.MitsubaVersion;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.volume.Grids;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;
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
                .hasMessageContainingAll("16 GB", "--resolution", "--atlas-size");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void mediumIsNormalisedAndPlacedAsEachMitsubaExpects() throws IOException {
        export(Grids.asset(RAMP), "new.xml", Settings.DEFAULTS.with(SmokeOptions.THICKNESS, 333.0));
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

    @Test
    void aMediumHasTheSlotsAndTheLookThatWereAskedFor() throws IOException {
        Path in = Grids.write(
                folder.resolve("in.vdb"),
                Grids.ones("density"),
                Grids.cube("dust", 4, (x, y, z) -> x),
                Grids.vectors("Cd", 1, 1, 1),
                Grids.vectors("paint", 1, 0.5, 0));
        Run.succeeding(
                "convert",
                in,
                folder.resolve("out.xml"),
                "--density-grid=dust",
                "--color-grid=paint",
                "--density-range=1:5",
                "--smoke-thickness=12",
                "--smoke-brightness=0.5",
                "--domain-scale=4,4,4");

        assertThat(floats("out-dust.vol")).startsWith(0f, 0f, 0.25f, 0.5f);
        assertThat(floats("out-paint.vol")).startsWith(0.5f, 0.25f, 0f);
        assertThat(folder.resolve("out.xml")).content().contains("name=\"scale\" value=\"3\"");

        Run.succeeding("convert", in, folder.resolve("plain.xml"), "--color-grid=none", "--smoke-brightness=0.25");
        assertThat(folder.resolve("plain.xml"))
                .content()
                .contains("0.25, 0.25, 0.25", "plain-density.vol")
                .doesNotContain("Cd");
        assertThat(Run.of("convert", in, folder.resolve("bad.xml"), "--flame-grid=Cd")
                        .err())
                .contains("holds vectors");
    }

    @Test
    void aMediumIsAsThickAsTheViewportsSmokeInAnyUnits() throws IOException {
        Grid faint = Grids.placed(Grids.cube("density", 8, (x, y, z) -> 1e-4), new Matrix4d().scaling(0.25));
        export(Grids.asset(faint), "out.xml", Settings.DEFAULTS);

        // An optical depth of 6 across a cube of side 2.
        assertThat(folder.resolve("out.xml")).content().contains("name=\"scale\" value=\"3\"");
        assertThat(floats("out-density.vol")[0]).isCloseTo(1, within(1e-6f));
    }

    @Test
    void blendersColourIsDividedByTheDensityAndAColourAloneIsSmoke() throws IOException {
        Settings bright = Settings.DEFAULTS.with(SmokeOptions.BRIGHTNESS, 1.0);
        export(
                Grids.asset(
                        Grids.cube("density", 2, (x, y, z) -> 0.5),
                        Grids.cube("color_r", 2, (x, y, z) -> 0.5),
                        Grids.cube("color_g", 2, (x, y, z) -> 0.25 * x),
                        Grids.cube("color_b", 2, (x, y, z) -> 0)),
                "out.xml",
                bright);
        export(
                Grids.asset(Grids.vectors("Cd", 0, 0.75, 1)),
                "cd.xml",
                bright.with(SmokeOptions.DENSITY_RANGE, new ValueRange(0, 2.5)));

        assertThat(floats("out-color.vol")).startsWith(1f, 0f, 0f, 1f, 0.5f, 0f);
        assertThat(floats("cd-Cd.vol")).hasSize(64).startsWith(0.5f);
        assertThat(floats("cd-albedo.vol")).startsWith(0f, 0.75f, 1f);
    }

    @Test
    void framesShareOneBox() throws IOException {
        Run.succeeding("convert", Grids.thinningPuff(folder), folder.resolve("puff_08.vol"), "--frames", "all");

        for (String name : List.of("puff_08.vol", "puff_13.vol")) {
            assertThat(IntStream.of(8, 12, 16).map(bytes(name)::getInt)).containsExactly(9, 4, 4);
            assertThat(List.of(bytes(name).getFloat(24), bytes(name).getFloat(36)))
                    .containsExactly(0f, 8f);
        }
        assertThat(floats("puff_13.vol")).startsWith(0f, 0f, 0f, 0f, 0f, 1f, 1f, 1f, 1f);
    }

    @Test
    void theMediaOfASequenceShareOneRangeAndOneCamera() throws IOException {
        Run.succeeding("convert", Grids.thinningPuff(folder), folder.resolve("out.xml"), "--frames", "8-13x5");

        assertThat(floats("out_08-density.vol")[0]).isEqualTo(1);
        assertThat(floats("out_13-density.vol")[8]).isEqualTo(1 / 32f);
        assertThat(Files.readString(folder.resolve("out_13.xml")).replace("out_13", "out_08"))
                .isEqualTo(Files.readString(folder.resolve("out_08.xml")));
        assertThat(folder.resolve("out_09.xml")).doesNotExist();
    }

    @Test
    void theSurfacesOfASequenceShareOneValue() throws IOException {
        Run.succeeding("convert", Grids.thinningPuff(folder), folder.resolve("out.obj"), "--frames", "all");

        assertThat(folder.resolve("out_08.obj")).content().contains("\nf ");
        assertThat(folder.resolve("out_13.obj")).content().doesNotContain("\nf ");
    }

    @Test
    void aDamagedFrameOrAFileInTheWayStopsAllFrames() throws IOException {
        Path first = Grids.thinningPuff(folder);
        Path other = Files.createDirectory(folder.resolve("out"));
        Path mine = Files.writeString(other.resolve("a_10.vol"), "mine");
        assertThat(Run.of("convert", first, other.resolve("a.vol"), "--frames=all")
                        .err())
                .contains("a_10.vol", "--force");
        assertThat(Run.of("convert", first, other.resolve("a.vol"), "--frames=1-7")
                        .err())
                .contains("runs from 8 to 13");

        byte[] whole = Files.readAllBytes(folder.resolve("puff_12.vdb"));
        Files.write(folder.resolve("puff_12.vdb"), Arrays.copyOf(whole, whole.length - 9));
        assertThat(Run.of("convert", first, other.resolve("b.vol"), "--frames=all")
                        .err())
                .contains("puff_12.vdb", "--partial");
        assertThat(other.toFile().list()).containsExactly("a_10.vol");
        assertThat(mine).hasContent("mine");
    }

    private float[] floats(String name) throws IOException {
        ByteBuffer vol = bytes(name);
        float[] numbers = new float[(vol.limit() - 48) / 4];
        vol.position(48).asFloatBuffer().get(numbers);
        return numbers;
    }

    private Outcome export(Asset asset, String name, Settings settings) throws IOException {
        return Conversion.run(asset, folder.resolve(name), settings, Progress.NONE)
                .outcome();
    }

    private ByteBuffer bytes(String name) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))).order(ByteOrder.LITTLE_ENDIAN);
    }
}
