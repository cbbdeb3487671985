package scenelens.format.hair;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.cli.Run;
import scenelens.export.Conversion;
import scenelens.export.hair.HairStyle;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.option.Settings;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

class HairWriterTest {
    @TempDir
    Path folder;

    @Test
    void cyHairKeepsItsDefaultTransparency() throws IOException {
        Settings cyHair = Settings.DEFAULTS.with(HairWriter.CYHAIR, true);
        Path file = write(Grooms.asset(Grooms.field(2, 3)), "a.hair", cyHair).file();
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(file, bytes.putFloat(24, 0.625f).array());

        Path again = write(Formats.read(file), "b.hair", cyHair.with(HairOptions.SHARE, 0.5))
                .file();
        assertThat(ByteBuffer.wrap(Files.readAllBytes(again))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getFloat(24))
                .isEqualTo(0.625f);
    }

    @ParameterizedTest
    @CsvSource({
        "a.hair,,mitsuba-hair-binary",
        "a.mitshair,ascii,mitsuba-hair-text",
        "a.hair,cyhair,cyhair",
        "a.txt,,mitsuba-curves"
    })
    void eachFormReadsBackExactlyAndSurvivesDamage(String name, @Nullable String flag, String format)
            throws IOException {
        Settings settings = new Settings(flag == null ? Map.of() : Map.of(flag, "true"));
        // Long enough to cross the borders of several blocks of text.
        Hair large = Grooms.field(900, 11);
        Asset back = write(Grooms.asset(large), name, settings);
        assertThat(back.format()).isEqualTo(format);
        assertThat(back.findings()).isEmpty();
        assertThat(Grooms.only(back).starts()).isEqualTo(large.starts());
        assertThat(Grooms.only(back).points().floats()).isEqualTo(large.points().floats());

        Damage.assertSurvives(write(Grooms.asset(tapered()), name, settings).file());
    }

    @Test
    void cyHairKeepsRadiiAndColours() throws IOException {
        Hair back =
                Grooms.only(write(Grooms.asset(tapered()), "a.hair", Settings.DEFAULTS.with(HairWriter.CYHAIR, true)));
        assertThat(back)
                .usingRecursiveComparison()
                .comparingOnlyFields("starts", "radii.floats", "colors.floats")
                .isEqualTo(tapered());
    }

    @Test
    void linesOfSeparateObjectsBecomeSeparateStrands() throws IOException {
        Path obj = Files.writeString(
                folder.resolve("in.obj"), "v 0 0 0\nv 0 1 0\nv 0 2 0\nv 0 3 0\no a\nl 2 3\nl 1 2\no b\nl 3 4\n");
        Run run = Run.of("convert", obj, folder.resolve("out.hair"), "--ascii");
        assertThat(run.status()).isZero();
        assertThat(folder.resolve("out.hair")).hasContent("0 0 0\n0 1 0\n0 2 0\n\n0 2 0\n0 3 0\n");
    }

    @Test
    void linesOfSeveralMaterialsKeepTheirColours() throws IOException {
        Files.writeString(folder.resolve("in.mtl"), "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        Path obj = Files.writeString(
                folder.resolve("in.obj"),
                "mtllib in.mtl\nv 0 0 0\nv 0 1 0\nv 1 0 0\nv 1 1 0\nusemtl red\nl 1 2\nusemtl blue\nl 3 4\n");

        Hair back = Grooms.only(write(Formats.read(obj), "a.hair", Settings.DEFAULTS.with(HairWriter.CYHAIR, true)));

        assertThat(Objects.requireNonNull(back.colors()).floats()).containsExactly(1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1);
    }

    @Test
    void aSceneOfOneColourLosesColoursOnlyWhereTheyVary() throws IOException {
        Hair dyed = tapered();
        Hair even = dyed.withColors(Objects.requireNonNull(dyed.colors()).select(new int[5]));

        for (Hair hair : List.of(dyed, even)) {
            List<String> losses = Conversion.preview(
                            Grooms.asset(hair),
                            folder.resolve("a.xml"),
                            Settings.DEFAULTS.with(MitsubaOptions.HAIR_COLORS, 1),
                            Progress.NONE)
                    .outcome()
                    .losses();
            assertThat(losses).filteredOn(loss -> loss.contains("reduced to 1")).hasSize(hair == dyed ? 1 : 0);
        }
    }

