package scenelens.ui.workbench;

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
    /** With the widest frame. No window of ours is meant to be so narrow. */
    private static final double TOO_NARROW = GTK_DEFAULT + 40;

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
        window.widthProperty().addListener((property, before, now) -> {
            // The width is reported first, so this is still the height that was asked for.
            double height = window.getHeight();
            if (now.doubleValue() <= TOO_NARROW) {
                Platform.runLater(() -> restore(window, before.doubleValue(), height));
            }
        });
    }

    /** A dialog soon raises its height to the least that it needs, and no longer takes its scene's. */
    private static void restore(Window window, double width, double height) {
        if (Math.min(width, height) > TOO_NARROW) {
            window.setWidth(width);
            window.setHeight(height);
        } else if (isLost(window)) {
            window.sizeToScene();
        }
    }
}
