package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import scenelens.drawing.model.FaceColors;
import scenelens.export.preset.Preset;
import scenelens.format.Formats;
import scenelens.image.Images;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.work.Progress;

class SvgExportTest extends SvgScenes {
    @Test
    void touchingPiecesOfOneColourAreOnePathWithAHole() throws Exception {
        String svg = draw(
                square("red", -4, -4, 0, 4, 0) + square("red", 0, -4, 4, 4, 0) + square("blue", -1, -1, 1, 1, 1),
                FRONT + "--style=flat");
        assertThat(elements(svg, "path").stream().filter(path -> ((Element) path.getParentNode())
                        .getAttribute("fill")
                        .equals("#ff0000")))
                .singleElement()
                .extracting(path -> path.getAttribute("d"))
                .asString()
                .matches("(M[^Mz]+z){2}")
                .contains("80")
                .contains("20");
    }

    @Test
    void theBackingClosesSeamsEvenWhereItIsSmoothed() throws IOException {
        BufferedImage image = render(
                draw(square("red", -4, -4, 0.05, 4, 0) + square("blue", 0.05, -4, 4, 4, 0), FRONT + "--style=flat"));
        // JSVG ignores crispEdges. Two half-covered pixels leave a quarter of the background, and twice that a
        // sixteenth.
        assertThat(image.getRGB(50, 50) >>> 24).isEqualTo(255 * 15 / 16);
    }

    @Test
    void ofTwoFacesInOnePlaneTheFirstWins() throws IOException {
        BufferedImage image = render(draw(
                square("blue", -1, -1, 1, 1, 0) + square("red", -4, -4, 4, 4, 0),
                "--eye=3,2,9 --target=0,0,0 --size=100x100 --style=flat"));
        assertThat(List.of(image.getRGB(50, 50), image.getRGB(85, 50))).containsExactly(0xFF0000FF, 0xFFFF0000);
    }

    @Test
    void glassShowsWhatIsBehindIt() throws IOException {
        String scene = square("red", -4, -4, 0, 4, 0) + square("glass", -2, -2, 2, 2, 1);
        BufferedImage image = render(draw(scene, FRONT + "--style=flat"));
        assertThat(List.of(image.getRGB(40, 50), image.getRGB(60, 50))).containsExactly(0xFF7F8000, 0x8000FF00);
        assertThat(render(draw(scene, FRONT + "--style=flat --opaque")).getRGB(40, 50))
                .isEqualTo(0xFF00FF00);
    }

