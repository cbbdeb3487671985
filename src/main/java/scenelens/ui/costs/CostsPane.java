package scenelens.ui.costs;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import scenelens.check.cost.Breakdown;
import scenelens.check.cost.Costs;
import scenelens.ui.control.Columns;
import scenelens.ui.control.Views;
import scenelens.util.Words;

/** Binds {@code costs.fxml} to the model: a tile for each figure, and beside them what makes up the chosen one. */
final class CostsPane {
    private final CostsModel model;
    private final Parent root;

    @FXML
    private Pane tiles;

    @FXML
    private BorderPane breakdown;

    CostsPane(CostsModel model) {
        this.model = model;
        root = Views.load("costs", this);
        model.billProperty().subscribe(this::show);
        model.chosenProperty().addListener((property, before, now) -> rank());
    }

    Parent root() {
        return root;
    }

    private void show(CostsModel.@Nullable Bill bill) {
        tiles.getChildren()
                .setAll(Stream.ofNullable(bill)
                        .flatMap(shown -> shown.spending().stream())
                        .map(spending -> CostTile.of(spending, model.chosenProperty()))
                        .toList());
        rank();
    }

    private void rank() {
        CostsModel.Bill bill = model.billProperty().get();
        CostsModel.Ranking ranking = model.ranking();
        for (Node tile : tiles.getChildren()) {
            ((ToggleButton) tile)
                    .setSelected(tile.getUserData() == model.chosenProperty().get());
        }
        breakdown.setCenter(bill == null ? null : table(ranking.table(), ranking.column(), bill.costs()));
    }

    private <T extends Costs.Item> TableView<T> table(Breakdown<T> rows, String sortedBy, Costs costs) {
        TableView<T> table =
                new TableView<>(FXCollections.observableArrayList(rows.items().apply(costs)));
        table.setId("costs-table");
        table.setAccessibleText(rows.title() + " by their costs");
        table.setPlaceholder(Views.label("The file has no " + rows.title().toLowerCase(Locale.ROOT) + ".", "muted"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        TableColumn<T, String> names = Columns.text(Words.capitalised(rows.noun()), rows::label);
        names.setPrefWidth(320);
        table.getColumns().add(names);
        for (Breakdown.Column<T> figure : rows.columns()) {
            TableColumn<T, ?> column = Columns.figure(figure.title(), figure.value(), figure.text(), item -> false);
            table.getColumns().add(column);
            if (figure.key().equals(sortedBy)) {
                table.getSortOrder().add(column);
            }
        }
        Columns.onChosen(table, model::select);
        return table;
    }
}
