package scenelens.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.SectionPlane;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.ui.model.Document;
import scenelens.ui.model.ViewSection;

class NavigationJourneyTest extends ViewportJourney {
    private void clickExpecting(Point2D point, Reference expected) {
        clickOn(point);
        waitUntil(
                "the selection is " + expected,
                () -> Objects.equals(
                        workspace.selection() == null
                                ? null
                                : workspace.selection().reference(),
                        expected));
        settle();
    }

    @Test
    void aClickSelectsAFaceAVertexOrNothing() throws IOException {
        ShapePath front = shape(openSquares(), 0);
        clickExpecting(onScreen(1.5, 1.5, 0), Reference.parts(front, Reference.Domain.FACE, 0));
        clickExpecting(onScreen(4, 3, 0).add(-2, 2), Reference.parts(front, Reference.Domain.VERTEX, 2));
        clickExpecting(onScreen(4.4, 1, 0), null);
        assertThat(selected()).isNull();
    }

    @Test
    void whatIsClippedOrHiddenCannotBePicked() throws IOException {
        Document document = openSquares();
        Reference behind = Reference.parts(shape(document, 1), Reference.Domain.FACE, 0);
        run("clip");
        clickOn("#clip-z");
        clickExpecting(onScreen(1.5, 1.5, -2), behind);
        run("clip");
        select(document, new Reference.ToShape(shape(document, 0)));
        run("hide");
        clickExpecting(onScreen(1.3, 1.7, -2), behind);
        assertThat(selected()).isEqualTo(behind);
    }

    @Test
    void keysFrameTheSelectionAndEverything() throws IOException {
        Document document = openSquares();
        clickExpecting(onScreen(3, 2, 0), Reference.parts(shape(document, 0), Reference.Domain.FACE, 0));
        select(document, new Reference.ToMaterial(1));
        type(KeyCode.F);
        waitUntil(
                "the blue square is framed",
                () -> workspace.cameraProperty().get().target().distance(1.5, 1.5, -2) < 1e-9);
        type(KeyCode.A);
        assertThat(camera().target().distance(2, 1.5, -1)).isCloseTo(0, within(1e-9));
    }

    @Test
    void typingInAFieldLeavesTheViewAlone() throws IOException {
        openSquares();
        Camera before = camera();
        clickOn("#tree-filter").type(KeyCode.O, KeyCode.DIGIT7);
        assertThat(camera()).isEqualTo(before);
    }

    @Test
    void draggingOrbitsAroundTheTargetAndSelectsNothing() throws IOException {
        openSquares();
        Camera before = camera();
        Point2D start = onScreen(2, 1.5, 0);
        drag(start, MouseButton.PRIMARY).dropTo(start.add(80, 0));
        settle();
        assertThat(camera().eye().x()).isLessThan(before.eye().x() - 1);
        assertThat(camera().target()).isEqualTo(before.target());
        assertThat(camera().distance()).isCloseTo(before.distance(), within(1e-9));
        assertThat(selected()).isNull();
    }

    @Test
    void panningKeepsTheDirection() throws IOException {
        openSquares();
        Point2D start = onScreen(2, 1.5, 0);
        drag(start, MouseButton.MIDDLE).dropTo(start.add(80, 0));
        assertThat(onScreen(2, 1.5, 0).subtract(start).getX()).isBetween(60.0, 100.0);
        assertThat(camera().forward().z).isCloseTo(-1, within(1e-9));
    }

    @Test
    void theWheelZoomsTowardsThePointer() throws IOException {
        openSquares();
        Point2D aim = onScreen(3.5, 2.5, 0);
        double before = camera().eye().z();
        moveTo(aim).scroll(3, VerticalDirection.UP);
        assertThat(Math.abs(Math.log(camera().eye().z() / before))).isGreaterThan(0.1);
        assertThat(onScreen(3.5, 2.5, 0).distance(aim)).isLessThan(3);
    }

    @Test
    void standardViewsFollowTheUpAxis() throws IOException {
        openSquares();
        run("up-z");
        run("view-top");
        run("orthographic");
        assertThat(camera().forward().z).isCloseTo(-1, within(1e-9));
        assertThat(camera().isOrthographic()).isTrue();
    }

