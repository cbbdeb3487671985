package scenelens.ui.control;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** Makes the columns of tables whose rows are plain values. */
public final class Columns {
    private static final PseudoClass OVER = PseudoClass.getPseudoClass("over");

    private Columns() {}

    /** A number and its words; it sorts by the number. */
    private record Figure(double value, String text, boolean over) {
        @Override
        public String toString() {
            return text;
        }
    }

    public static <T> TableColumn<T, String> text(String title, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setComparator(String.CASE_INSENSITIVE_ORDER);
        column.setReorderable(false);
        return column;
    }

    /** The first click on its heading puts the largest first. Figures that are {@code over} a budget stand out. */
    public static <T> TableColumn<T, ?> figure(
            String title, ToDoubleFunction<T> value, Function<T, String> text, Predicate<T> over) {
        TableColumn<T, Figure> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(new Figure(
                value.applyAsDouble(cell.getValue()), text.apply(cell.getValue()), over.test(cell.getValue()))));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Figure figure, boolean empty) {
                super.updateItem(figure, empty);
                setText(figure == null ? null : figure.text);
                pseudoClassStateChanged(OVER, figure != null && figure.over);
            }
        });
        column.setComparator(Comparator.comparingDouble(Figure::value).reversed());
        column.getStyleClass().add("figure");
        column.setReorderable(false);
        column.setPrefWidth(100);
        column.setMaxWidth(150);
        return column;
    }

    /** Runs an action for the row that a click or the arrow keys choose, even if it was chosen before. */
    public static <T> void onChosen(TableView<T> table, Consumer<T> action) {
        table.setRowFactory(unused -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    action.accept(row.getItem());
                }
            });
            return row;
        });
        table.setOnKeyReleased(event -> {
            T item = table.getSelectionModel().getSelectedItem();
            if (item != null && (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER)) {
                action.accept(item);
            }
        });
    }
}
