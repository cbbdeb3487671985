package scenelens.ui.workbench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import javafx.application.Platform;
import javafx.scene.input.MouseEvent;
import scenelens.ui.model.Job;

/** Works through the window with each file that is named, and prints how it kept up. Run by scripts/bench-window. */
public final class WindowBenchmark extends PanelJourney {
    private static final int PICKS = 10;
    private final UiThreadWatch watch;

    private WindowBenchmark() throws IOException, TimeoutException {
        showWindow(Files.createTempDirectory("scenelens-settings"));
        // The first file of a run also loads the panels' classes, whatever its size.
        for (String sample : List.of("still-life.obj", "tuft.hair", "campfire.vdb")) {
            open(Path.of(System.getProperty("scenelens.home", ""), "samples", sample));
            click("#viewport");
            closeFiles();
        }
        watch = new UiThreadWatch();
    }

    public static void main(String[] files) throws IOException, TimeoutException {
        try {
            WindowBenchmark benchmark = new WindowBenchmark();
            for (String file : files) {
                System.out.println(file);
                benchmark.measure(Path.of(file));
            }
        } finally {
            Platform.exit();
        }
    }

    private void measure(Path file) {
        step("open", () -> open(file));
        step("orbit", () -> drag("#viewport").moveBy(120, 30).drop());
        pick();
        for (String command : fromUi(() -> menuItems()
                .filter(item -> item.getId() != null && !item.isDisable())
                .map(item -> item.getId().replace("menu-", ""))
                .filter(id -> id.startsWith("show-tab-"))
                .toList())) {
            step(command, () -> runCommand(command));
        }
        step("close", this::closeFiles);
        for (int delay = 100; delay <= 1600; delay *= 4) {
            cancel(file, delay);
        }
        long first = heapInUse();
        int rounds = Integer.getInteger("rounds", 20);
        for (int round = 0; round < rounds; round++) {
            open(file);
            closeFiles();
        }
        System.out.printf(
                "  heap: %d MiB, and %d MiB after opening and closing %d times%n",
                first >> 20, heapInUse() >> 20, rounds);
    }

    private void step(String name, Runnable action) {
        watch.take();
        long start = System.nanoTime();
        action.run();
        settle();
        System.out.printf("  %-22s%6d ms until idle; %s%n", name, millisSince(start), watch.take());
    }

    /** From the click to the new selection. */
    private void pick() {
        List<Long> times = new ArrayList<>();
        AtomicLong clicked = new AtomicLong();
        onUi(() -> {
            lookup("#viewport")
                    .query()
                    .addEventFilter(MouseEvent.MOUSE_CLICKED, event -> clicked.set(System.nanoTime()));
            workspace.selectionProperty().addListener((property, before, now) -> times.add(millisSince(clicked.get())));
        });
        step("click", () -> {
            for (int i = 0; i < PICKS; i++) {
                moveTo("#viewport").moveBy(12 * i - 60, 40).clickOn();
                settle();
            }
        });
        System.out.println("  picks, in ms: " + fromUi(times::toString));
    }

    private void cancel(Path file, int afterMillis) {
        onUi(() -> host.addFiles(List.of(file)));
        sleep(afterMillis);
        long start = System.nanoTime();
        List<Job> cancelled = fromUi(() -> List.copyOf(host.jobs().running()));
        onUi(() -> cancelled.forEach(Job::cancel));
        waitUntil("the jobs end", () -> cancelled.stream().noneMatch(host.jobs().running()::contains));
        System.out.printf(
                "  cancelling %s took %d ms%n",
                cancelled.stream().map(Job::title).toList(), millisSince(start));
        closeFiles();
    }

    private void closeFiles() {
        if (!fromUi(() -> workspace.documents().isEmpty())) {
            runCommand("close-all");
        }
        settle();
    }

    /** JavaFX lets go of meshes only in the frames after a collection. */
    private long heapInUse() {
        for (int i = 0; i < 3; i++) {
            onUi(() -> host.window().getScene().snapshot(null));
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
