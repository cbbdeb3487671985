package scenelens.ui.inspector.table;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.TableSource;
import scenelens.util.Words;

/** The Data tab: the choice of table and its tools, above a {@link SheetView}. */
public final class DataPanel {
    private final TableModel model;
    private final TableExport export;
    private final Parent root;
    private final SheetView view;
    private boolean showing;

    @FXML
    private HBox tools;

    @FXML
    private ComboBox<String> titles;

    @FXML
    private ToggleButton vertexBuffer;

    @FXML
    private ToggleButton onlySelected;

    @FXML
    private Label count;

    @FXML
    private TextField goTo;

    @FXML
    private TableView<Integer> table;

    @FXML
    private ScrollBar scrollBar;

    public DataPanel(TableModel model, TableExport export) {
        this.model = model;
        this.export = export;
        root = Views.load("data", this);
        view = new SheetView(model, table, scrollBar);
        tools.disableProperty().bind(model.sheetProperty().isNull());
        onlySelected.selectedProperty().bindBidirectional(model.onlySelectedProperty());
        titles.valueProperty().addListener((property, before, title) -> {
            if (!showing) {
                pick(source -> source.title().equals(title));
            }
        });
        table.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
                copy();
            }
        });
        goTo.textProperty()
                .addListener((property, before, now) -> goTo.pseudoClassStateChanged(Styles.STATE_DANGER, false));
        model.sheetProperty().addListener((property, before, now) -> show());
        model.choiceProperty().addListener((property, before, now) -> showCount());
        show();
    }

    public Node root() {
        return root;
    }

    public void focusGoTo() {
        goTo.requestFocus();
    }

    private void show() {
        Sheet sheet = model.sheetProperty().get();
        List<String> offered = sheet == null
                ? List.of()
                : sheet.offered().stream().map(TableSource::title).toList();
        showing = true;
        if (!offered.equals(titles.getItems())) {
            titles.getItems().setAll(offered);
        }
        titles.setValue(sheet == null ? null : sheet.source().title());
        showing = false;
        vertexBuffer.setDisable(!offered.contains(MeshTables.VERTEX_BUFFER));
        vertexBuffer.setSelected(MeshTables.VERTEX_BUFFER.equals(titles.getValue()));
        view.show(sheet);
        showCount();
    }

    private void showCount() {
        Sheet sheet = model.sheetProperty().get();
        int chosen = model.choiceProperty().get().rows().cardinality();
        count.setText(
                sheet == null
                        ? ""
                        : (sheet.filtered() ? Words.grouped(sheet.order().count()) + " of " : "")
                                + Words.count(sheet.source().rowCount(), "row")
                                + (chosen == 0 ? "" : ", " + Words.grouped(chosen) + " selected"));
    }

    private void pick(Predicate<TableSource> wanted) {
        Stream.ofNullable(model.sheetProperty().get())
                .flatMap(sheet -> sheet.offered().stream())
                .filter(wanted)
                .findFirst()
                .ifPresent(model::pick);
    }

    @FXML
    void switchVertexBuffer() {
        pick(source -> source.title().equals(MeshTables.VERTEX_BUFFER) == vertexBuffer.isSelected());
    }

    @FXML
    void goToRow() {
        String digits = goTo.getText().replaceAll("[,\\s]", "");
        if (digits.matches("\\d{1,9}") && model.goTo(Integer.parseInt(digits))) {
            table.requestFocus();
        } else {
            goTo.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            count.setText("No row with the index " + Words.quoted(goTo.getText()) + " is shown");
        }
    }

    @FXML
    void copy() {
        export.copy();
    }

    @FXML
    void save() {
        export.save();
    }
}
