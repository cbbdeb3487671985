package scenelens.ui.inspector.table;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import scenelens.ui.inspector.content.Column;
import scenelens.util.Words;

/**
 * Shows a {@link Sheet} of any length. The {@link TableView} holds only the rows that fit, beside a scroll bar of our
 * own, because its selection model and its scrolling both cost time and memory for every row.
 */
final class SheetView {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    /** The header and the horizontal scroll bar. */
    private static final double CHROME_HEIGHT = 34;

    private static final double LETTER_WIDTH = 7.4;
    private static final double COLUMN_MARGIN = 30;
    private static final int MAX_COLUMN_LETTERS = 44;
    private static final int MAX_CELL_LETTERS = 1000;
    private static final int SAMPLED_ROWS = 24;

    private final TableModel model;
    /** Its items are places in the sheet. */
    private final TableView<Integer> table;

    private final ScrollBar bar;
    private @Nullable Sheet sheet;
    private boolean showing;

    SheetView(TableModel model, TableView<Integer> table, ScrollBar bar) {
        this.model = model;
        this.table = table;
        this.bar = bar;
        table.setSelectionModel(null);
        table.setRowFactory(view -> new SheetRow());
        table.setSortPolicy(view -> requestSort());
        table.addEventFilter(ScrollEvent.SCROLL, this::wheel);
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        table.heightProperty().addListener((property, before, now) -> fill());
        bar.valueProperty().addListener((property, before, now) -> fill());
        model.choiceProperty().addListener((property, before, now) -> reveal(now.lead()));
    }

    void show(@Nullable Sheet next) {
        Sheet before = sheet;
        showing = true;
        table.getItems().clear();
        sheet = next;
        if (next == null || !next.hasColumnsOf(before)) {
            table.getSortOrder().clear();
            table.getColumns()
                    .setAll(
                            next == null
                                    ? List.of()
                                    : IntStream.range(0, next.columns().size())
                                            .mapToObj(this::column)
                                            .toList());
        }
        for (int i = 0; next != null && i < next.columns().size(); i++) {
            TableColumn<Integer, ?> column = table.getColumns().get(i);
            column.setPrefWidth(
                    Math.max(column.getWidth(), width(next, next.columns().get(i))));
        }
        showing = false;
        if (next == null
                || before == null
                || !next.hasColumnsOf(before)
                || !Objects.equals(next.sort(), before.sort())) {
            bar.setValue(0);
        }
        reveal(model.choiceProperty().get().lead());
    }

