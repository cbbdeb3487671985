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
    private final Map<BottomTab.Slot, Slot> slots = new EnumMap<>(BottomTab.Slot.class);

    private record Slot(BottomTab handle, Tab tab, Supplier<? extends Node> content) {}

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
        slots.put(place, new Slot(handle, tab, content));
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
        return slots.values().stream().map(this::command).toArray(Command[]::new);
    }

    void show(BottomTab.Slot place) {
        Objects.requireNonNull(slots.get(place)).handle().toFront();
        pane.requestFocus();
    }

    private Command command(Slot slot) {
        BottomTab handle = slot.handle();
        return Command.action("show-" + slot.tab().getId(), handle.slot().title(), () -> show(handle.slot()))
                .accelerator(handle.slot().key())
                .disabledWhen(handle.appliesProperty().not());
    }

    /** Shows the tabs that apply. Call it once all are added, so that none is built just for having come first. */
    void arrange() {
        int index = 0;
        for (Slot slot : slots.values()) {
            if (!slot.handle().appliesProperty().get()) {
                pane.getTabs().remove(slot.tab());
            } else if (pane.getTabs().contains(slot.tab())) {
                index++;
            } else {
                pane.getTabs().add(index++, slot.tab());
            }
        }
    }

    private void showSelected() {
        for (Slot slot : slots.values()) {
            boolean showing = paneShown.get() && pane.getSelectionModel().getSelectedItem() == slot.tab();
            if (showing && slot.tab().getContent() == null) {
                slot.tab().setContent(slot.content().get());
            }
            slot.handle().showingProperty().set(showing);
        }
    }
}
