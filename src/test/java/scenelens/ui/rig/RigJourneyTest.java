package scenelens.ui.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.pose.Moment;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.util.Words;

/** The inchworm has eight joints, 0.25 apart along x at a height of 0.11. */
class RigJourneyTest extends PanelJourney {
    private Document worm;

    @BeforeEach
    void openWorm() {
        worm = open(Path.of("samples/inchworm.glb"));
    }

    private Reference.ToNode node(String name) {
        return worm.asset().riggedNodes().entrySet().stream()
                .filter(entry -> entry.getKey().label().equals(name))
                .map(entry -> new Reference.ToNode(entry.getValue()))
                .findFirst()
                .orElseThrow();
    }

    private Moment moment() {
        return fromUi(() -> worm.momentProperty().get());
    }

    private void pose(Moment moment) {
        onUi(() -> worm.momentProperty().set(moment));
        settle();
    }

    private void run(String command) {
        runCommand(command);
        settle();
    }

    private List<String> labels(String query) {
        return fromUi(() ->
                lookup(query).<Label>queryAll().stream().map(Label::getText).toList());
    }

    @Test
    void aJointGivesItsTransformsInThePoseShownAndTheVerticesThatItMoves() {
        select(worm, node("spine 2"));
        assertThat(treeRows()).contains("spine 2 joint");
        assertThat(properties())
                .containsSubsequence(
                        "Local transform",
                        "Translation: 0.25, 0, 0",
                        "Rotation XYZ: 0°, 0°, 0°",
                        "World transform",
                        "Translation: 0.5, 0.11, 0",
                        "Index: 2 in spine",
                        "Inverse bind matrix",
                        "Translation: -0.5, -0.11, 0",
                        "Arch: Rotation");

        // Half way through the arch, this joint has turned by 0.7 radians and its parent by 0.5.
        pose(Moment.at(0, 1));
        assertThat(properties())
                .containsSubsequence(
                        "Rotation XYZ: 0°, 0°, 40.107°", "World transform", "Rotation XYZ: 0°, 0°, 68.755°");
        run("rig-bind-pose");
        assertThat(moment().bind()).isTrue();
        assertThat(properties()).containsSubsequence("World transform", "Translation: 0.5, 0.11, 0");

        select(worm, node("tail"));
        run("show-tab-data");
        assertThat(rows("#data-table").get(0)).isEqualTo("0|body|0|1|1|1");
        click(cell("#data-table", "body"));
        assertThat(properties()).containsSubsequence("Vertex 0", "Influences", "1: tail", "Sum: 1");
    }

    @Test
    void aVertexLeadsToItsJoints() {
        // The middle ring lies at x = 1, half way between the middles of the fourth and the fifth bone.
        select(worm, Reference.parts(worm.asset().instances().get(0).path(), Reference.Domain.VERTEX, 28 * 16));
        assertThat(properties()).contains("0.5: spine 3", "0.5: spine 4");
        onUi(() ->
                lookup("#properties").<ListView<?>>query().getSelectionModel().select(fromClipboard("0.5: spine 4")));
        onUi(() -> lookup("#properties").query().requestFocus());
        keys(KeyCode.ENTER);
        assertThat(selected()).isEqualTo(node("spine 4"));
    }

    private static int fromClipboard(String line) {
        return Clipboard.getSystemClipboard()
                .getString()
                .replace("\t", ": ")
                .lines()
                .toList()
                .indexOf(line);
    }

    @Test
    void aChannelHasKeysAndCurvesAndAClickOnThemSetsTheTime() {
        select(worm, new Reference.ToTrack(1, 2));
        assertThat(treePath()).endsWith("Clips", "Look around", "inchworm weights");
        run("show-tab-data");
        assertThat(rows("#data-table").get(0)).isEqualTo("0|0|0|0");

        run("show-tab-rig");
        assertThat(List.of(text("#curve-low"), text("#curve-high"))).containsExactly("0", "1");
        pose(Moment.at(1, 1.5));
        assertThat(labels("#curve-legend .label")).containsExactlyInAnyOrder("Full 0.000", "Big head 1.000");
        assertThat(labels(".blend-weight")).contains("1.00");
        Region area = lookup("#curve-area").query();
        assertThat(fromUi(() -> lookup("#curve-time").query().getTranslateX() / area.getWidth()))
                .isCloseTo(0.5, within(1e-6));

        pose(Moment.DEFAULT);
        click(area);
        assertThat(moment().clip()).isEqualTo(1);
        assertThat(moment().time()).isCloseTo(1.5, within(0.05));
    }

