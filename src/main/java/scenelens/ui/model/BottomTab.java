package scenelens.ui.model;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A feature's handle on its tab below the viewport. */
public final class BottomTab {
    private final Slot slot;
    private final StringProperty title;
    private final BooleanProperty applies = new SimpleBooleanProperty(true);
    private final BooleanProperty showing = new SimpleBooleanProperty();

    /** The tabs, in their order. */
    public enum Slot {
        DATA("Data"),
        FINDINGS("Findings"),
        SOURCE("Source"),
        UV("UV"),
        HAIR("Hair"),
        VOLUME("Volume");

        private final String title;

        Slot(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public BottomTab(Slot slot) {
        this.slot = slot;
        title = new SimpleStringProperty(slot.title);
    }

    public Slot slot() {
        return slot;
    }

    public StringProperty titleProperty() {
        return title;
    }

    /** The tab is hidden while this is false. */
    public BooleanProperty appliesProperty() {
        return applies;
    }

    /** True while the tab is in front. A panel should do no work while it is false. */
    public BooleanProperty showingProperty() {
        return showing;
    }

    /** Brings the tab to the front, if it applies. */
    public void toFront() {
        showing.set(applies.get());
    }
}
