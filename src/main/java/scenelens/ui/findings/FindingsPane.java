package scenelens.ui.findings;

import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Severities;
import scenelens.ui.control.Views;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Command;
import scenelens.util.Words;

/** Binds {@code findings.fxml} to the model: the list on the left, and the chosen finding in full on the right. */
final class FindingsPane {
    private final Parent root;

    @FXML
    private HBox filters;

    @FXML
    private Label checking;

    @FXML
    private Hyperlink resume;

    @FXML
    private Hyperlink unfold;

    @FXML
    private Label config;

    @FXML
    private Node detail;

    @FXML
    private TableView<FindingRow> table;

    @FXML
    private TableColumn<FindingRow, Severity> severityColumn;

    @FXML
    private TableColumn<FindingRow, String> ruleColumn;

    @FXML
    private TableColumn<FindingRow, String> whereColumn;

    @FXML
    private TableColumn<FindingRow, String> messageColumn;

    @FXML
    private Label placeholder;

    @FXML
    private HBox stepper;

    @FXML
    private Label position;

    @FXML
    private Label place;

    @FXML
    private HBox actions;

    @FXML
    private TextArea message;

    FindingsPane(FindingsModel model, FindingCommands commands) {
        root = Views.load("findings", this);
        bindFilters(model);
        bindColumns();
        bindRows(model);
        bindDetail(model, commands);
    }

    Parent root() {
        return root;
    }

    private void bindFilters(FindingsModel model) {
        for (Severity severity : Severity.values()) {
            ObservableValue<Long> count = Bindings.valueAt(model.counts(), severity);
            Command toggle = Command.toggle("show-" + severity.label(), "", model.shownProperty(severity));
            toggle.textProperty().bind(count.map(number -> Words.count(number, Severities.noun(severity))));
            ButtonBase button = CommandControls.labelledButton(toggle);
            button.setGraphic(Severities.icon(severity));
            button.setTooltip(new Tooltip(
                    severity.needsAction() ? "Show or hide them" : "Show or hide what is usually deliberate"));
            button.getStyleClass().add("flat");
            Views.showWhile(button, count.map(number -> number > 0));
            filters.getChildren().add(button);
        }
        ReadOnlyObjectProperty<BackgroundChecks.State> state = model.checks().stateProperty();
        checking.visibleProperty().bind(state.isEqualTo(BackgroundChecks.State.RUNNING));
        resume.visibleProperty().bind(state.isEqualTo(BackgroundChecks.State.STOPPED));
        config.visibleProperty().bind(state.isEqualTo(BackgroundChecks.State.DONE));
        config.textProperty().bind(model.config().map(ActiveConfig::file).map(file -> "Config: " + file.getFileName()));
        BooleanProperty notesShown = model.shownProperty(Severity.INFO);
        ObservableValue<Long> notes = Bindings.valueAt(model.counts(), Severity.INFO);
        unfold.textProperty().bind(notes.map(count -> "Show " + Words.count(count, "note")));
        Views.showWhile(unfold, notes.map(count -> count > 0).flatMap(any -> notesShown.map(shown -> any && !shown)));
        unfold.setOnAction(event -> notesShown.set(true));
        resume.setOnAction(event -> model.checks().resume());
        placeholder.textProperty().bind(Bindings.createStringBinding(() -> emptyText(model), state, model.counts()));
    }

    private static String emptyText(FindingsModel model) {
        if (model.counts().entrySet().stream()
                .anyMatch(count -> count.getKey().needsAction() && count.getValue() > 0)) {
            return "The buttons above hide findings that need action.";
        }
        return model.checks().stateProperty().get() == BackgroundChecks.State.DONE
                ? "Nothing needs action."
                : "Reading noticed nothing that needs action.";
    }

    private void bindColumns() {
        severityColumn.setCellValueFactory(
                cell -> new SimpleObjectProperty<>(cell.getValue().finding().severity()));
        severityColumn.setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Severity severity, boolean empty) {
                super.updateItem(severity, empty);
                setText(severity == null ? null : Severities.noun(severity));
                setGraphic(severity == null ? null : Severities.icon(severity));
            }
        });
        showText(ruleColumn, row -> row.finding().rule().id());
        showText(whereColumn, FindingRow::where);
        whereColumn.getStyleClass().add("where");
        showText(messageColumn, row -> row.finding().message());
    }

    private static void showText(TableColumn<FindingRow, String> column, Function<FindingRow, String> text) {
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
    }

    private void bindRows(FindingsModel model) {
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setRowFactory(unused -> {
            TableRow<FindingRow> row = new TableRow<>();
            // A second click on the chosen row brings its elements back after something else was selected.
            row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (row.isSelected()) {
                    model.showAll();
                }
            });
            return row;
        });
        table.getSelectionModel().selectedItemProperty().addListener((property, before, row) -> {
            if (row != null && !row.equals(model.chosenProperty().get())) {
                model.choose(row);
            }
        });
        model.rows().addListener((ListChangeListener<FindingRow>) change -> fill(model));
        fill(model);
    }

    /** Clears the selection first, or the table would move it to a neighbour and so choose another finding. */
    private void fill(FindingsModel model) {
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(model.rows());
        detail.setVisible(!model.rows().isEmpty());
        table.sort();
        int chosen = table.getItems().indexOf(model.chosenProperty().get());
        if (chosen >= 0) {
            table.getSelectionModel().select(chosen);
        }
    }

    private void bindDetail(FindingsModel model, FindingCommands commands) {
        stepper.getChildren().add(0, CommandControls.button(commands.previous()));
        stepper.getChildren().add(CommandControls.button(commands.next()));
        Stream.of(commands.all(), commands.showLine(), commands.copy())
                .map(CommandControls::button)
                .forEach(stepper.getChildren()::add);
        ButtonBase fix = CommandControls.labelledButton(commands.fix());
        fix.getStyleClass().add("accent");
        Views.showWhile(fix, fix.disabledProperty().not());
        actions.getChildren().add(fix);
        position.textProperty().bind(model.positionProperty());
        place.textProperty().bind(model.placeProperty().map(Location::brief));
        message.textProperty()
                .bind(model.chosenProperty().map(FindingsPane::fullText).orElse(""));
    }

    private static String fullText(FindingRow row) {
        Rule rule = row.finding().rule();
        return row.finding().message() + "\n\n" + rule.id() + ": "
                + rule.description().replace("`", "");
    }
}
