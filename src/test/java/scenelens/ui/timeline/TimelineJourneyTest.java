package scenelens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.control.Slider;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.Test;
import scenelens.format.abc.Archives;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.pose.Moment;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.util.Words;

class TimelineJourneyTest extends PanelJourney {
    @Test
    void picksAndBoundsFollowThePoseAndPlayingResetsNothing() throws IOException {
        Document document = open(Walkers.write(folder.resolve("walk.gltf"), "slide"));
        assertThat(properties()).contains("Maximum: " + Words.numbers(1, 5, 0));
        onUi(() -> lookup("#time-slider").<Slider>query().setValue(1));
        settle();
        assertThat(text("#time-position")).isEqualTo("1.00 / 2.00 s");
        assertThat(properties()).contains("Maximum: " + Words.numbers(3, 5, 0));

        runCommand("view-front");
        runCommand("frame-all");
        settle();
        clickInView(2.3, 0.3, 0);
        Reference picked = selected();
        assertThat(picked)
                .isEqualTo(Reference.parts(document.asset().instances().get(0).path(), Reference.Domain.FACE, 0));

        Camera camera = fromUi(() -> workspace.cameraProperty().get());
        runCommand("play");
        waitUntil("the clip moves on", () -> !document.momentProperty().get().equals(Moment.at(0, 1)));
        runCommand("play");
        settle();
        assertThat(selected()).isEqualTo(picked);
        assertThat(fromUi(() -> workspace.cameraProperty().get())).isEqualTo(camera);
        assertThat(fromUi(document::isAsRead)).isTrue();
    }

    @Test
    void aCacheIsDrawnAnewWhileItPlays() throws IOException {
        assume3d();
        double[] triangle = Archives.row(0, 1, 2);
        double[] many =
                IntStream.range(0, 3 * 777).mapToDouble(corner -> corner % 3).toArray();
        double[] threes = IntStream.range(0, 777).mapToDouble(face -> 3).toArray();
        open(Archives.write(
                folder.resolve("grow.abc"),
                Archives.geometry(
                        "growing",
                        "PolyMesh",
                        Archives.floats("P", 3, Archives.row(0, 0, 0, 0, 1, 0, 1, 0, 0)),
                        Archives.ints(".faceCounts", Archives.row(3), threes, threes, threes),
                        Archives.ints(".faceIndices", triangle, many, many, many))));
        int atRest = fromUi(() -> drawnTriangles(host.window().getScene().getRoot()));

        runCommand("play");

        waitUntil(
                "the later faces show",
                () -> drawnTriangles(host.window().getScene().getRoot()) >= atRest + 776);
        runCommand("play");
        settle();

        assertThat(fromUi(() -> lookup((Node node) -> node instanceof SubScene).<SubScene>queryAll().stream()
                        .filter(view -> view.isVisible() && view.getWidth() > 1)
                        .map(SubScene::getAntiAliasing)
                        .toList()))
                .as("at rest, however slowly it played")
                .containsOnly(SceneAntialiasing.BALANCED);
    }

    private static int drawnTriangles(Node node) {
        if (node instanceof MeshView view && view.getMesh() instanceof TriangleMesh mesh) {
            return mesh.getFaces().size() / mesh.getFaceElementSize();
        }
        List<? extends Node> children = node instanceof SubScene scene
                ? List.of(scene.getRoot())
                : node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return children.stream()
                .filter(Node::isVisible)
                .mapToInt(TimelineJourneyTest::drawnTriangles)
                .sum();
    }

    @Test
    void onlyWhatCanPlayHasATimeline() throws IOException {
        open("alone.obj", "v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3");
        assertThat(lookup("#timeline").tryQuery()).isEmpty();

        Path last = write("wave2.obj", "v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n");
        Document document = open("wave1.obj", "v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3");
        click("#loop");
        click("#play");
        waitUntil("the last frame shows", () -> document.file().equals(last));
        assertThat(text("#time-position")).isEqualTo("Frame 2");
    }
}
