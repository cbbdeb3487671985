package scenelens.ui.uv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class UvJourneyTest extends PanelJourney {
    @Test
    void theLayoutLiesOverItsTextureAndSelectsBothWays() throws IOException {
        BufferedImage greenAboveBlue = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
        greenAboveBlue.setRGB(0, 0, 1, 2, new int[] {0x00FF00, 0x0000FF}, 0, 1);
        ImageIO.write(greenAboveBlue, "png", folder.resolve("a.png").toFile());
        Cases.write(folder.resolve("a.mtl"), "newmtl paint;map_Kd a.png");
        Document document = open(
                "a.obj",
                "mtllib a.mtl;usemtl paint;" + Cases.SQUARE
                        + "vt 0 0;vt 1 0;vt 1 1;vt 0 1;f 1/1 2/2 3/3;f 1/1 3/3 4/4");
        ShapePath shape = fromUi(document::asset).instances().get(0).path();
        keys(KeyCode.F5);
        assertThat(colourAt(0.25, 0.75).getHue()).isCloseTo(120, within(15.0));
        assertThat(colourAt(0.75, 0.25).getHue()).isCloseTo(240, within(15.0));

        select(document, Reference.parts(shape, Domain.FACE, 0));
        assertThat(colourAt(0.75, 0.25).getRed()).isGreaterThan(0.5);
        assertThat(colourAt(0.25, 0.75).getRed()).isLessThan(0.2);

        clickOn(fromUi(() -> lookup("#uv-canvas").query().localToScreen(pixel(0.25, 0.75))));
        settle();
        assertThat(selected()).isEqualTo(Reference.parts(shape, Domain.FACE, 1));

        // The middle of the view moves to a larger u, where the first face lies below the diagonal.
        keys(KeyCode.RIGHT);
        keys(KeyCode.ENTER);
        assertThat(selected()).isEqualTo(Reference.parts(shape, Domain.FACE, 0));
        keys(KeyCode.HOME);
        keys(KeyCode.UP);
        keys(KeyCode.ENTER);
        assertThat(selected()).isEqualTo(Reference.parts(shape, Domain.FACE, 1));
    }

    private Color colourAt(double u, double v) {
        return fromUi(() -> lookup("#uv-image")
                .<ImageView>query()
                .getImage()
                .getPixelReader()
                .getColor((int) pixel(u, v).getX(), (int) pixel(u, v).getY()));
    }

    /** The unit square is centred, and fills most of the height. */
    private Point2D pixel(double u, double v) {
        Region canvas = lookup("#uv-canvas").query();
        return new Point2D(canvas.getWidth() / 2 + (u - 0.5) * canvas.getHeight(), (1 - v) * canvas.getHeight());
    }
}
