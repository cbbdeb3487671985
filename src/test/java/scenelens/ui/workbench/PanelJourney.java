package scenelens.ui.workbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import scenelens.check.Cases;
import scenelens.geometry.camera.Projection;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.model.Document;

/** A journey that reads and clicks the tree, the properties, the tabs and the view, as a user sees them. */
public abstract class PanelJourney extends WindowJourney {

    /** Writes a text file in which a semicolon ends a line, and opens it. */
    protected Document open(String name, String text) throws IOException {
        return open(Cases.write(folder.resolve(name), text));
    }

    protected void click(Node node) {
        clickOn(node);
        settle();
    }

    protected void click(String query) {
        click(lookup(query).<Node>query());
    }

    protected void keys(KeyCode... together) {
        keysIn(host.window(), together);
    }

    /** Types into a text field and presses Enter. */
    protected void enter(String field, String text) {
        click(field);
        onUi(() -> lookup(field).queryTextInputControl().setText(text));
        keys(KeyCode.ENTER);
    }

    /** The tree's rows on screen, from the top, as "label detail". */
    protected List<String> treeRows() {
        return fromUi(() -> cells("#tree .tree-cell")
                .map(Node::getAccessibleText)
                .map(text -> text.replaceAll(" +", " "))
                .toList());
    }

    protected Node treeRow(String label) {
        return fromUi(() -> cells("#tree .tree-cell")
                .map(cell -> (Label) cell.lookup(".entry-label"))
                .filter(name -> name.getText().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no row " + label)));
    }

    protected void expand(String label) {
        click(treeRow(label));
        keys(KeyCode.RIGHT);
    }

    /** The labels from the file down to the tree's selected row. */
    protected List<String> treePath() {
        return fromUi(() -> {
            List<String> path = new ArrayList<>();
            TreeView<Entry> tree = lookup("#tree").query();
            for (TreeItem<Entry> item = tree.getSelectionModel().getSelectedItem();
                    item != null && item.getValue() != null;
                    item = item.getParent()) {
                path.add(0, item.getValue().label());
            }
            return path;
        });
    }

    /** Each heading, and each property as "name: value". */
    protected List<String> properties() {
        onUi(() -> lookup("#copy-properties").queryButton().fire());
        return clipboard().replace("\t", ": ").lines().toList();
    }

    protected static String clipboard() {
        return fromUi(() -> Clipboard.getSystemClipboard().getString());
    }

    /** The rows of a table that are on screen, each with its cells between bars. */
    protected List<String> rows(String table) {
        return rows(table, row -> true);
    }

    protected List<String> chosenDataRows() {
        return rows("#data-table", row -> row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("chosen")));
    }

    protected Node cell(String table, String text) {
        return fromUi(() -> cells(table + " .table-row-cell")
                .flatMap(row -> row.lookupAll(".table-cell").stream())
                .filter(cell -> text.equals(((Labeled) cell).getText()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no cell " + text)));
    }

    /** Shows the Findings tab and clicks the finding of a rule. */
    protected void chooseFinding(String rule) {
        runCommand("show-tab-findings");
        settle();
        ToggleButton notes = lookup("#show-info").query();
        if (fromUi(() -> notes.isVisible() && !notes.isSelected())) {
            click(notes);
        }
        click(cell("#findings-table", rule));
    }

    /** The Source tab's marked line, as "Line 12: text". */
    protected String sourceLine() {
        return fromUi(() -> lookup("#source-page").query().getAccessibleText());
    }

    protected String text(String query) {
        return fromUi(() -> lookup(query).query() instanceof TextInputControl input
                ? input.getText()
                : lookup(query).queryLabeled().getText());
    }

    /** Clicks where the view shows a point of the world. */
    protected void clickInView(double x, double y, double z) {
        clickOn(fromUi(() -> {
            Region view = lookup("#viewport").query();
            Vector3d pixel = new Projection(workspace.cameraProperty().get(), view.getWidth(), view.getHeight())
                    .project(new Vector3d(x, y, z));
            return view.localToScreen(pixel.x, pixel.y);
        }));
        settle();
    }

    private List<String> rows(String table, Predicate<Node> wanted) {
        return fromUi(() -> cells(table + " .table-row-cell")
                .filter(wanted)
                .map(row -> texts((TableRow<?>) row))
                .toList());
    }

    private static String texts(TableRow<?> row) {
        return row.getTableView().getColumns().stream()
                .map(column -> String.valueOf(column.getCellData(row.getIndex())))
                .collect(Collectors.joining("|"));
    }

    private Stream<IndexedCell<?>> cells(String query) {
        return lookup(query).<IndexedCell<?>>queryAll().stream()
                .filter(cell ->
                        cell.isVisible() && !cell.isEmpty() && cell.getParent().isVisible())
                .sorted(Comparator.comparingInt(IndexedCell::getIndex));
    }
}
