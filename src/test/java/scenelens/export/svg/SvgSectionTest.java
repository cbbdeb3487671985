package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SvgSectionTest extends SvgScenes {
    private static final String CUT = FRONT + "--section=0,0,0,0,0,1 --polylines ";

    @Test
    void aCutSolidIsOutlinedAndHatched() throws Exception {
        String svg = draw(CUBE, CUT + "--style=lines --hatch-spacing=2 --min-length=0");
        assertThat(length(svg, "cut")).isEqualTo(160);
        assertThat(length(svg, "hatch")).isCloseTo(40 * 40 / 2.0, within(10.0));
    }

    @Test
    void anOpenMeshGetsCutLinesAlone() throws Exception {
        String svg = draw(prism(4, 3, false), CUT + "--style=lines");
        assertThat(length(svg, "cut")).isCloseTo(4 * 30 * Math.sqrt(2), within(0.3));
        assertThat(length(svg, "hatch")).isZero();
    }

    @Test
    void shapesThatCloseEachOtherAreOneSolid() throws IOException {
        String split = CUBE.replace("f 1 2 6 5", "o sides\nf 1 2 6 5").replace("f 2 3 7 6", "o more\nf 2 3 7 6");
        assertThat(render(draw(split, CUT + "--style=lines --section-fill=lime"))
                        .getRGB(50, 50))
                .isEqualTo(0xFF00FF00);
    }

    @Test
    void aSolidWithACrackIsStillCapped() throws IOException {
        String cracked = CUBE.replace("f 2 3 7 6", "v 2 -1.9999 -2\nv 2 -1.9999 2\nf 9 3 7 10\nf 2 9 9\nf 6 10 10");
        assertThat(render(draw(cracked, CUT + "--style=flat --section-fill=lime"))
                        .getRGB(50, 50))
                .isEqualTo(0xFF00FF00);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--ortho=10", "--fov=53"})
    void whatIsCutAwayHidesNothing(String lens) throws Exception {
        String leaning =
                "usemtl red\nv -4 -4 -1\nv 4 -4 3\nv 4 4 3\nv -4 4 -1\nf 1 2 3 4\n" + square("blue", -4, -1, 3, 1, -2);
        BufferedImage image = render(
                draw(leaning, "--eye=0,0,10 --target=0,0,0 --size=100x100 --style=flat --section=0,0,0,0,0,1", lens));
        assertThat(List.of(image.getRGB(25, 50), image.getRGB(60, 50), image.getRGB(60, 30)))
                .containsExactly(0xFFFF0000, 0xFF0000FF, 0);
    }

    @Test
    void aPlaneWithoutANormalIsRefused() throws IOException {
        assertThat(run(CUBE, "--section=0,0,0,0,0,0").status()).isEqualTo(2);
    }
}