    @Test
    void aTextureKeepsItsColoursAndHoles() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("halves.png"))) {
            int[] pixels = IntStream.range(0, 256)
                    .map(i -> i >= 128 ? 0xFF0000FF : i % 16 < 8 ? 0xFFFF0000 : 0x00FF0000)
                    .toArray();
            Images.writePng(new TextureImage.Pixels("", 16, 16, pixels), out);
        }
        BufferedImage image = render(draw(
                "usemtl picture\nv -4 -4 0\nv 4 -4 0\nv 4 4 0\nv -4 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n",
                FRONT + "--ambient=1 --background=white"));
        assertThat(image.getRGB(30, 30) & 0xFFF0F0F0).isEqualTo(0xFFF00000);
        assertThat(image.getRGB(70, 30)).isEqualTo(0xFFFFFFFF);
        assertThat(image.getRGB(50, 70) & 0xFFF0F0F0).isEqualTo(0xFF0000F0);
    }

    @Test
    void theLightMakesTheSideThatFacesItBrighter() throws IOException {
        String view = "--eye=10,0,10 --target=0,0,0 --ortho=10 --size=100x100 ";
        BufferedImage fromLeft = render(draw(CUBE, view + "--light=-1,0,1"));
        BufferedImage fromRight = render(draw(CUBE, view + "--light=1,0,1"));
        assertThat(fromLeft.getRGB(40, 50) & 255)
                .isGreaterThan(fromLeft.getRGB(60, 50) & 255)
                .isEqualTo(fromRight.getRGB(60, 50) & 255);
    }

    @Test
    void eachKindOfLineHasItsLayerAndPen() throws Exception {
        String svg = draw(
                CUBE + square("red", -5, -1, 5, 1, 0) + square("blue", -5, 1, 5, 1.5, 0),
                "--style=lines --layers=kind --hidden-lines=dashed --crease-color=red --crease-width=3");
        assertThat(elements(svg, "g").stream()
                        .map(group -> group.getAttribute("inkscape:label"))
                        .filter(label -> !label.isEmpty()))
                .containsExactly(
                        "Silhouettes", "Borders", "Creases", "Material borders", "Intersections", "Hidden lines");
        assertThat(svg)
                .containsOnlyOnce("stroke=\"#ff0000\" stroke-width=\"3\"")
                .containsOnlyOnce("stroke-dasharray")
                .doesNotContain("fill=\"#");
    }

    @Test
    void aCubeFromTheFrontIsOneClosedLineAtTrueScale() throws Exception {
        // 4 units at 6.35 mm each are one inch, or 96 pixels.
        String svg = draw(CUBE, "--style=wireframe --view=front --paper=a4 --scale=6.35 --hidden-lines=dashed");
        assertThat(svg).contains("width=\"210mm\" height=\"297mm\"");
        assertThat(elements(svg, "path"))
                .singleElement()
                .extracting(path -> path.getAttribute("d"))
                .asString()
                .matches("M[0-9. ]+([hv]-?96){3}z");
    }

    @Test
    void theSceneIsFramedWithinTheMargin() throws Exception {
        assertThat(elements(draw(CUBE, "--style=flat --view=front --parallel --size=130x230"), "path"))
                .singleElement()
                .extracting(path -> path.getAttribute("d"))
                .asString()
                .matches("M(15|115) (65|165)([hv]-?100){3}z");
    }

    @Test
    void linesAndPointsAreHiddenByFaces() throws IOException {
        BufferedImage image = render(draw(
                square("red", -2, -2, 2, 2, 0)
                        + "usemtl blue\nv -4 0 -1\nv 4 0 -1\nl -2 -1\nv 0 1 -1\nv 0 -1 1\np -2 -1\n",
                FRONT + "--style=flat --curve-width=4"));
        assertThat(List.of(image.getRGB(20, 50), image.getRGB(50, 50), image.getRGB(50, 40), image.getRGB(50, 60)))
                .containsExactly(0xFF0000FF, 0xFFFF0000, 0xFFFF0000, 0xFF0000FF);
    }

    @Test
    void namesStayText() throws Exception {
        String name = "<script>a&b\"</script>";
        String svg = draw(CUBE.replace("f 4 3", "o " + name + "\nf 4 3"), "--layers=shape", "--title=" + name);
        assertThat(elements(svg, "script")).isEmpty();
        assertThat(elements(svg, "title").get(0).getTextContent()).isEqualTo(name);
        assertThat(elements(svg, "g"))
                .anyMatch(group -> group.getAttribute("inkscape:label").equals(name));
    }

    @Test
    void inlineDrawingsShareNoIdAndRepeatExactly() throws IOException {
        String first = draw(CUBE, "--inline");
        String second = draw(CUBE, "--inline --view=isometric");
        assertThat(first).startsWith("<svg ").isEqualTo(draw(CUBE, "--inline"));
        assertThat(Pattern.compile("id=\"([^\"]+)\"").matcher(first).results().map(id -> id.group(1)))
                .isNotEmpty()
                .noneMatch(second::contains);
    }

    @Test
    void aMarginThatLeavesNoRoomIsRefused() throws IOException {
        assertThat(run(CUBE, "--size=20x20").status()).isEqualTo(2);
        assertThat(folder).isDirectoryNotContaining("glob:**.{svg,tmp}");
    }

    @Test
    void everyPresetDrawsTheSample() throws Exception {
        Asset sample = Formats.read(Path.of("samples/still-life.obj"));
        for (Preset preset : SvgPresets.KIND.builtIn()) {
            SvgDocument document = SvgExport.draft(
                    sample,
                    preset.settings().with(SvgOptions.SIZE, new PageSize(400, 300)),
                    FaceColors.NONE,
                    Progress.NONE);
            assertThat(elements(document.text(), "path"))
                    .as(preset.name())
                    .hasSizeGreaterThanOrEqualTo(document.paths())
                    .hasSizeGreaterThan(10);
        }
    }
}
