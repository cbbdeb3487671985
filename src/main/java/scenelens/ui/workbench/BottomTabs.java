package scenelens.ui.workbench;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;

/** Keeps the tabs below the viewport in step with their {@link BottomTab} handles. */
final class BottomTabs {
    private final TabPane pane;
    private final BooleanProperty paneShown;
    private final Map<BottomTab.Slot, Entry> entries = new EnumMap<>(BottomTab.Slot.class);

    private record Entry(BottomTab handle, Tab tab, Supplier<? extends Node> content) {}

    BottomTabs(TabPane pane, BooleanProperty paneShown) {
        this.pane = pane;
        this.paneShown = paneShown;
        pane.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> showSelected());
        paneShown.addListener((property, before, now) -> showSelected());
    }

    BottomTab add(BottomTab.Slot place, Supplier<? extends Node> content) {
        BottomTab handle = new BottomTab(place);
        Tab tab = new Tab();
        tab.setId("tab-" + place.name().toLowerCase(Locale.ROOT));
        tab.textProperty().bind(handle.titleProperty());
        entries.put(place, new Entry(handle, tab, content));
        handle.appliesProperty().addListener((property, before, now) -> arrange());
        handle.showingProperty().addListener((property, before, showing) -> {
            if (showing) {
                pane.getSelectionModel().select(tab);
                paneShown.set(true);
            }
        });
        return handle;
    }

    /** One for each tab, which also takes the keyboard there. */
    Command[] commands() {
        return entries.values().stream().map(this::command).toArray(Command[]::new);
    }

    void show(BottomTab.Slot place) {
        Objects.requireNonNull(entries.get(place)).handle().toFront();
        pane.requestFocus();
    }

    private Command command(Entry entry) {
        BottomTab handle = entry.handle();
        return Command.action("show-" + entry.tab().getId(), handle.slot().title(), () -> show(handle.slot()))
                .accelerator(handle.slot().key())
                .disabledWhen(handle.appliesProperty().not());
    }

    /** Shows the tabs that apply. Call it once all are added, so that none is built just for having come first. */
    void arrange() {
        int index = 0;
        for (Entry entry : entries.values()) {
            if (!entry.handle().appliesProperty().get()) {
                pane.getTabs().remove(entry.tab());
            } else if (pane.getTabs().contains(entry.tab())) {
                index++;
            } else {
                pane.getTabs().add(index++, entry.tab());
            }
        }
    }

    private void showSelected() {
        for (Entry entry : entries.values()) {
            boolean showing = paneShown.get() && pane.getSelectionModel().getSelectedItem() == entry.tab();
            if (showing && entry.tab().getContent() == null) {
                entry.tab().setContent(entry.content().get());
            }
            entry.handle().showingProperty().set(showing);
        }
    }
}
