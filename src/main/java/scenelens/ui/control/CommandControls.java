package scenelens.ui.control;

import javafx.beans.property.BooleanProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import scenelens.ui.model.Command;

/** Makes menu items and buttons that follow a {@link Command}. */
public final class CommandControls {
    private CommandControls() {}

    public static MenuItem menuItem(Command command) {
        MenuItem item = new MenuItem();
        Runnable showState = () -> {};
        if (command.kind() != Command.Kind.ACTION) {
            CheckMenuItem check = new CheckMenuItem();
            showState = follow(command, check.selectedProperty());
            item = check;
        }
        Ikon icon = command.icon();
        if (icon != null && command.kind() == Command.Kind.ACTION) {
            item.setGraphic(new FontIcon(icon));
        }
        item.setId("menu-" + command.id());
        item.setMnemonicParsing(false);
        item.textProperty().bind(command.textProperty());
        item.disableProperty().bind(command.disabledProperty());
        item.visibleProperty().bind(command.offeredProperty());
        item.setAccelerator(command.accelerator());
        item.setOnAction(run(command, showState));
        return item;
    }

    /** A flat button with the command's icon alone, or its text where it has no icon. */
    public static ButtonBase button(Command command) {
        ButtonBase button = labelledButton(command);
        button.getStyleClass().add("flat");
        return iconOnly(button);
    }

    /** A button with the command's icon and text. */
    public static ButtonBase labelledButton(Command command) {
        return command.kind() == Command.Kind.ACTION ? dress(new Button(), command, () -> {}) : toggleButton(command);
    }

    /** Choices side by side: icons where they have them, and otherwise text. */
    public static SegmentedButton segments(Command... choices) {
        SegmentedButton segments = new SegmentedButton();
        segments.setToggleGroup(null);
        for (Command choice : choices) {
            segments.getButtons().add(iconOnly(toggleButton(choice)));
        }
        return segments;
    }

    private static ToggleButton toggleButton(Command command) {
        ToggleButton button = new ToggleButton();
        return dress(button, command, follow(command, button.selectedProperty()));
    }

    private static <B extends ButtonBase> B iconOnly(B button) {
        if (button.getGraphic() != null) {
            button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            button.getStyleClass().add("button-icon");
        }
        return button;
    }

    private static <B extends ButtonBase> B dress(B button, Command command, Runnable showState) {
        Ikon icon = command.icon();
        if (icon != null) {
            button.setGraphic(new FontIcon(icon));
        }
        KeyCombination keys = command.accelerator();
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty()
                .bind(command.textProperty().concat(keys == null ? "" : "  (" + keys.getDisplayText() + ")"));
        button.setTooltip(tooltip);
        button.setId(command.id());
        button.setMnemonicParsing(false);
        button.textProperty().bind(command.textProperty());
        button.accessibleTextProperty().bind(command.textProperty());
        button.disableProperty().bind(command.disabledProperty());
        button.setOnAction(run(command, showState));
        return button;
    }

    /** A control flips its own state when it is used, so that state cannot be bound and is set again afterwards. */
    private static Runnable follow(Command command, BooleanProperty shown) {
        Runnable showState = () -> shown.set(command.selectedProperty().get());
        command.selectedProperty().addListener(changed -> showState.run());
        showState.run();
        return showState;
    }

    private static EventHandler<ActionEvent> run(Command command, Runnable showState) {
        return event -> {
            command.run();
            showState.run();
        };
    }
}
