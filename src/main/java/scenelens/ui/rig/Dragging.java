package scenelens.ui.rig;

import java.util.function.Supplier;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.ui.model.Document;

/** Marks a document as moving while a control that poses it is dragged, so that the viewport only moves its points. */
final class Dragging implements ChangeListener<Boolean> {
    private final Supplier<@Nullable Document> target;
    private @Nullable Document moved;

    Dragging(Supplier<@Nullable Document> target) {
        this.target = target;
    }

    /** A document whose clip plays is left to the timeline. */
    @Override
    public void changed(ObservableValue<? extends Boolean> property, Boolean before, Boolean dragged) {
        if (moved != null) {
            moved.movingProperty().set(false);
        }
        Document document = dragged ? target.get() : null;
        moved = document == null || document.movingProperty().get() ? null : document;
        if (moved != null) {
            moved.movingProperty().set(true);
        }
    }
}