    @Test
    void linesThatWereTreatedAsHairAreWrittenOnce() throws IOException {
        Asset read = Formats.read(Files.writeString(
                folder.resolve("in.obj"), "v 0 0 0\nv 0 1 0\nv 1 0 0\nf 1 2 3\no hair\nv 5 0 0\nv 5 1 0\nl 4 5\n"));

        write(LinesAsHair.convert(read, read.shapes(), Progress.NONE).asset(), "a.obj", Settings.DEFAULTS);

        assertThat(Files.readAllLines(folder.resolve("a.obj")))
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(5);
    }

    @Test
    void hairSurvivesATripThroughObjLines() throws IOException {
        Hair hair = Grooms.field(5, 4);
        Hair back =
                Grooms.only(write(write(Grooms.asset(hair), "a.obj", Settings.DEFAULTS), "a.hair", Settings.DEFAULTS));
        assertThat(back.starts()).isEqualTo(hair.starts());
        assertThat(back.points().floats()).isEqualTo(hair.points().floats());
    }

    @Test
    void aPlacementMovesThePointsAndScalesTheRadii() throws IOException {
        AssetNode root = AssetNode.builder("", "t")
                .transform(new Matrix4d().translate(10, 0, 0).scale(2))
                .shapes(List.of(tapered()))
                .build();
        assertThat(Files.readAllLines(
                        write(Grooms.asset(root), "a.txt", Settings.DEFAULTS).file()))
                .startsWith("10 0 0 1", "10 2 0 0.5");
    }

    @Test
    void theRadiusMakesUpForThinning() throws IOException {
        Settings settings = Settings.DEFAULTS
                .with(HairOptions.SHARE, 0.25)
                .with(HairStyle.RADIUS, 0.5)
                .with(HairOptions.POINTS, 3);
        Hair back = Grooms.only(write(Grooms.asset(Grooms.field(40, 9)), "a.txt", settings));
        assertThat(back.strandCount()).isEqualTo(10);
        assertThat(Objects.requireNonNull(back.radii()).floats()).hasSize(30).containsOnly(2);
    }

    @Test
    void anInfiniteVertexIsNeverWrittenAsAMarker() throws IOException {
        Asset asset = Grooms.asset(Grooms.hair(Grooms.strand(0, 0, 0, Float.POSITIVE_INFINITY, 0, 0, 0, 2, 0)));
        assertThat(Grooms.only(write(asset, "a.hair", Settings.DEFAULTS))
                        .points()
                        .floats())
                .containsExactly(0, 0, 0, 0, 2, 0);
        assertThat(Conversion.preview(asset, folder.resolve("a.hair"), Settings.DEFAULTS, Progress.NONE)
                        .outcome()
                        .losses())
                .anyMatch(loss -> loss.contains("infinity"));
    }

    @Test
    void aFileWithoutLinesIsRefused() throws IOException {
        Path obj = Files.writeString(folder.resolve("in.obj"), "v 0 0 0\nv 0 1 0\nv 1 0 0\nf 1 2 3\n");
        assertThat(Run.of("convert", obj, folder.resolve("out.hair")).err()).contains("holds no strands or lines");
        assertThat(folder.resolve("out.hair")).doesNotExist();
    }

    private static Hair tapered() {
        Hair plain = Grooms.hair(Grooms.strand(0, 0, 0, 0, 1, 0, 1, 2, 0), Grooms.strand(3, 0, 0, 3, 1, 0));
        float[] rgba = {1, 0, 0, 1, 0, 1, 0, 0.5f, 0, 0, 1, 0.25f, 1, 1, 0, 1, 0, 1, 1, 0};
        return new Hair(
                "groom",
                plain.points(),
                plain.starts(),
                DataArray.of("r", 1, new float[] {0.5f, 0.25f, 0.125f, 1, 2}),
                DataArray.of("c", 4, rgba),
                Stated.NONE);
    }

    private Asset write(Asset asset, String name, Settings settings) throws IOException {
        Conversion.run(asset, folder.resolve(name), settings, Progress.NONE);
        return Formats.read(folder.resolve(name));
    }
}
