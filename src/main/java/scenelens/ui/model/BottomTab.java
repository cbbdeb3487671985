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
        DATA("Data", "F2"),
        FINDINGS("Findings", "F3"),
        COSTS("Costs", "Shift+F3"),
        CHANGES("Changes", "Shift+F4"),
        FOLDER("Folder", "Shift+F5"),
        SOURCE("Source", "F4"),
        UV("UV", "F5"),
        TEXTURES("Textures", "Shift+F6"),
        HAIR("Hair", "F6"),
        VOLUME("Volume", "F7"),
        RIG("Rig", "F9"),
        STAGE("Stage", "Shift+F9");

        private final String title;
        private final String key;

        Slot(String title, String key) {
            this.title = title;
            this.key = key;
        }

        /** The key that brings the tab to the front. */
        public String key() {
            return key;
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
