package scenelens.ui.control;

import java.util.List;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Opens dialogs and choosers over a window that stays maximised. On GTK, JavaFX 21 pins the size of a window that a
 * modal one blocks, and window managers answer by un-maximising it. Such a window is blocked here instead, by dropping
 * its input.
 */
public final class Modal {
    private static final boolean GTK = System.getProperty("os.name").equals("Linux");

    private Modal() {}

    /** Call it just before the dialog shows, for the one time that it does. */
    public static void over(Window owner, Dialog<?> dialog) {
        dialog.initOwner(owner);
        if (wouldShrink(owner)) {
            dialog.initModality(Modality.NONE);
            Runnable release = blockAll();
            dialog.showingProperty().addListener((property, before, showing) -> {
                if (!showing) {
                    release.run();
                }
            });
        }
    }

    /** Runs one of the system's choosers, which blocks the window that it is given. That may be a stand-in. */
    public static <T extends @Nullable Object> T choose(Window owner, Function<Window, T> chooser) {
        if (!wouldShrink(owner)) {
            return chooser.apply(owner);
        }
        Runnable release = blockAll();
        Stage standIn = new Stage(StageStyle.UNDECORATED);
        standIn.setTitle("Scenelens");
        standIn.setScene(new Scene(new Group(), 1, 1));
        standIn.setOpacity(0);
        standIn.setX(owner.getX() + owner.getWidth() / 2);
        standIn.setY(owner.getY() + owner.getHeight() / 2);
        standIn.show();
        // JavaFX would block the stand-in's owner too, so it has none, and must bring the chooser back to the front.
        Subscription raising = owner.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                standIn.toFront();
            }
        });
        try {
            return chooser.apply(standIn);
        } finally {
            raising.unsubscribe();
            standIn.close();
            release.run();
        }
    }

    private static boolean wouldShrink(Window owner) {
        return GTK && owner instanceof Stage stage && stage.isMaximized();
    }

    /** Blocks the windows that are open, until the result is run. */
    private static Runnable blockAll() {
        List<Window> blocked =
                Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        // An object of its own, since a dialog may open another.
        EventHandler<Event> drop = new EventHandler<>() {
            @Override
            public void handle(Event event) {
                if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                    event.consume();
                }
            }
        };
        blocked.forEach(window -> window.addEventFilter(Event.ANY, drop));
        return () -> blocked.forEach(window -> window.removeEventFilter(Event.ANY, drop));
    }
}
