package scenelens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.geometry.pose.Moment;
import scenelens.ui.model.Document;
import scenelens.ui.model.FakeDialogs;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;

class TimelineModelTest {
    private final Workspace workspace = new Workspace();
    private final List<List<Path>> asked = new ArrayList<>();
    private final TimelineModel model;
    private boolean drawn = true;

    @TempDir
    Path folder;

    TimelineModelTest() {
        Jobs jobs = new Jobs(Runnable::run, Runnable::run, new FakeDialogs());
        model = new TimelineModel(workspace, jobs, (document, files, refused) -> asked.add(files), () -> drawn);
    }

    @Test
    void playingLoopsAndDropsFramesThatTheWindowHasNoTimeFor() throws IOException {
        Document document = open(Walkers.write(folder.resolve("walk.gltf"), "slide", "rise"));
        assertThat(model.sources.get()).map(TimeSource::name).containsExactly("Default pose", "slide", "rise");
        assertThat(model.timed().marks()).containsExactly(0.0, 2.0);
        model.playing.set(true);
        tickAt(10, 10.5);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 0.5));
        assertThat(workspace.isMoving()).isTrue();

        drawn = false;
        tickAt(11);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 0.5));
        assertThat(model.framesPerSecond.get()).isEqualTo(2);

        drawn = true;
        model.speed.set(2);
        tickAt(11.625);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 0.25));

        model.looping.set(false);
        tickAt(20);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 2));
        assertThat(workspace.isMoving()).isFalse();
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void stepsLandOnFramesAndTheDefaultPoseHasNoTime() throws IOException {
        Document document = open(Walkers.write(folder.resolve("walk.gltf"), "slide", "rise"));
        model.choose(model.sources.get().get(2));
        model.seek(0.52);
        model.step(false);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(1, 0.5));
        model.step(true);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(1, 0.5417));
        model.choose(TimeSource.DEFAULT_POSE);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.DEFAULT);
    }

    @Test
    void theBindPoseStopsPlayingAndPlayingEndsTheBindPose() throws IOException {
        Document document = open(Walkers.write(folder.resolve("walk.gltf"), "slide"));
        model.playing.set(true);
        tickAt(0, 0.5);
        drawn = false;
        tickAt(1);
        document.momentProperty().set(new Moment(0, 0.5, true, Map.of()));
        assertThat(model.playing.get()).isFalse();
        assertThat(document.momentProperty().get().bind()).isTrue();

        drawn = true;
        model.playing.set(true);
        tickAt(5, 5.25);
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 0.75));
    }

    @Test
    void aReloadKeepsTheClipByItsName() throws IOException {
        Path file = Walkers.write(folder.resolve("walk.gltf"), "slide", "rise");
        Document document = open(file);
        document.momentProperty().set(Moment.at(1, 1.5));
        document.reload(Formats.read(Walkers.write(file, "rise", "slide")));
        assertThat(document.momentProperty().get()).isEqualTo(Moment.at(0, 1.5));
        assertThat(model.chosen.get().name()).isEqualTo("rise");
        assertThat(model.time.get()).isEqualTo(1.5);

        document.reload(Formats.read(Walkers.write(file)));
        assertThat(document.momentProperty().get()).isEqualTo(Moment.DEFAULT);
        assertThat(model.sources.get()).isEmpty();
    }

    @Test
    void aSequenceStartsAtTheOpenFileAndNamesWhatComesNext() throws IOException {
        List<Path> files = new ArrayList<>();
        for (int number = 8; number <= 10; number++) {
            files.add(Files.writeString(folder.resolve("wave" + number + ".obj"), "v 0 0 0\n"));
        }
        open(files.get(1));
        assertThat(model.chosen.get().describe(model.time.get())).isEqualTo("Frame 9");
        model.playing.set(true);
        tickAt(0, 0.01, 1.5 / 24, 2.5 / 24);
        assertThat(asked).containsExactly(List.of(files.get(2), files.get(0), files.get(1)), files);
    }

    private Document open(Path file) throws IOException {
        Document document = new Document(Formats.read(file), StandardCharsets.UTF_8);
        workspace.add(document);
        return document;
    }

    private void tickAt(double... seconds) {
        Arrays.stream(seconds).forEach(second -> model.tick(Math.round(second * 1e9)));
    }
}
