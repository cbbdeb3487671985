package scenelens.ui.viewport;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a graphics card from a driver that draws in software, by timing a few frames of a stand-in. JavaFX's UI thread
 * waits for each frame, and no API names the renderer.
 */
final class Pace {
    private static final int FRAMES = 6;
    private static final long SLOW_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(28);

    private final Stage3d stage;
    private @Nullable CompletableFuture<Boolean> slow;

    Pace(Stage3d stage) {
        this.stage = stage;
    }

    /** Measures what is on the stage, the first time; completes on the UI thread. */
    CompletableFuture<Boolean> isSlow() {
        if (slow == null) {
            slow = measure();
        }
        return slow;
    }

    boolean isKnownFast() {
        return slow != null && !slow.getNow(true);
    }

    private CompletableFuture<Boolean> measure() {
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        long[] times = new long[FRAMES];
        new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                times[frame++] = System.nanoTime();
                stage.redraw();
                if (frame == FRAMES) {
                    stop();
                    // The first two pulses have no earlier frame to wait for.
                    result.complete(
                            IntStream.range(3, FRAMES).allMatch(i -> times[i] - times[i - 1] > SLOW_FRAME_NANOS));
                }
            }
        }.start();
        return result;
    }
}
