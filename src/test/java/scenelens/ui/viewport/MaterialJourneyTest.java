package scenelens.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.CameraMoves;
import scenelens.render.Squares;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.ArrayChoice;
import scenelens.ui.viewport.display.ArrayRamp;

class MaterialJourneyTest extends ViewportJourney {
    private static final int RED = 0xFFC80000;
    private static final int GREEN = 0xFF00C800;

    /** Red on the left and green on the right; the left is rough paint and the right a mirror. */
    private Document openPainted() {
        TextureUse packed = Squares.image("packed.png", 2, 0xFF00C800, 0xFF0000FF);
        Document document = open(Squares.asset(Squares.surface(
                Alpha.OPAQUE,
                Map.of(
                        Channel.BASE_COLOR, Input.of(1).with(Squares.image("colour.png", 2, RED, GREEN)),
                        Channel.ROUGHNESS,
                                Input.of(0.5).with(packed.reading(TextureUse.Components.GREEN, ColorSpace.LINEAR)),
                        Channel.METALLIC,
                                Input.of(1).with(packed.reading(TextureUse.Components.BLUE, ColorSpace.LINEAR))))));
        run("view-front");
        run("frame-all");
        return document;
    }

    @Test
    void aPbrFileOpensLitUnderAStudioThatTurnsAndAMoveDropsThePicture() throws IOException {
        assume3d();
        Document document = openPainted();
        assertThat(isShown("#light-card")).isTrue();
        Color paint = colorAt(0.25, 0.4, 0);
        Color mirror = colorAt(0.75, 0.4, 0);
        assertThat(paint.getRed()).isCloseTo(200 / 255.0, within(0.1));
        assertThat(mirror.getHue()).isCloseTo(120, within(5.0));

        onUi(() -> lookup("#exposure").<Slider>query().setValue(-1));
        settle();
        assertThat(ColorSpace.SRGB.toLinear(colorAt(0.25, 0.4, 0).getRed()))
                .isCloseTo(ColorSpace.SRGB.toLinear(paint.getRed()) / 2, within(0.02));
        onUi(() -> lookup("#exposure").<Slider>query().setValue(0));
        onUi(() -> lookup("#light-turn").<Slider>query().setValue(-92));
        settle();
        assertThat(colorAt(0.75, 0.4, 0).getGreen())
                .as("it mirrors the fill light")
                .isGreaterThan(mirror.getGreen() + 0.2);

        assertThat(fromUi(() -> {
                    CameraRig.of(workspace)
                            .move(CameraMoves.zoom(workspace.cameraProperty().get(), new Vector3d(), 1.1));
                    return still();
                }))
                .isNull();
        waitUntil("the picture is back", () -> still() != null);

        onUi(() -> workspace.remove(document));
        openSquares();
        assertThat(isShown("#light-card")).isFalse();
        assertThat(fromUi(this::still)).isNull();
    }

    @Test
    void theGridStaysBehindTheStillPictureAndEdgesInFrontOfIt() {
        assume3d();
        openPainted();
        run("shading-base-color");
        run("view-home");
        run("frame-all");
        assertThat(colorsAcross(0.1, 0.45, 0.2)).containsOnly(Argb.color(RED));
        run("show-edges");
        assertThat(colorsAcross(0.1, 0.45, 0.2)).as("the diagonal").anyMatch(color -> color.getRed() < 0.65);
    }

    @Test
    void aChannelIsOfferedIfTheFileHasItAndLooksTheSameWhileTheViewMoves() {
        assume3d();
        openPainted();
        assertThat(offered("shading-roughness")).isTrue();
        assertThat(offered("shading-occlusion")).isFalse();
        run("shading-roughness");
        assertThat(colorAt(0.25, 0.4, 0)).isEqualTo(Color.grayRgb(100));
        run("shading-metallic");
        assertThat(List.of(colorAt(0.25, 0.4, 0), colorAt(0.75, 0.4, 0))).containsExactly(Color.BLACK, Color.WHITE);
        run("shading-roughness");
        onUi(() -> workspace.documents().get(0).movingProperty().set(true));
        settle();
        assertThat(fromUi(this::still)).isNull();
        assertThat(colorAt(0.25, 0.4, 0)).isEqualTo(Color.grayRgb(100));
    }

    @Test
    void aFurtherPropertyOfAPlyIsShownAsARampWithALegend() throws IOException {
        assume3d();
        open(write("scan.ply", """
                ply
                format ascii 1.0
                element vertex 4
                property float x
                property float y
                property float z
                property float quality
                element face 1
                property list uchar int vertex_indices
                end_header
                0 0 0 -2
                1 0 0 6
                1 1 0 6
                0 1 0 -2
                4 0 1 2 3
                """));
        run("view-front");
        run("frame-all");
        run("shading-array");
        assertThat(texts("#array-legend")).contains("quality", "-2", "6");
        assertThat(colorAt(0.75, 0.3, 0).getHue())
                .isCloseTo(Argb.color(ArrayRamp.RAMP.argb(0.75)).getHue(), within(6.0));
        onUi(() -> {
            ComboBox<ArrayChoice> choices = lookup("#array-choice").query();
            choices.setValue(choices.getItems().stream()
                    .filter(one -> one.title().equals("Position.y"))
                    .findFirst()
                    .orElseThrow());
        });
        settle();
        assertThat(texts("#array-legend")).contains("Position.y", "0", "1");
        assertThat(colorAt(0.75, 0.25, 0).getHue())
                .isCloseTo(Argb.color(ArrayRamp.RAMP.argb(0.25)).getHue(), within(6.0));
    }

