package scenelens.export.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Conversion;
import scenelens.export.svg.SvgExport;
import scenelens.format.Formats;
import scenelens.format.abc.Scalps;
import scenelens.format.hair.HairWriter;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.StrandBins;
import scenelens.geometry.hair.Strands;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.volume.ColorRamp;
import scenelens.work.Progress;

class TakingTest {
    private static final int LOW = ColorRamp.OCEAN.argb(0);
    private static final int MIDDLE = ColorRamp.OCEAN.argb(0.5);
    private static final int HIGH = ColorRamp.OCEAN.argb(1);

    @TempDir
    Path folder;

    private Asset scene() throws IOException {
        return Formats.read(Scalps.write(folder.resolve("in.abc")));
    }

    /** Through cyHair, which holds radii and colours. */
    private Hair exported(Asset asset, Settings settings) throws IOException {
        Path out = folder.resolve("out.hair");
        Conversion.run(asset, out, settings.with(HairWriter.CYHAIR, true), Progress.NONE);
        return Grooms.only(Formats.read(out));
    }

    private Hair exported(Map<String, String> flags) throws IOException {
        return exported(scene(), new Settings(flags));
    }

    private static int[] colors(Hair hair) {
        DataArray colors = Objects.requireNonNull(hair.colors());
        return IntStream.range(0, colors.rows())
                .map(row -> HairLook.colorAt(colors, row).argb())
                .toArray();
    }

    private static double[] rootsX(Hair hair) {
        return IntStream.range(0, hair.strandCount())
                .mapToDouble(strand -> hair.points().get(hair.starts()[strand], 0))
                .toArray();
    }

    @Test
    void rootsAreMeasuredAgainstAScalpThatIsLeftOut() throws IOException {
        assertThat(colors(exported(Map.of("hair-color-by", "root-distance", "shapes", "groom"))))
                .containsExactly(LOW, LOW, LOW, LOW, LOW, HIGH, HIGH);
    }

    @Test
    void aPartKeepsTheColoursThatItHasInTheWhole() throws IOException {
        assertThat(colors(exported(Map.of("hair-color-by", "length", "strands", "2"))))
                .containsOnly(ColorRamp.OCEAN.argb(1 / 3.0));
    }

    @Test
    void taperAndRootToTipGoByLengthAndNotByPoints() throws IOException {
        Hair hair = exported(Map.of("hair-color-by", "root-to-tip", "hair-taper", "0.8", "strands", "1"));
        assertThat(colors(hair)).containsExactly(LOW, ColorRamp.OCEAN.argb(0.25), HIGH);
        assertThat(Objects.requireNonNull(hair.radii()).floats())
                .containsExactly(new float[] {0.5f, 0.4f, 0.1f}, within(1e-6f));
    }

    @Test
    void fractionsLieOnTheRampAndWholeNumbersNameThings() throws IOException {
        assertThat(colors(exported(Map.of("hair-attribute", "wetness"))))
                .containsExactly(HIGH, HIGH, LOW, LOW, LOW, MIDDLE, MIDDLE);
        int[] clumps = colors(exported(Map.of("hair-attribute", "clump")));
        assertThat(clumps[0]).isEqualTo(clumps[6]).isNotEqualTo(clumps[2]);
        assertThatThrownBy(() -> exported(Map.of("hair-attribute", "wet")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("wetness");
    }

    @Test
    void eachPlacementGetsItsOwnDirectionAndTheRadiusInSceneUnits() throws IOException {
        List<Hair> shared = List.of(Grooms.hair(Grooms.strand(0, 0, 0, 0, 1, 0)));
        AssetNode turned = AssetNode.builder("", "t")
                .transform(new Matrix4d().rotateZ(-Math.PI / 2).scale(4))
                .shapes(shared)
                .build();
        Hair hair = exported(
                Grooms.asset(AssetNode.builder("", "g")
                        .shapes(shared)
                        .children(List.of(turned))
                        .build()),
                new Settings(Map.of("hair-color-by", "direction", "hair-radius", "0.25")));
        assertThat(colors(hair)).containsExactly(0xFF80FF80, 0xFF80FF80, 0xFFFF8080, 0xFFFF8080);
        assertThat(Objects.requireNonNull(hair.radii()).floats()).containsOnly(0.25f);
    }

    @Test
    void strandsAreTakenByNumberLengthOrSegments() throws IOException {
        assertThat(rootsX(exported(Map.of("strands", "0, 2..99")))).containsExactly(0, 2);
        assertThat(rootsX(exported(Map.of("strands", "length=1.5..4")))).containsExactly(1, 2);
        assertThat(rootsX(exported(Map.of("strands", "segments=2")))).containsExactly(1);
        for (String wrong : List.of("3", "2..1", "x", "1.5", "/9:0,1")) {
            assertThatThrownBy(() -> exported(Map.of("strands", wrong)))
                    .isInstanceOf(UsageException.class)
                    .hasMessageStartingWith("--strands: ");
        }
    }

    @Test
    void aPathLimitsStrandsToOneGroom() throws IOException {
        Asset two = Grooms.asset(Grooms.field(3, 2), Grooms.field(5, 2));
        assertThat(exported(two, new Settings(Map.of("strands", "/:1,0..1"))).strandCount())
                .isEqualTo(3 + 2);
    }

    @Test
    void everyBarOfAHistogramIsOneShortTermThatTakesItsStrands() {
        Hair hair = Grooms.field(2000, 4);
        StrandBins bins = StrandBins.ofLengths(hair);
        for (int bar = 0; bar < bins.counts().length; bar++) {
            int[] strands = bins.strands(bar);
            if (strands.length > 0) {
                Settings settings =
                        Settings.DEFAULTS.with(StrandFilter.STRANDS, StrandFilter.naming(hair, strands, true));
                assertThat(settings.given().get("strands")).hasSizeLessThan(30);
                Hair taken = Grooms.only(Taking.of(Grooms.asset(hair), settings, false, note -> {}, Progress.NONE));
                assertThat(rootsX(taken)).containsExactly(rootsX(Strands.select(hair, strands)));
            }
        }
    }

    @Test
    void linesAreStyledAsHairAndADrawingShowsIt() throws IOException {
        Asset lines = Formats.read(
                Files.writeString(folder.resolve("in.obj"), "v 0 0 0\nv 0 1 0\nv 1 0 0\nv 1 2 0\nl 1 2\nl 3 4\n"));
        Settings settings = new Settings(Map.of("hair-color", "lime", "strands", "1", "style", "flat"));
        assertThat(colors(exported(lines, settings))).containsExactly(0xFF00FF00, 0xFF00FF00);
        assertThat(SvgExport.draw(lines, settings, FaceColors.NONE, Progress.NONE)
                        .text())
                .contains("#00ff00");
    }

    @Test
    void smoothCurvesAreFollowedWhereAFormatHasOnlyPolylines() throws IOException {
        Asset arch = Grooms.asset(
                Grooms.hair(Grooms.strand(0, 0, 0, 0, 6, 0, 6, 6, 0, 6, 0, 0)).withBasis(Hair.Basis.BEZIER));
        for (String name : List.of("out.obj", "out.hair")) {
            Conversion.run(arch, folder.resolve(name), Settings.DEFAULTS, Progress.NONE);
            assertThat(Totals.of(Formats.read(folder.resolve(name)), Progress.NONE)
                            .bounds()
                            .maxY())
                    .isEqualTo(4.5);
        }
    }
}
