package scenelens.ui.stage;

import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.composition.Choice;
import scenelens.ui.control.Views;
import scenelens.util.Words;

/** A choice's drop-down list or box, and the path that it belongs to. A control shows what has been read, so it goes back at once: the reading may yet be refused or fail. */
final class ChoiceCell extends ListCell<Choice> {
    private final Consumer<Settings> read;

    ChoiceCell(Consumer<Settings> read) {
        this.read = read;
        setPrefWidth(0);
    }

    static CheckBox box(Choice.Switch choice, Consumer<Settings> read) {
        CheckBox box = new CheckBox(choice.name());
        box.setMinWidth(USE_PREF_SIZE);
        box.setSelected(choice.on());
        box.setOnAction(event -> {
            box.setSelected(choice.on());
            read.accept(choice.flipped().get());
        });
        return box;
    }

    @Override
    protected void updateItem(@Nullable Choice choice, boolean empty) {
        super.updateItem(choice, empty);
        setTooltip(choice == null ? null : new Tooltip(choice.where()));
        setGraphic(choice == null ? null : row(choice));
    }

    private HBox row(Choice choice) {
        HBox row = new HBox();
        row.getStyleClass().add("choice");
        if (choice instanceof Choice.Switch toggle) {
            row.getChildren().add(box(toggle, read));
        } else if (choice instanceof Choice.OneOf oneOf) {
            Label name = new Label(Words.printable(choice.name()));
            name.setMinWidth(USE_PREF_SIZE);
            row.getChildren().addAll(name, menu(oneOf));
        }
        Label where = Views.label(choice.where(), "choice-path");
        row.getChildren().add(where);
        return row;
    }

    private MenuButton menu(Choice.OneOf choice) {
        MenuButton menu = new MenuButton(choice.current().isEmpty() ? "none" : Words.printable(choice.current()));
        menu.setMnemonicParsing(false);
        menu.setMinWidth(USE_PREF_SIZE);
        menu.setAccessibleText(choice.name() + " of " + choice.where() + ": " + menu.getText());
        for (String alternative : choice.alternatives()) {
            RadioMenuItem item = new RadioMenuItem(Words.printable(alternative));
            item.setMnemonicParsing(false);
            item.setSelected(alternative.equals(choice.current()));
            item.setOnAction(event -> {
                item.setSelected(alternative.equals(choice.current()));
                read.accept(choice.options().apply(alternative));
            });
            menu.getItems().add(item);
        }
        return menu;
    }
}
