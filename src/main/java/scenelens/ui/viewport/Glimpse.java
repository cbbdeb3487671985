package scenelens.ui.viewport;

import javafx.beans.property.ReadOnlyBooleanProperty;
import org.jspecify.annotations.Nullable;

/**
 * The first picture of a crowd of small shapes. One pass on the processor shows every triangle sooner than JavaFX can
 * take even a stand-in for each shape, so that waits until the pass is done.
 */
final class Glimpse {
    private static final Refinement.Steps ONE_PASS = new Refinement.Steps(false, 1, 1);

    private final Refinement picture;
    private @Nullable Runnable waiting;

    Glimpse(Viewport viewport) {
        picture = viewport.stillOver("glimpse", "Drawing", ONE_PASS);
        Viewport.onChange(this::goOn, picture.busyProperty());
    }

    /** Draws the picture, and runs {@code next} once it shows or the camera has moved on. */
    void show(Refinement.Source source, Runnable next) {
        picture.show(source);
        waiting = next;
        goOn();
    }

    void drop() {
        waiting = null;
        picture.show(null);
    }

    boolean isBusy() {
        return waiting != null;
    }

    ReadOnlyBooleanProperty shownProperty() {
        return picture.shownProperty();
    }

    private void goOn() {
        Runnable next = waiting;
        if (next != null && !picture.isBusy()) {
            waiting = null;
            next.run();
        }
    }
}