    @Test
    void twoClicksMeasureADiagonal() throws IOException {
        openSquares();
        run("measure");
        clickOn(onScreen(0, 0, 0).add(2, -2));
        waitUntil("the first point is taken", () -> notes().contains("second point"));
        clickOn(onScreen(4, 3, 0).add(-2, 2));
        waitUntil("the second point is taken", () -> !notes().contains("second point"));
        assertThat(fromUi(this::notes)).contains("Distance 5 ");
    }

    @Test
    void threeClicksMeasureAnAngleOrARadiusAndOneAVolume() throws IOException {
        openSquares();
        run("measure");
        for (Map.Entry<String, String> measure :
                Map.of("angle", "Angle 90°", "radius", "Radius 2.5 units").entrySet()) {
            clickOn("#measure-" + measure.getKey());
            for (Point2D corner : List.of(
                    onScreen(0, 0, 0).add(2, -2),
                    onScreen(0, 3, 0).add(2, 2),
                    onScreen(4, 3, 0).add(-2, 2))) {
                clickOn(corner);
                settle();
            }
            assertThat(fromUi(this::notes)).contains(measure.getValue());
        }
        clickOn("#measure-volume").clickOn(onScreen(3, 2, 0));
        waitUntil("the square is found open", () -> notes().contains("No volume: 4 edges are open"));
    }

    @Test
    void shiftAddsControlTogglesAndARightClickOpensTheMenu() throws IOException {
        Document document = open(write("two.obj", "v 0 0 0\nv 4 0 0\nv 4 3 0\nv 0 3 0\nf 1 2 3\nf 1 3 4\n"));
        run("view-front");
        clickOn(onScreen(3, 1, 0));
        settle();
        press(KeyCode.SHIFT).clickOn(onScreen(1, 2, 0)).release(KeyCode.SHIFT);
        settle();
        assertThat(selected()).isEqualTo(Reference.parts(shape(document, 0), Reference.Domain.FACE, 0, 1));
        press(KeyCode.SHORTCUT).clickOn(onScreen(3, 1, 0)).release(KeyCode.SHORTCUT);
        settle();
        assertThat(selected()).isEqualTo(Reference.parts(shape(document, 0), Reference.Domain.FACE, 1));

        rightClickOn(onScreen(1, 2, 0));
        settle();
        clickOn("Select Shape");
        waitUntil("the shape is selected", () -> workspace.selection().reference() instanceof Reference.ToShape);
    }

    @Test
    void theViewSaysWhyExactlyWhenThereIsNo3d() throws IOException {
        openSquares();
        assertThat(fromUi(this::notes).contains("no graphics driver"))
                .isEqualTo(!fromUi(() -> Platform.isSupported(ConditionalFeature.SCENE3D)));
    }

    @Test
    void aClosedFileIsLetGo() throws IOException {
        WeakReference<DataArray> positions = openSelectAndClose();
        waitUntil("the positions are collected", () -> {
            System.gc();
            return positions.get() == null;
        });
        assertThat(positions.get()).isNull();
    }

    private WeakReference<DataArray> openSelectAndClose() throws IOException {
        Document document = openSquares();
        clickExpecting(onScreen(3, 2, 0), Reference.parts(shape(document, 0), Reference.Domain.FACE, 0));
        run("close");
        return new WeakReference<>(document.asset().arrays().get(0));
    }

    @Test
    void positionsWithoutPrimitivesCanBePicked() throws IOException {
        open(write("scan.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\n"));
        clickExpecting(onScreen(1, 0, 0), Reference.rows(0, 1));
        assertThat(camera().target().distance(0.5, 0.5, 0.5)).isCloseTo(0, within(1e-9));
    }

    @Test
    void theHandleSlidesAndTurnsTheClippingPlane() throws IOException {
        openSquares();
        run("clip");
        drag("#section-slide").moveBy(40, 0).drop();
        SectionPlane slid = fromUi(() -> ViewSection.of(workspace).get());
        assertThat(pixel(slid.point().x(), 1.5, -1).getX() - pixel(2, 1.5, -1).getX())
                .isCloseTo(40, within(2.0));

        // The knob starts 80 pixels to the right of the square, and ends as far above it.
        drag("#section-turn").moveBy(-80, -80).drop();
        assertThat(fromUi(() -> ViewSection.of(workspace).get()).normal().distance(0, 1, 0))
                .isZero();
    }
}
