package scenelens.ui.costs;

import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import scenelens.check.Budget;
import scenelens.check.Spending;
import scenelens.ui.control.Views;
import scenelens.util.Words;

/** One figure, with a bar for the share of its budget. A click chooses it. */
final class CostTile {
    private static final PseudoClass OVER = PseudoClass.getPseudoClass("over");

    @FXML
    private Label title;

    @FXML
    private Label spent;

    @FXML
    private Label limit;

    @FXML
    private ProgressBar share;

    private CostTile() {}

    static ToggleButton of(Spending spending, ObjectProperty<Budget> chosen) {
        CostTile parts = new CostTile();
        ToggleButton tile = (ToggleButton) Views.load("cost-tile", parts);
        Budget budget = spending.budget();
        Long most = spending.limit();
        parts.title.setText(budget.title());
        parts.spent.setText(budget.text(spending.spent()));
        parts.share.setVisible(most != null);
        if (most != null) {
            parts.limit.setText((spending.isOver() ? "over " : "of ") + budget.text(most));
            parts.share.setProgress(spending.isOver() ? 1 : (double) spending.spent() / Math.max(1, most));
        }
        tile.setId("cost-" + budget.key());
        tile.setUserData(budget);
        tile.setAccessibleText(budget.title() + ": " + spending.text() + (spending.isOver() ? ", over budget" : ""));
        tile.setTooltip(new Tooltip(
                tile.getAccessibleText() + "\nIts budget in a config file is " + Words.quoted(budget.key())));
        tile.pseudoClassStateChanged(OVER, spending.isOver());
        tile.setOnAction(event -> {
            chosen.set(budget);
            tile.setSelected(true);
        });
        return tile;
    }
}
