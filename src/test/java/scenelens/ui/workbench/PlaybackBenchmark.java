package scenelens.ui.workbench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.scene.Node;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.ui.model.Document;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Visibility;
import scenelens.ui.viewport.display.MeshPicture;
import scenelens.ui.viewport.display.MovingPicture;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Textures;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Plays the {@link LargeCharacter}, and prints what a frame costs. Run by scripts/bench-window --character. */
public final class PlaybackBenchmark extends PanelJourney {
    private static final int POSES = 300;
    private static final int PICTURES = 20;
    private static final int SECONDS = 5;

    private PlaybackBenchmark() {}

    public static void main(String[] unused) throws IOException, TimeoutException {
        try {
            new PlaybackBenchmark().measure();
        } finally {
            Platform.exit();
        }
    }

    private void measure() throws IOException, TimeoutException {
        showWindow(Files.createTempDirectory("scenelens-settings"));
        Document document = open(LargeCharacter.write(Files.createTempDirectory("scenelens-character")));
        System.out.printf("%s, %d joints%n", text("#totals").replaceAll(" +", " "), LargeCharacter.JOINTS);
        posing(document);
        drawing(document);
        runCommand("play");
        List<String> rates = new ArrayList<>();
        sleep(2000);
        for (int second = 0; second < SECONDS; second++) {
            sleep(1000);
            rates.add(text("#frame-rate"));
        }
        System.out.println("  playing: " + rates);
    }

    /** From the time to the points and normals in JavaFX's meshes. */
    private static void posing(Document document) {
        ShownPose first = fromUi(document::pose);
        ShownScene scene = ShownScene.of(
                List.of(new ShownScene.Source(document, first, Visibility.AS_IN_FILE, 0, new Textures(first.asset()))),
                Progress.NONE);
        MovingPicture picture =
                new MovingPicture(scene, new MeshPicture.Style(Shading.TEXTURED, false, 0, 0), false, Progress.NONE);
        IntConsumer pose = frame -> picture.pose(document, Pose.at(first.asset(), Moment.at(0, 2.0 * frame / POSES)));
        medianMillis(POSES, pose);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        double millis = medianMillis(POSES, pose);
        System.out.printf(
                "  posing a frame: %.2f ms, allocating %s%n",
                millis, Words.bytes((threads.getCurrentThreadAllocatedBytes() - before) / POSES));
    }

    /** A snapshot waits for the graphics driver. The upload is what a new pose adds to a new camera. */
    private void drawing(Document document) {
        onUi(() -> document.movingProperty().set(true));
        settle();
        Node view = lookup("#viewport").query();
        Camera camera = fromUi(() -> workspace.cameraProperty().get());
        double posed = medianMillis(
                PICTURES,
                frame -> onUi(() -> {
                    document.momentProperty().set(Moment.at(0, 0.001 * frame));
                    view.snapshot(null, null);
                }));
        double still = medianMillis(
                PICTURES,
                frame -> onUi(() -> {
                    workspace.cameraProperty().set(CameraMoves.zoom(camera, camera.target(), 1.001 + 0.001 * frame));
                    view.snapshot(null, null);
                }));
        onUi(() -> document.movingProperty().set(false));
        settle();
        System.out.printf("  drawing: %.1f ms; posing and JavaFX's upload add %.1f ms%n", still, posed - still);
    }

    private static double medianMillis(int times, IntConsumer action) {
        long[] nanos = new long[times];
        for (int i = 0; i < times; i++) {
            long start = System.nanoTime();
            action.accept(i);
            nanos[i] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        return nanos[times / 2] / 1e6;
    }
}