    private TableColumn<Integer, String> column(int index) {
        Column shown = Objects.requireNonNull(sheet).columns().get(index);
        TableColumn<Integer, String> column = new TableColumn<>(shown.title());
        column.setReorderable(false);
        column.setPrefWidth(0);
        column.getStyleClass().add(index == 0 ? "index" : shown.numeric() ? "numbers" : "words");
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text(index, cell.getValue())));
        return column;
    }

    private String text(int column, int place) {
        if (sheet == null
                || column >= sheet.columns().size()
                || place >= sheet.order().count()) {
            return "";
        }
        String text = sheet.columns().get(column).text().apply(sheet.order().row(place));
        return Words.printable(text.length() > MAX_CELL_LETTERS ? text.substring(0, MAX_CELL_LETTERS) + "…" : text);
    }

    /** Wide enough for the title and for rows from all over the table, the last included. */
    private static double width(Sheet sheet, Column column) {
        int last = sheet.source().rowCount() - 1;
        int letters = IntStream.rangeClosed(0, SAMPLED_ROWS)
                .map(i -> (int) ((long) last * i / SAMPLED_ROWS))
                .distinct()
                .map(row -> column.text().apply(row).length())
                .max()
                .orElse(0);
        return COLUMN_MARGIN
                + LETTER_WIDTH
                        * Math.min(
                                MAX_COLUMN_LETTERS,
                                Math.max(letters, column.title().length() + 1));
    }

    private int count() {
        return sheet == null ? 0 : sheet.order().count();
    }

    private int pageRows() {
        return Math.max(1, (int) ((table.getHeight() - CHROME_HEIGHT) / table.getFixedCellSize()));
    }

    private int firstPlace() {
        return Math.max(0, Math.min((int) Math.round(bar.getValue()), count() - pageRows()));
    }

    private void fill() {
        int hidden = Math.max(0, count() - pageRows());
        bar.setMax(hidden);
        bar.setBlockIncrement(pageRows());
        bar.setVisibleAmount((double) hidden * pageRows() / Math.max(1, count()));
        bar.setVisible(hidden > 0);
        table.getItems()
                .setAll(IntStream.range(firstPlace(), Math.min(count(), firstPlace() + pageRows() + 1))
                        .boxed()
                        .toList());
    }

    private void scrollTo(double place) {
        bar.setValue(Math.max(0, Math.min(place, count() - pageRows())));
    }

    /** A step past the edge scrolls by a row; a jump lands in the middle. */
    private void reveal(int place) {
        int first = firstPlace();
        if (place == first + pageRows()) {
            scrollTo(first + 1);
        } else if (place >= 0 && (place < first || place > first + pageRows())) {
            scrollTo(place == first - 1 ? place : place - pageRows() / 2);
        }
        fill();
    }

    private boolean requestSort() {
        if (!showing) {
            model.sort(table.getSortOrder().stream()
                    .findFirst()
                    .map(column -> new Sheet.Sort(
                            table.getColumns().indexOf(column),
                            column.getSortType() == TableColumn.SortType.DESCENDING))
                    .orElse(null));
        }
        return true;
    }

    private void wheel(ScrollEvent event) {
        if (Math.abs(event.getDeltaY()) > Math.abs(event.getDeltaX())) {
            scrollTo(bar.getValue() - 1.5 * event.getDeltaY() / table.getFixedCellSize());
            event.consume();
        }
    }

    private void key(KeyEvent event) {
        int lead = model.choiceProperty().get().lead();
        TableModel.Gesture gesture = event.isShiftDown() ? TableModel.Gesture.EXTEND : TableModel.Gesture.REPLACE;
        switch (event.getCode()) {
            case UP -> model.choose(lead - 1, gesture);
            case DOWN -> model.choose(lead + 1, gesture);
            case PAGE_UP -> model.choose(lead - pageRows(), gesture);
            case PAGE_DOWN -> model.choose(lead + pageRows(), gesture);
            case HOME -> model.choose(0, gesture);
            case END -> model.choose(count() - 1, gesture);
            default -> {
                if (event.getCode() != KeyCode.A || !event.isShortcutDown()) {
                    return;
                }
                model.choose(count() - 1, TableModel.Gesture.REPLACE);
                model.choose(0, TableModel.Gesture.EXTEND);
            }
        }
        event.consume();
    }

    /** A row that marks itself as chosen, and chooses itself when it is clicked. */
    private final class SheetRow extends TableRow<Integer> {
        SheetRow() {
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                table.requestFocus();
                Integer place = getItem();
                if (place != null && (event.isPrimaryButtonDown() || !isChosen(place))) {
                    model.choose(
                            place,
                            event.isShiftDown()
                                    ? TableModel.Gesture.EXTEND
                                    : event.isShortcutDown() ? TableModel.Gesture.TOGGLE : TableModel.Gesture.REPLACE);
                }
            });
        }

        @Override
        protected boolean isItemChanged(Integer before, Integer now) {
            return true;
        }

        @Override
        protected void updateItem(@Nullable Integer place, boolean empty) {
            super.updateItem(place, empty);
            pseudoClassStateChanged(CHOSEN, place != null && isChosen(place));
        }

        private boolean isChosen(int place) {
            return sheet != null
                    && place < count()
                    && model.choiceProperty().get().rows().get(sheet.order().row(place));
        }
    }
}
