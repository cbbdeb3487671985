package scenelens.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.shape.Mesh;
import scenelens.ui.viewport.display.Scenes;

class CrowdJourneyTest extends ViewportJourney {
    private static final int SIDE = 130;

    /** Eight slats of two triangles across a unit square, which cover 40% of it. Its stand-in would cover all. */
    private Mesh grille() throws IOException {
        StringBuilder obj = new StringBuilder();
        for (int slat = 0; slat < 8; slat++) {
            double low = slat / 8.0;
            double high = low + 0.05;
            obj.append("v 0 0 " + low + ";v 1 0 " + low + ";v 1 0 " + high + ";v 0 0 " + high + ";f -1 -2 -3 -4;");
        }
        return Cases.obj(folder, obj.toString()).meshes().get(0);
    }

    @Test
    void aCrowdShowsItsTrueShapesFirstAndAtRest() throws IOException {
        assume3d();
        List<Image> glimpses = new CopyOnWriteArrayList<>();
        ImageView glimpse = lookup("#glimpse").query();
        onUi(() -> glimpse.imageProperty().addListener((property, before, image) -> Stream.ofNullable(image)
                .forEach(glimpses::add)));
        open(Scenes.placed(
                grille(),
                IntStream.range(0, SIDE * SIDE)
                        .mapToObj(i -> new Matrix4d().translate(i % SIDE, 0, Math.floorDiv(i, SIDE)))
                        .toList()));

        assertThat(glimpses).hasSize(1);
        assertThat(coveredPixels(glimpses.get(0)) / pixelsOfTheGround()).isCloseTo(0.4, within(0.02));
        waitUntil("the glimpse gives way", () -> glimpse.getImage() == null);
        settle();
        assertThat(fromUi(this::notes)).doesNotContain("stand-in");
    }

    private static long coveredPixels(Image image) {
        int width = (int) image.getWidth();
        return IntStream.range(0, width * (int) image.getHeight())
                .filter(at -> image.getPixelReader().getArgb(at % width, at / width) != 0)
                .count();
    }

    /** Half the cross product of the diagonals. */
    private double pixelsOfTheGround() {
        Point2D one = pixel(SIDE, 0, SIDE).subtract(pixel(0, 0, 0));
        Point2D other = pixel(0, 0, SIDE).subtract(pixel(SIDE, 0, 0));
        return one.crossProduct(other).magnitude() / 2;
    }
}
