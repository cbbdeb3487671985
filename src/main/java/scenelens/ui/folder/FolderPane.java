package scenelens.ui.folder;

import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.transformation.SortedList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import scenelens.check.Budget;
import scenelens.check.Spending;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.Columns;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Severities;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.util.Words;

/** Binds {@code folder.fxml} to the model. */
final class FolderPane {
    private static final Comparator<FolderRow> WORST_FIRST = Comparator.<FolderRow>comparingLong(
                    row -> -row.count(Severity.ERROR))
            .thenComparingLong(row -> -row.count(Severity.WARNING));

    /** In a lower table, as in the tab, each file gets one line. */
    private static final double ROOMY_HEIGHT = 300;

    private static final double ROOMY_ROW = 54;
    private static final double COMPACT_ROW = 26;
    private static final double ROW_PADDING = 5;

    private final Parent root;

    @FXML
    private Label name;

    @FXML
    private Label summary;

    @FXML
    private HBox actions;

    @FXML
    private TableView<FolderRow> table;

    @FXML
    private TableColumn<FolderRow, FolderRow> fileColumn;

    @FXML
    private TableColumn<FolderRow, FolderRow> findingsColumn;

    FolderPane(FolderModel model) {
        root = Views.load("folder", this);
        name.textProperty().bind(model.folderProperty().map(folder -> Words.printable(folder.toString())));
        summary.textProperty().bind(model.summaryProperty());
        Stream.of(
                        Command.action("save-report", "Save Report…", model::saveReport)
                                .icon(MaterialDesignF.FILE_CHART_OUTLINE)
                                .disabledWhen(model.busyProperty().or(Bindings.isEmpty(model.rows()))),
                        Command.action("check-again", "Check Again", model::check)
                                .icon(MaterialDesignR.REFRESH),
                        Command.action("close-folder", "Close Folder", () -> model.folderProperty()
                                        .set(null))
                                .icon(MaterialDesignC.CLOSE))
                .map(CommandControls::button)
                .forEach(actions.getChildren()::add);
        draw(fileColumn, Comparator.comparing(FolderRow::name, String.CASE_INSENSITIVE_ORDER), this::file);
        draw(findingsColumn, WORST_FIRST, this::findings);
        Budget.LEADING.forEach(budget -> table.getColumns().add(figure(budget)));
        SortedList<FolderRow> sorted = new SortedList<>(model.rows());
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Columns.onChosen(table, model::open);
        // The first file that opens moves the table into its tab, which loses the focus if a pulse comes between.
        table.sceneProperty().addListener((property, before, scene) -> {
            if (scene != null && !table.getSelectionModel().isEmpty()) {
                Platform.runLater(table::requestFocus);
            }
        });
        table.heightProperty()
                .map(height -> height.doubleValue() < ROOMY_HEIGHT ? COMPACT_ROW : ROOMY_ROW)
                .subscribe(this::setRowHeight);
    }

    Parent root() {
        return root;
    }

    private void setRowHeight(double height) {
        table.setFixedCellSize(height);
        table.refresh();
        // The height changes during a layout, in which the rows still have their old one.
        Platform.runLater(
                () -> table.scrollTo(Math.max(0, table.getSelectionModel().getSelectedIndex() - 1)));
    }

    private static void draw(
            TableColumn<FolderRow, FolderRow> column, Comparator<FolderRow> order, Function<FolderRow, Node> content) {
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setComparator(order);
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable FolderRow row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(row == null ? null : content.apply(row));
            }
        });
    }

    private Node file(FolderRow row) {
        ImageView thumbnail = new ImageView(row.thumbnail());
        double height = table.getFixedCellSize() - ROW_PADDING;
        thumbnail.setFitHeight(height);
        thumbnail.setFitWidth(height * 4 / 3);
        StackPane frame = new StackPane(thumbnail);
        frame.setMaxHeight(height);
        frame.getStyleClass().add("thumbnail");
        return line(frame, detailed(Views.label(row.name(), "file-name"), row.below()));
    }

    /** A first part, with the detail below or beside it as there is room. */
    private Node detailed(Region first, String detail) {
        if (detail.isEmpty()) {
            return first;
        }
        Label second = Views.label(detail, "muted");
        if (table.getFixedCellSize() == COMPACT_ROW) {
            second.setPrefWidth(0);
            second.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(second, Priority.ALWAYS);
            HBox both = line(first, second);
            HBox.setHgrow(both, Priority.ALWAYS);
            return both;
        }
        VBox both = new VBox(first, second);
        both.getStyleClass().add("lines");
        return both;
    }

    private Node findings(FolderRow row) {
        HBox counts = line();
        for (Severity severity : Severity.values()) {
            long count = row.count(severity);
            if (count > 0) {
                Label label = new Label(Words.count(count, Severities.noun(severity)));
                label.setGraphic(severity.needsAction() ? Severities.icon(severity) : null);
                label.getStyleClass().add(severity.needsAction() ? "count" : "muted");
                counts.getChildren().add(label);
            }
        }
        if (!row.needsAction()) {
            FontIcon fine = new FontIcon(MaterialDesignC.CHECK_CIRCLE_OUTLINE);
            fine.getStyleClass().add("fine");
            counts.getChildren().add(0, new Label("Nothing to do", fine));
        }
        return detailed(counts, row.worst());
    }

    private static HBox line(Node... parts) {
        HBox line = new HBox(parts);
        line.getStyleClass().add("line");
        return line;
    }

    private static TableColumn<FolderRow, ?> figure(Budget budget) {
        return Columns.figure(
                budget.shortTitle(),
                row -> row.spending(budget).map(Spending::spent).orElse(-1L),
                row -> row.spending(budget)
                        .map(spending -> budget.text(spending.spent()))
                        .orElse(""),
                row -> row.spending(budget).filter(Spending::isOver).isPresent());
    }
}
