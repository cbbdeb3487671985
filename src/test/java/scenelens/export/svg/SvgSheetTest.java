package scenelens.export.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class SvgSheetTest extends SvgScenes {
    /** 4 wide, 6 high and 8 deep. */
    private static final String BRICK = CUBE.replaceAll("v (-?2) (-?)2 (-?)2", "v $1 $2\\3 $3\\4");

    private static Vector2d label(String svg, String text) throws Exception {
        Element label = elements(svg, "text").stream()
                .filter(element -> element.getTextContent().equals(text))
                .findFirst()
                .orElseThrow();
        return new Vector2d(Double.parseDouble(label.getAttribute("x")), Double.parseDouble(label.getAttribute("y")));
    }

    @Test
    void viewsLineUpAtOneScaleWithTheirDimensions() throws Exception {
        // A unit of 6.35 mm is 24 pixels.
        String svg = draw(
                BRICK, "--style=lines --sheet=third-angle --paper=a4 --scale=6.35 --dimensions --fourth-view=none");
        assertThat(length(svg, "silhouette")).isCloseTo(24 * 4 * (4 + 6 + 8), within(0.5));
        assertThat(label(svg, "Top").x).isEqualTo(label(svg, "Front").x);
        assertThat(label(svg, "Top").y).isLessThan(label(svg, "Front").y);
        assertThat(label(svg, "Right").y).isEqualTo(label(svg, "Front").y);
        assertThat(elements(svg, "text").stream().map(Element::getTextContent))
                .contains("4", "6", "8", "1 unit = 6.35 mm", "5 units");
    }

    @Test
    void inFirstAngleTheTopLiesBelowAndASectionTakesTheCorner() throws Exception {
        String svg = draw(BRICK, "--style=lines --sheet=first-angle --section=0,0,0,1,0,0");
        assertThat(label(svg, "Top").y).isGreaterThan(label(svg, "Front").y);
        assertThat(label(svg, "Section A–A").x).isEqualTo(label(svg, "Left").x).isGreaterThan(label(svg, "Front").x);
        assertThat(svg).containsOnlyOnce("line-hatch").containsOnlyOnce("stroke-dasharray");
    }

    @Test
    void aScaleThatDoesNotFitGrowsThePageOrIsSaid() throws IOException {
        assertThat(draw(CUBE, "--view=front --scale=63.5")).containsPattern("viewBox=\"0 0 99[12] 99[12]\"");
        assertThat(run(CUBE, "--view=front --scale=63.5 --paper=a4").err()).contains("254 × 254 mm", "--scale 50");
        assertThat(run(CUBE, "--sheet=third-angle --scale=63.5 --paper=a4").status())
                .isEqualTo(2);
    }

    @Test
    void explodingMovesPartsFromTheMiddle() throws IOException {
        BufferedImage image = render(draw(
                square("red", -2, -1, 0, 1, 0) + square("blue", 0, -1, 2, 1, 0), FRONT + "--style=flat --explode=2"));
        assertThat(IntStream.of(9, 11, 29, 31, 69, 71, 89, 91)
                        .map(x -> image.getRGB(x, 50))
                        .toArray())
                .containsExactly(0, 0xFFFF0000, 0xFFFF0000, 0, 0, 0xFF0000FF, 0xFF0000FF, 0);
    }
}
