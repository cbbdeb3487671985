package scenelens.ui.compare;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.check.diff.Change;
import scenelens.ui.control.Columns;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.util.Words;

/** Binds {@code versions.fxml} to the model: a row for each change. */
final class ChangesPane {
    private final Parent root;

    @FXML
    private Label title;

    @FXML
    private HBox actions;

    @FXML
    private TableView<Change> table;

    @FXML
    private Label placeholder;

    ChangesPane(CompareModel model) {
        root = Views.load("versions", this);
        title.textProperty()
                .bind(Bindings.createStringBinding(() -> title(model), model.versionsProperty(), model.swapped));
        placeholder
                .textProperty()
                .bind(Bindings.when(model.busyProperty())
                        .then("Comparing…")
                        .otherwise(Bindings.when(model.resultProperty().isNull())
                                .then("The comparison was stopped.")
                                .otherwise("Nothing has changed.")));
        ButtonBase colors = CommandControls.labelledButton(
                Command.toggle("colour-movement", "Colour by distance", model.colorsMovement));
        Views.showWhile(
                colors,
                model.resultProperty()
                        .map(result -> result.movement().farthest() > 0)
                        .orElse(false));
        actions.getChildren()
                .addAll(
                        colors,
                        CommandControls.button(Command.action(
                                        "swap-versions",
                                        "Swap Earlier and Later",
                                        () -> model.swapped.set(!model.swapped.get()))
                                .icon(MaterialDesignS.SWAP_HORIZONTAL)),
                        CommandControls.button(Command.action("close-comparison", "Close the Comparison", model::close)
                                .icon(MaterialDesignC.CLOSE)));
        TableColumn<Change, String> kinds =
                Columns.text("Kind", change -> change.kind().id());
        kinds.setMinWidth(160);
        kinds.setMaxWidth(160);
        table.getColumns().add(kinds);
        table.getColumns().add(Columns.text("Change", change -> Words.capitalised(change.message())));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        Columns.onChosen(table, model::select);
        model.resultProperty().subscribe(result -> {
            table.getItems().setAll(result == null ? List.of() : result.changes());
            table.sort();
        });
    }

    Parent root() {
        return root;
    }

    private static String title(CompareModel model) {
        CompareModel.Versions both = model.versionsProperty().get();
        return both == null
                ? ""
                : Words.printable("From " + model.version(both, true).file() + " to "
                        + model.version(both, false).file());
    }
}
