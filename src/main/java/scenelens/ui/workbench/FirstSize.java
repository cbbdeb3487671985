package scenelens.ui.workbench;

import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Works around a race in JavaFX on GTK. A window is mapped at GTK's default of 200 by 200 and then resized, and when
 * the window manager reports its frame in between, the default size comes back and stays.
 */
final class FirstSize {
    private static final double GTK_DEFAULT = 200;
    private static final long GUARD_NANOS = TimeUnit.SECONDS.toNanos(10);

    private FirstSize() {}

    /** Guards the main window and every dialog that opens while it shows. */
    static void guardAll(Stage main) {
        ListChangeListener<Window> listener = change -> {
            while (change.next()) {
                change.getAddedSubList().stream()
                        .filter(Stage.class::isInstance)
                        .forEach(FirstSize::guard);
            }
        };
        Window.getWindows().addListener(listener);
        main.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> Window.getWindows().removeListener(listener));
    }

    static boolean isLost(Window window) {
        Scene scene = window.getScene();
        return scene != null && scene.getWidth() <= GTK_DEFAULT && scene.getHeight() <= GTK_DEFAULT;
    }

    private static void guard(Window window) {
        long end = System.nanoTime() + GUARD_NANOS;
        window.widthProperty()
                .addListener((property, before, now) -> Platform.runLater(() -> {
                    if (System.nanoTime() - end < 0 && isLost(window)) {
                        window.sizeToScene();
                    }
                }));
    }
}
