package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scenelens.image.Images;
import scenelens.scene.material.TextureImage;

class SvgFillsTest extends SvgScenes {
    @Test
    void aShadedPartIsRecolouredByOneEdit() throws IOException {
        String svg = draw(
                "o Left Arm\nusemtl red\n" + prism(24, 3, true),
                "--eye=0,10,0 --target=0,0,0 --ortho=10 --size=100x100");
        assertThat(svg).containsOnlyOnce("#ff0000").contains("class=\"shape-left-arm material-red\" fill=\"#ff0000\"");
        BufferedImage red = render(svg);
        BufferedImage blue = render(svg.replace("#ff0000", "#0000ff"));
        assertThat(IntStream.range(25, 75)
                        .map(x -> red.getRGB(x, 50))
                        .distinct()
                        .count())
                .isGreaterThan(4);
        IntStream.range(25, 75)
                .forEach(x -> assertThat(blue.getRGB(x, 50) & 255).isEqualTo(red.getRGB(x, 50) >> 16 & 255));
    }

    @Test
    void theDarkestToneIsTheAmbientLight() throws IOException {
        BufferedImage image = render(draw(
                "usemtl red\n" + CUBE,
                "--eye=1,0,9 --target=0,0,0 --ortho=10 --size=100x100 --light=0,0,-1 --ambient=0.4 --bands=2"));
        assertThat(image.getRGB(48, 50) >> 16 & 255).isCloseTo(102, within(1));
    }

    @Test
    void theGrainOfATextureMakesNoSpecks() throws Exception {
        Random random = new Random(1);
        int[] pixels = IntStream.range(0, 128 * 128)
                .map(i -> 0xFF000000 | 0x010101 * ((i % 128 < 64 ? 60 : 180) + random.nextInt(30)))
                .toArray();
        try (OutputStream out = Files.newOutputStream(folder.resolve("halves.png"))) {
            Images.writePng(new TextureImage.Pixels("", 128, 128, pixels), out);
        }
        String svg = draw(
                "usemtl picture\nv -4 -4 0\nv 4 -4 0\nv 4 4 0\nv -4 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n",
                FRONT + "--ambient=1");
        assertThat(elements(svg, "path")).hasSizeLessThan(12);
        assertThat(render(svg).getRGB(30, 50) & 255).isCloseTo(75, within(8));
        assertThat(render(svg).getRGB(70, 50) & 255).isCloseTo(195, within(8));
    }

    @Test
    void aCutOutHidesWhatIsBehindItsSolidPartOnly() throws Exception {
        int[] pixels = IntStream.range(0, 64 * 64)
                .map(i -> i % 64 < 32 ? 0xFF00FF00 : 0x0000FF00)
                .toArray();
        try (OutputStream out = Files.newOutputStream(folder.resolve("halves.png"))) {
            Images.writePng(new TextureImage.Pixels("", 64, 64, pixels), out);
        }
        String svg = draw(
                square("red", -3, -1, 3, 1, -1)
                        + "usemtl picture\nv -4 -4 0\nv 4 -4 0\nv 4 4 0\nv -4 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 5/1 6/2 7/3 8/4\n",
                FRONT + "--ambient=1");
        BufferedImage image = render(svg);
        assertThat(List.of(image.getRGB(48, 50), image.getRGB(52, 50), image.getRGB(52, 30)))
                .containsExactly(0xFF00FF00, 0xFFFF0000, 0);
        assertThat(svg).doesNotContain("opacity");
    }

    @Test
    void whatPiercesAFanOfThinTrianglesIsFound() throws IOException {
        String leaning = "usemtl blue\nv -1 -1 1\nv 1 -1 3\nv 1 1 3\nv -1 1 1\nf -4 -3 -2 -1\n";
        BufferedImage image = render(draw("usemtl red\n" + prism(600, 4, true) + leaning, FRONT + "--style=flat"));
        assertThat(List.of(image.getRGB(48, 50), image.getRGB(52, 50))).containsExactly(0xFFFF0000, 0xFF0000FF);
    }
}
