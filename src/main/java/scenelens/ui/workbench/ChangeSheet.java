package scenelens.ui.workbench;

import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import scenelens.format.save.ChangedLines;
import scenelens.ui.control.Modal;
import scenelens.ui.control.Views;
import scenelens.ui.model.Host;
import scenelens.util.Words;

/** The question before a save, with the lines that it would change. */
final class ChangeSheet {
    @FXML
    private Label detail;

    @FXML
    private ListView<Row> lines;

    private enum Kind {
        PLACE(""),
        REMOVED("- "),
        ADDED("+ ");

        final String mark;

        Kind(String mark) {
            this.mark = mark;
        }
    }

    private record Row(Kind kind, String text) {}

    private ChangeSheet() {}

    static boolean ask(Host host, String question, String detail, List<ChangedLines> changes, String action) {
        ChangeSheet sheet = new ChangeSheet();
        DialogPane pane = (DialogPane) Views.load("changes", sheet);
        sheet.fill(detail, changes);
        ButtonType proceed = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        pane.getButtonTypes().setAll(proceed, ButtonType.CANCEL);
        pane.setHeaderText(question);
        host.style(pane);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setDialogPane(pane);
        Modal.over(host.window(), dialog);
        dialog.setTitle("Scenelens");
        dialog.setResizable(true);
        return dialog.showAndWait().orElse(ButtonType.CANCEL) == proceed;
    }

    private void fill(String text, List<ChangedLines> changes) {
        detail.setText(text);
        for (ChangedLines change : changes) {
            lines.getItems().add(new Row(Kind.PLACE, change.file().getFileName() + ":" + change.line()));
            change.removed().forEach(line -> lines.getItems().add(new Row(Kind.REMOVED, line)));
            change.added().forEach(line -> lines.getItems().add(new Row(Kind.ADDED, line)));
        }
        lines.setVisible(!changes.isEmpty());
        lines.setManaged(!changes.isEmpty());
        lines.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : row.kind.mark + Words.printable(row.text.replace('\t', ' ')));
                for (Kind kind : Kind.values()) {
                    pseudoClassStateChanged(
                            PseudoClass.getPseudoClass(kind.name().toLowerCase(Locale.ROOT)),
                            row != null && row.kind == kind);
                }
            }
        });
    }
}
