package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.drawing.model.FaceColors;
import scenelens.export.preset.Preset;
import scenelens.option.Settings;
import scenelens.scene.Conventions;
import scenelens.scene.Rgb;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

class SvgLinesTest extends SvgScenes {
    private static final String LINES = FRONT + "--style=lines --polylines ";

    @Test
    void facesWithoutAreaLeaveTheSilhouetteWhole() throws Exception {
        String needles = "f 5 6 6\nf 6 7 7\nf 7 8 8\nf 8 5 5\n";
        assertThat(length(draw(CUBE + needles, LINES), "silhouette")).isEqualTo(160);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-13, 1e-11, 1e-9, 1e-7, 1e-5, -1e-11, -1e-7})
    void aWallThatIsAllButEdgeOnKeepsItsOutlineAndItsFill(double flare) throws Exception {
        String box = CUBE.replace("v 2 -2 -2", "v " + (2 + flare) + " -2 -2")
                .replace("v 2 2 -2", "v " + (2 + flare) + " 2 -2");
        assertThat(length(draw(box, LINES), "silhouette")).isCloseTo(160, within(0.3));
        BufferedImage image = render(draw("usemtl red\n" + box, FRONT + "--style=flat"));
        assertThat(List.of(image.getRGB(68, 50), image.getRGB(72, 50))).containsExactly(0xFFFF0000, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-11, 1e-9, 1e-7, 1e-5})
    void aRodThatEntersSuchAWallKeepsItsColour(double flare) throws IOException {
        String box = CUBE.replace("v 2 -2 -2", "v " + (2 + flare) + " -2 -2")
                .replace("v 2 2 -2", "v " + (2 + flare) + " 2 -2");
        BufferedImage image =
                render(draw("usemtl red\n" + box + square("blue", 1, -1, 4, 1, 0), FRONT + "--style=flat"));
        assertThat(List.of(image.getRGB(68, 50), image.getRGB(72, 50))).containsExactly(0xFFFF0000, 0xFF0000FF);
    }

    @Test
    void aHoleIsACircle() throws Exception {
        assertThat(elements(draw(prism(48, 3, false), FRONT + "--style=lines"), "path"))
                .singleElement()
                .extracting(path -> path.getAttribute("d"))
                .asString()
                .matches("M20 50a30 30 0 0 ([01]) 60 0 30 30 0 0 \\1 -60 0z");
    }

    @Test
    void aCrackIsBridgedAndAGapIsNot() throws Exception {
        String left = square("red", -4, -2, 0, 2, 0);
        assertThat(length(draw(left + square("red", 0.01, -1, 4, 1, 0), LINES), "border"))
                .isCloseTo(240, within(0.5));
        assertThat(length(draw(left + square("red", 0.1, -1, 4, 1, 0), LINES), "border"))
                .isCloseTo(160 + 118, within(0.5));
    }

    @Test
    void facesThatOverlapInOnePlaneHaveOneOutline() throws Exception {
        String both =
                square("red", -3, -3, 1, 1, 0) + square("red", -1, -1, 3, 3, 0).replace("o red\nusemtl red\n", "");
        assertThat(length(draw(both, LINES), "border")).isCloseTo(240, within(0.5));
    }

    @Test
    void looseStrokesBelowTheMinimumAreDropped() throws Exception {
        String scene = square("red", -4, -4, 0, 0, 0) + square("red", 2, 2, 2.1, 2.1, 0);
        assertThat(length(draw(scene, LINES + "--min-length=3"), "border")).isEqualTo(164);
        assertThat(length(draw(scene, LINES + "--min-length=5"), "border")).isEqualTo(160);
    }

    @Test
    void aTangentEdgeLiesWhereAFlatFaceMeetsARounding() throws Exception {
        StringBuilder obj = new StringBuilder("v -4 -2 0\nv -4 2 0\n");
        for (int i = 0; i <= 6; i++) {
            double angle = Math.toRadians(10 * i);
            String rest = " " + (2 * Math.cos(angle) - 2) + "\n";
            obj.append("v " + 2 * Math.sin(angle) + " -2" + rest + "v " + 2 * Math.sin(angle) + " 2" + rest
                    + "f -4 -2 -1 -3\n");
        }
        assertThat(length(draw(obj.toString(), LINES), "tangent")).isZero();
        assertThat(length(draw(obj.toString(), LINES + "--tangent-edges"), "tangent"))
                .isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "material"})
    void eachOfTwoLinesThatWeaveIsOnTopWhereItIsNearer(String layers) throws IOException {
        String woven =
                "usemtl red\nv -4 0 -4\nv 4 0 4\nl 1 2\nusemtl blue\nv -2 -4 0\nv -2 4 0\nv 2 4 0\nv 2 -4 0\nl 3 4 5 6\n";
        BufferedImage image = render(draw(woven, FRONT + "--style=flat --curve-width=6 --layers=" + layers));
        assertThat(List.of(image.getRGB(30, 50), image.getRGB(70, 50))).containsExactly(0xFF0000FF, 0xFFFF0000);
    }

    @Test
    void noStretchOfManyLinesIsDrawnTwice() throws Exception {
        Random random = new Random(1);
        StringBuilder obj = new StringBuilder();
        for (int i = 0; i < 6000; i++) {
            double y = i % 60 * 0.1 - 3;
            obj.append("v " + (i < 60 ? -4 : random.nextDouble(-4, 0)) + " " + y + " 0\nv "
                    + (i < 60 ? 4 : random.nextDouble(4)) + " " + y + " 0\nl -2 -1\n");
        }
        assertThat(length(draw(obj.toString(), LINES + "--stroke-width=0.3"), "curve"))
                .isCloseTo(60 * 80, within(0.01));
    }

    @Test
    void hairKeepsItsRadiusAndColourAlongTheStrand() {
        Hair hair = new Hair(
                "",
                DataArray.of("", 3, new float[] {-4, 0, 0, 4, 0, 0}),
                new int[] {0, 2},
                DataArray.of("", 1, new float[] {1, 0.1f}),
                DataArray.of("", 3, new float[] {1, 0, 0, 0, 0, 1}),
                Stated.NONE);
        Asset sample = Asset.of(
                Path.of("strand.hair"),
                "hair",
                AssetNode.builder("strand", "Hair").shapes(List.of(hair)).build(),
                List.of(),
                Conventions.of(UpAxis.Y));
        Settings settings = Preset.of("", "eye=0,0,10 target=0,0,0 ortho=10 size=100x100 style=flat")
                .settings();
        BufferedImage image = render(
                SvgExport.draw(sample, settings, FaceColors.NONE, Progress.NONE).text());
        assertThat(Rgb.of(image.getRGB(12, 56)).red()).isGreaterThan(0.8);
        assertThat(Rgb.of(image.getRGB(88, 50)).blue()).isGreaterThan(0.8);
        assertThat(image.getRGB(88, 54)).isZero();
    }

    @Test
    void darkerFacesAreHatchedMoreDenselyAndEachPenHasALayer() throws Exception {
        String hatched = FRONT + "--style=hatched --ambient=1 --min-length=0 ";
        // A grey of 0.8 gets one line in 8 pixels, and black two crossed lines in every 2.
        String scene = square("red", -4, -4, 4, 4, 0);
        assertThat(length(draw(scene, hatched + "--fill=#cccccc"), "hatch")).isCloseTo(6400 / 8.0, within(20.0));
        assertThat(length(draw(scene, hatched + "--fill=black"), "hatch")).isCloseTo(6400, within(60.0));
        assertThat(draw(scene + square("blue", -1, -1, 1, 1, 1), hatched + "--hatch-pens=2"))
                .contains("\"Hatching 1\"", "\"Hatching 2\"", "stroke=\"#ff0000\"", "stroke=\"#0000ff\"");
    }
}
