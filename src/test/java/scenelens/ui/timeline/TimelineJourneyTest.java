package scenelens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;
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