    @Test
    void aSliderOverrulesABlendShapeUntilItIsReset() {
        run("show-tab-rig");
        Parent row = fromUi(() -> lookup(".blend-name").<Label>queryAll().stream()
                .filter(name -> name.getText().equals("Big head"))
                .findFirst()
                .orElseThrow()
                .getParent());
        Slider slider = fromUi(() -> (Slider) row.lookup(".slider"));
        onUi(() -> {
            slider.setValueChanging(true);
            slider.setValue(0.25);
        });
        assertThat(fromUi(workspace::isMoving)).isTrue();
        onUi(() -> slider.setValueChanging(false));
        settle();
        assertThat(fromUi(workspace::isMoving)).isFalse();
        assertThat(moment().blendWeights().values()).containsExactly(Map.of(1, 0.25));
        assertThat(fromUi(worm::isUnsaved)).isFalse();
        click(row.lookup(".blend-reset"));
        assertThat(moment()).isEqualTo(Moment.DEFAULT);
    }

    @Test
    void theViewLooksThroughTheSelectedCamera() {
        select(worm, node("side view"));
        assertThat(properties())
                .contains("Projection: perspective", "Field of view: 34.38° vertically", "Far: unlimited");
        run("look-through-camera");
        Camera camera = fromUi(() -> workspace.cameraProperty().get());
        assertThat(camera.eye().distance(1, 0.9, 2.6)).isLessThan(1e-6);
        assertThat(camera.forward().distance(0, -Math.sin(0.22), -Math.cos(0.22)))
                .isLessThan(1e-6);
        assertThat(camera.fovDegrees()).isCloseTo(Math.toDegrees(0.6), within(1e-6));
    }

    @Test
    void aBoneIsPickedWhereItIsPosedAndColoursTheMesh() {
        assume3d();
        select(worm, node("side view"));
        run("look-through-camera");
        pose(Moment.at(0, 1));
        clickInView(0.25 + 0.125 * Math.cos(0.5), 0.11 + 0.125 * Math.sin(0.5), 0);
        assertThat(selected()).isEqualTo(node("spine 1"));
        assertThat(labels("#rig-legend .label")).contains("Weight", "spine 1");

        // Between the middles of the first two bones the tail's weight falls from 1 to 0.
        pose(Moment.DEFAULT);
        run("rig-skeleton");
        select(worm, node("tail"));
        Color whole = colorAt(0.1, 0.13, 0.09);
        Color none = colorAt(1, 0.13, 0.11);
        assertThat(whole.getRed()).isGreaterThan(2 * whole.getBlue());
        assertThat(none.getBlue()).isGreaterThan(2 * none.getGreen());
        clickInView(0.6, 0.11, 0);
        assertThat(selected()).isInstanceOf(Reference.ToParts.class);

        // The swelling adds 0.6 of a radius of 0.11 * 1.06.
        run("show-tab-rig");
        click("#blend-colors");
        assertThat(labels("#rig-legend .label")).contains("Movement", "Full", Words.rough(0.6 * 0.11 * 1.06));
    }

    private Color colorAt(double x, double y, double z) {
        return fromUi(() -> {
            Region view = lookup("#viewport").query();
            Vector3d pixel = new Projection(workspace.cameraProperty().get(), view.getWidth(), view.getHeight())
                    .project(new Vector3d(x, y, z));
            return view.snapshot(null, null).getPixelReader().getColor((int) pixel.x, (int) pixel.y);
        });
    }
}
