package scenelens.ui.inspector.tree;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.Entry;

/** A row of the tree: its icon, name and detail, a box where a switch chooses it, and a mark where it is hidden. */
final class EntryCell extends TreeCell<Entry> {
    private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");

    private final CheckBox chosen = new CheckBox();
    private final FontIcon icon = new FontIcon();
    private final Label label = Views.label("", "entry-label");
    private final Label detail = Views.label("", "muted");
    private final HBox row = new HBox(chosen, icon, label, detail);
    private final Tooltip tooltip = new Tooltip();

    /** The one of name and detail that is cut where the row is too narrow. */
    private Label yielding = detail;

    EntryCell(PlacementActions actions, Consumer<EntryItem> activate) {
        row.getStyleClass().add("entry");

        chosen.setFocusTraversable(false);
        chosen.managedProperty().bind(chosen.visibleProperty());
        chosen.setOnAction(event -> {
            if (getTreeItem() instanceof EntryItem item) {
                actions.toggleChild(item.document(), item.getValue());
            }
        });
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && event.getButton() == MouseButton.PRIMARY
                    && getTreeItem() instanceof EntryItem item
                    && item.isLeaf()) {
                activate.accept(item);
            }
        });
    }

    /** What yields does not make the tree scroll sideways; the tooltip has it whole. */
    @Override
    protected double computePrefWidth(double height) {
        return super.computePrefWidth(height) - (getGraphic() == null ? 0 : yielding.prefWidth(height));
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        if (entry == null || !(getTreeItem() instanceof EntryItem item)) {
            setGraphic(null);
            setTooltip(null);
            setAccessibleText(null);
            return;
        }
        boolean hidden = PlacementActions.isHidden(item.document(), entry);
        Optional<Boolean> choice = PlacementActions.choice(item.document(), entry);
        chosen.setVisible(choice.isPresent());
        chosen.setSelected(choice.orElse(false));
        chosen.setAccessibleText("Show " + entry.label());
        icon.setIconCode(hidden ? MaterialDesignE.EYE_OFF_OUTLINE : entry.icon());
        label.setText(entry.label());
        detail.setText(hidden ? "hidden" : entry.detail());
        yielding = entry.detail().equals(Outline.MISSING) ? label : detail;
        label.setMinWidth(yielding == label ? USE_COMPUTED_SIZE : USE_PREF_SIZE);
        detail.setMinWidth(yielding == detail ? USE_COMPUTED_SIZE : USE_PREF_SIZE);
        row.pseudoClassStateChanged(HIDDEN, hidden);
        tooltip.setText((entry.label() + "   " + detail.getText()).strip());
        setAccessibleText(tooltip.getText());
        setTooltip(tooltip);
        setGraphic(row);
    }
}
