package scenelens.ui.workbench;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import scenelens.ui.workbench.Preferences.Panel;
import scenelens.ui.workbench.Preferences.PanelState;

/** Shows, hides and sizes the panels around the viewport. */
final class Panels {
    private static final double TALL_SHARE = 0.62;

    private final Map<Panel, Dock> docks = new EnumMap<>(Panel.class);
    private final BooleanProperty tallTabs = new SimpleBooleanProperty();

    /** The tabs' share to return to while they are tall. */
    private double lowShare;

    /** {@code columns} holds the tree, the viewport and the properties; {@code rows} holds that and the tabs. */
    Panels(SplitPane rows, SplitPane columns, Preferences preferences) {
        docks.put(Panel.TREE, new Dock(columns, true, preferences.panel(Panel.TREE)));
        docks.put(Panel.PROPERTIES, new Dock(columns, false, preferences.panel(Panel.PROPERTIES)));
        Dock tabs = new Dock(rows, false, preferences.panel(Panel.TABS));
        docks.put(Panel.TABS, tabs);
        tallTabs.addListener((property, before, tall) -> {
            tabs.shown.set(true);
            docks.values().forEach(Dock::measure);
            lowShare = tall ? tabs.share : lowShare;
            tabs.share = tall ? TALL_SHARE : lowShare;
            arrange();
        });
        arrange();
        docks.values()
                .forEach(dock -> dock.shown.addListener((property, before, now) -> {
                    docks.values().forEach(Dock::measure);
                    arrange();
                }));
    }

    BooleanProperty shownProperty(Panel panel) {
        return Objects.requireNonNull(docks.get(panel)).shown;
    }

    BooleanProperty tallTabsProperty() {
        return tallTabs;
    }

    Map<Panel, PanelState> states() {
        Map<Panel, PanelState> states = new EnumMap<>(Panel.class);
        docks.forEach((panel, dock) -> {
            dock.measure();
            states.put(
                    panel,
                    new PanelState(dock.shown.get(), panel == Panel.TABS && tallTabs.get() ? lowShare : dock.share));
        });
        return states;
    }

    /** A split pane moves all its dividers when an item comes or goes, so all are placed afresh. */
    private void arrange() {
        docks.values().forEach(Dock::attach);
        docks.values().stream().filter(Dock::isAttached).forEach(Dock::place);
    }

    /** A panel at one end of a split pane. */
    private static final class Dock {
        private final SplitPane split;
        private final boolean leading;
        private final Node node;
        private final BooleanProperty shown;
        private double share;

        Dock(SplitPane split, boolean leading, PanelState state) {
            this.split = split;
            this.leading = leading;
            node = split.getItems().get(leading ? 0 : split.getItems().size() - 1);
            shown = new SimpleBooleanProperty(state.shown());
            share = state.share();
            SplitPane.setResizableWithParent(node, false);
        }

        boolean isAttached() {
            return split.getItems().contains(node);
        }

        void attach() {
            if (!shown.get()) {
                split.getItems().remove(node);
            } else if (!isAttached()) {
                split.getItems().add(leading ? 0 : split.getItems().size(), node);
            }
        }

        void place() {
            divider().setPosition(leading ? share : 1 - share);
        }

        void measure() {
            if (isAttached()) {
                share = leading ? divider().getPosition() : 1 - divider().getPosition();
            }
        }

        private SplitPane.Divider divider() {
            return split.getDividers().get(leading ? 0 : split.getDividers().size() - 1);
        }
    }
}
