package scenelens.ui.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.Camera;
import scenelens.scene.grid.Grid;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.volume.Grids;

class VolumeJourneyTest extends PanelJourney {
    private static final Grid BLOCK = Grids.cube("density", 16, (x, y, z) -> 1 + x + 100 * z);

    private VolumeState state() {
        return fromUi(() -> Objects.requireNonNull(VolumeModel.of(host).focus.get()));
    }

    private String chosen(String box) {
        return fromUi(() -> lookup(box).<ChoiceBox<String>>query().getValue());
    }

    private void choose(String box, String name) {
        onUi(() -> lookup(box).<ChoiceBox<String>>query().setValue(name));
        settle();
    }

    private String notes() {
        return fromUi(() -> lookup(".viewport-note").<Label>queryAll().stream()
                .map(Label::getText)
                .collect(Collectors.joining("\n")));
    }

    /** The colour that the smoke has in the middle of the view. */
    private Color smoke() {
        Image image = fromUi(() -> lookup("#smoke").<ImageView>query().getImage());
        return image == null
                ? Color.TRANSPARENT
                : image.getPixelReader().getColor((int) image.getWidth() / 2, (int) image.getHeight() / 2);
    }

    @Test
    void aFindingLeadsToItsVoxel() {
        open(Grids.asset(Grids.cube("density", 16, (x, y, z) -> x == 3 && y == 4 && z == 12 ? Double.NaN : 1)));
        chooseFinding("volume.non-finite");

        assertThat(properties()).contains("Index: 3, 4, 12", "Value: NaN", "State: active");
        assertThat(treePath()).endsWith("density");
        runCommand("show-tab-volume");
        settle();
        assertThat(fromUi(() -> lookup("#slice-index").<Slider>query().getValue()))
                .isEqualTo(12);
        runCommand("show-tab-data");
        settle();
        assertThat(chosenDataRows()).singleElement().asString().contains("|3|4|12|NaN|yes|");
    }

    @Test
    void anyFittingGridGoesIntoASlotAndOut() {
        open(Grids.asset(Grids.ones("dust"), Grids.vectors("wind", 1, 0, 0)));
        assertThat(chosen("#slot-density")).isEqualTo("(none)");
        assertThat(fromUi(
                        () -> lookup("#slot-density").<ChoiceBox<String>>query().getItems()))
                .containsExactly("(none)", "dust");
        assertThat(state().display.get()).isEqualTo(Display.SLICE);

        choose("#slot-density", "dust");
        assertThat(state().display.get()).isEqualTo(Display.SMOKE);
        assertThat(state().lighting()).isNotNull();
        choose("#slot-density", "(none)");
        assertThat(state().domain().isEmpty()).isTrue();
        assertThat(state().lighting()).isNull();
    }

    @Test
    void slotsAndPlaceLastFromFrameToFrame() throws IOException {
        Path ramp = Grids.fixture("ramp.vdb", folder);
        Path second = Files.copy(ramp, folder.resolve("puff_10.vdb"));
        Document document = open(Files.move(ramp, folder.resolve("puff_9.vdb")));
        choose("#slot-flame", "density");
        enter("#domain-scale", "2");
        enter("#domain-turn", "0,0,90");
        enter("#domain-move", "10,0,0");
        click("#next-frame");

        assertThat(fromUi(document::file)).isEqualTo(second);
        assertThat(text("#time-position")).isEqualTo("Frame 10");
        assertThat(chosen("#slot-flame")).isEqualTo("density");
        assertThat(dialogs.questions()).isEmpty();
        Matrix4dc world = fromUi(() -> document.asset().instances().get(0).world());
        assertThat(world.transformPosition(new Vector3d(1, 0, 0)).distance(10, 2, 0))
                .isLessThan(1e-9);
    }

    @Test
    void aScaleOfZeroIsRefused() {
        Document document = open(Grids.asset(BLOCK));
        enter("#domain-scale", "1,0,1");
        assertThat(fromUi(() -> workspace.statusProperty().get())).contains("scale of 0");
        assertThat(fromUi(() -> document.asset().root().transform().determinant()))
                .isEqualTo(1);
    }

    @Test
    void aLevelSetOpensAsItsSurfaceAndShowsItsFacts() throws IOException {
        open(Grids.fixture("ball.vdb", folder));
        assertThat(state().display.get()).isEqualTo(Display.SURFACE);
        expand("ball");
        keys(KeyCode.DOWN);
        assertThat(properties()).contains("Class: level set", "Voxel size: 0.25, 0.25, 0.25", "Background: 0.5");
    }

    @Test
    void aBarOfTheHistogramShowsTheSurfaceAtItsValue() {
        open(Grids.asset(Grids.cube("density", 16, (x, y, z) -> x < 8 ? 1 : 33)));
        onUi(() -> lookup("#grid-histogram").query().requestFocus());

        keys(KeyCode.RIGHT);

        assertThat(state().display.get()).isEqualTo(Display.SURFACE);
        assertThat(state().tunedIso.get()).isEqualTo(1.5);
    }

    @Test
    void theSliceTellsTheVoxelUnderThePointer() {
        assume3d();
        open(Grids.asset(BLOCK));
        click("#volume-slice");
        click("#slice-index");
        onUi(() -> lookup("#slice-index").<Slider>query().setValue(9));
        keys(KeyCode.RIGHT);
        clickInView(5, 6, 10);
        moveBy(1, 0);
        settle();

        assertThat(properties()).contains("Index: 5, 6, 10", "Value: 1006");
        assertThat(notes()).contains("Voxel 5, 6, 10 (active)\nWorld 5, 6, 10\nValue 1006");
    }

    @Test
    void smokeFollowsItsSlidersAndAMeshInFrontHidesIt() throws IOException {
        assume3d();
        open(Grids.asset(BLOCK));
        assertThat(smoke().getOpacity()).isGreaterThan(0.9);
        onUi(() -> lookup("#smoke-thickness").<Slider>query().setValue(0));
        settle();
        assertThat(smoke().getOpacity()).isZero();
        click("#volume-reset");
        assertThat(smoke().getOpacity()).isGreaterThan(0.9);

        open("wall.obj", "v -9 -9 20;v 24 -9 20;v 24 24 20;v -9 24 20;f 1 2 3 4");
        for (int side : new int[] {1, -1}) {
            onUi(() -> workspace
                    .cameraProperty()
                    .set(new Camera(new Vector3d(8, 8, side * 90), new Vector3d(8), new Vector3d(0, 1, 0), 35, 0)));
            settle();
            assertThat(smoke().getOpacity()).isCloseTo(side > 0 ? 0 : 1, within(0.1));
        }
    }

    @Test
    void flameGlowsInTheColoursOfItsRamp() {
        assume3d();
        open(Grids.asset(Grids.cube("flame", 16, (x, y, z) -> 1)));
        assertThat(smoke().getRed()).isGreaterThan(smoke().getBlue());
        choose("#smoke-ramp", "Gas flame");
        assertThat(smoke().getBlue()).isGreaterThan(smoke().getRed());
    }
}