    @Test
    void aSelectedMaterialIsOutlinedAndNotPaintedOver() {
        assume3d();
        Document document = openPainted();
        Color before = colorAt(0.25, 0.4, 0);
        select(document, new Reference.ToMaterial(0));
        assertThat(colorAt(0.25, 0.4, 0)).isEqualTo(before);
        Point2D edge = pixel(1, 0.4, 0);
        assertThat(fromUi(() -> lookup("#outline")
                        .<ImageView>query()
                        .getImage()
                        .getPixelReader()
                        .getColor((int) edge.getX() + 1, (int) edge.getY())
                        .getHue()))
                .isCloseTo(35, within(5.0));
    }

    @Test
    void pointingAtTheModelGivesTheTexelAndTheFinalValues() {
        openPainted();
        moveTo(onScreen(0.25, 0.4, 0));
        settle();
        assertThat(isShown("#probe-card")).isFalse();
        run("probe");
        waitUntil("the card shows", () -> lookup("#probe-card").query().isVisible());
        settle();
        assertThat(texts("#probe-card"))
                .containsSubsequence("paint 0", "Base colour", "0.578 0.000 0.000", "0, 0", "200   0   0")
                .containsSubsequence("Roughness", "0.392", "0, 0", "G 200");
        moveTo(onScreen(1.1, 0.4, 0));
        waitUntil("the card goes", () -> !lookup("#probe-card").query().isVisible());
    }

    @Test
    void theTexturesTabShowsAnImagesComponentsFactsAndUsers() throws IOException {
        Document plain = openSquares();
        assertThat(fromUi(() -> lookup("#texture-list").tryQuery())).isEmpty();
        onUi(() -> workspace.remove(plain));
        Document document = openPainted();
        run("show-tab-textures");
        assertThat(texts(".textures .facts"))
                .contains("2 × 1, PNG", "sRGB", "0 to 200, mean 67", "paint 0: Base colour");
        assertThat(shownTexel(-20)).isEqualTo(RED);

        select(document, new Reference.ToMap(0, 1));
        assertThat(texts(".textures .facts")).contains("Linear", "paint 0: Metallic", "paint 0: Roughness");
        clickOn("#texture-green");
        settle();
        assertThat(List.of(shownTexel(-20), shownTexel(20))).containsExactly(0xFFC8C8C8, 0xFF000000);
        assertThat(texts(".textures .facts")).contains("0 to 200, mean 100");
        moveTo("#texture-canvas").moveBy(20, 0);
        settle();
        assertThat(texts("#texture-pixel")).containsExactly("1, 0   R 0  G 0  B 255  A 255");

        moveTo(onScreen(0.25, 0.4, 0));
        waitUntil("the texel is marked", () -> lookup("#texture-marker").query().isVisible());
        assertThat(fromUi(() -> lookup("#texture-marker").query().getLayoutX()))
                .isLessThan(lookup("#texture-canvas").<Region>query().getWidth() / 2);

        clickOn("#texture-zoom");
        settle();
        assertThat(texts("#texture-zoom")).containsExactly("100%");
        assertThat(shownTexel(20)).isZero();
        clickOn("paint 0: Roughness");
        settle();
        assertThat(selected()).isEqualTo(new Reference.ToMap(0, 2));
    }

    private List<Color> colorsAcross(double fromX, double toX, double y) {
        Point2D from = pixel(fromX, y, 0);
        Point2D to = pixel(toX, y, 0);
        PixelReader picture = fromUi(() -> viewport().snapshot(null, null).getPixelReader());
        return IntStream.range(0, 200)
                .mapToObj(step -> from.interpolate(to, step / 200.0))
                .map(at -> picture.getColor((int) at.getX(), (int) at.getY()))
                .toList();
    }

    private Image still() {
        return lookup("#still").<ImageView>query().getImage();
    }

    private boolean offered(String command) {
        return fromUi(() -> menuItem(command).isVisible());
    }

    private boolean isShown(String query) {
        return fromUi(() -> lookup(query).query().isVisible());
    }

    /** That many pixels to the right of the middle. */
    private int shownTexel(int offset) {
        return fromUi(() -> {
            Image image = lookup("#texture-image").<ImageView>query().getImage();
            return image.getPixelReader().getArgb((int) image.getWidth() / 2 + offset, (int) image.getHeight() / 2);
        });
    }

    private List<String> texts(String query) {
        return fromUi(() -> labels(lookup(query).query()).toList());
    }

    private static Stream<String> labels(Node node) {
        if (node instanceof Labeled labeled) {
            return Stream.of(labeled.getText());
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(MaterialJourneyTest::labels)
                : Stream.empty();
    }
}
