package scenelens.ui.inspector.tree;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Callback;
import scenelens.scene.reference.Reference;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.table.TableModel;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** The tree and its filter. It sets the selection, and follows one that is made elsewhere. */
public final class TreePanel {
    private final Workspace workspace;
    private final TreeModel model;
    private final TableModel tables;
    private final PlacementActions actions;
    private final Parent root;
    private final TreeItem<Entry> top = new TreeItem<>();
    private IdentityHashMap<TreeModel.Root, EntryItem> items = new IdentityHashMap<>();
    /** Set while the tree and the selection are being brought into step, so that neither answers the other. */
    private boolean following;

    @FXML
    private TextField filter;

    @FXML
    private TreeView<Entry> tree;

    public TreePanel(
            Workspace workspace, TreeModel model, TableModel tables, PlacementActions actions, ContextMenu menu) {
        this.workspace = workspace;
        this.model = model;
        this.tables = tables;
        this.actions = actions;
        root = Views.load("tree", this);
        model.filterProperty().bind(filter.textProperty());
        tree.setRoot(top);
        tree.setCellFactory(view -> new EntryCell(actions, this::activate));
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getSelectionModel().getSelectedItems().addListener((InvalidationListener)
                changed -> quietly(this::publish));
        tree.addEventFilter(KeyEvent.KEY_PRESSED, this::treeKey);
        tree.setOnContextMenuRequested(
                event -> menu.show(tree.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        filter.setOnKeyPressed(this::filterKey);
        model.rootsProperty().addListener((property, before, roots) -> quietly(() -> show(roots)));
        workspace.selectionProperty().addListener((property, before, now) -> quietly(this::revealSelection));
        workspace.onSceneChanged(tree::refresh);
    }

    public Node root() {
        return root;
    }

    public void focusFilter() {
        filter.requestFocus();
    }

    private void quietly(Runnable step) {
        if (!following) {
            following = true;
            try {
                step.run();
            } finally {
                following = false;
            }
        }
    }

    private void show(List<TreeModel.Root> roots) {
        IdentityHashMap<TreeModel.Root, EntryItem> next = new IdentityHashMap<>();
        roots.forEach(shown -> next.put(shown, items.containsKey(shown) ? items.get(shown) : itemFor(shown)));
        items = next;
        tree.getSelectionModel().clearSelection();
        top.getChildren().setAll(roots.stream().map(next::get).toList());
        if (roots.isEmpty()) {
            // Spare cells would hold on to a closed file, and only a change of factory drops them.
            Callback<TreeView<Entry>, TreeCell<Entry>> cells = tree.getCellFactory();
            tree.setCellFactory(null);
            tree.setCellFactory(cells);
        }
        revealSelection();
    }

    private EntryItem itemFor(TreeModel.Root shown) {
        EntryItem item = new EntryItem(shown.document(), shown.entry());
        Optional<TreeModel.Root> earlier = items.keySet().stream()
                .filter(old ->
                        old.document() == shown.document() && old.filter().equals(shown.filter()))
                .findFirst();
        if (earlier.isPresent()) {
            EntryItem.expandLike(Objects.requireNonNull(items.get(earlier.get())), item);
        } else if (shown.filter().isEmpty()) {
            item.expandAtFirst();
        } else {
            item.setExpanded(true);
        }
        return item;
    }

    private void revealSelection() {
        tree.getSelectionModel().clearSelection();
        Selection selection = workspace.selection();
        EntryItem file = selection == null
                ? null
                : model.rootOf(selection.document()).map(items::get).orElse(null);
        if (selection != null && file != null) {
            int row = tree.getRow(file.reveal(selection.reference()));
            tree.getSelectionModel().select(row);
            if (!isInView(row)) {
                tree.scrollTo(Math.max(0, row - 4));
            }
        }
    }

    private boolean isInView(int row) {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getLastVisibleCell() != null) {
            int first = flow.getFirstVisibleCell().getIndex();
            return row >= first && row < first + (int) (flow.getHeight() / tree.getFixedCellSize());
        }
        return false;
    }

    private void publish() {
        if (tree.getSelectionModel().getSelectedItems().isEmpty()
                || !(tree.getSelectionModel().getSelectedItem() instanceof EntryItem lead)
                || !isCurrent(lead)) {
            return;
        }
        List<Reference> chosen = tree.getSelectionModel().getSelectedItems().stream()
                .filter(item -> item instanceof EntryItem entry && entry.document() == lead.document())
                .map(item -> item.getValue().reference())
                .distinct()
                .toList();
        workspace.select(lead.document(), Reference.oneOrMany(chosen));
        if (lead.getValue().folder()) {
            tables.suggest(lead.getValue().label());
        }
    }

    /** False for a row of an asset that has been replaced, whose new tree is still being built. */
    private boolean isCurrent(EntryItem item) {
        return workspace.documents().contains(item.document())
                && model.rootOf(item.document()).isPresent();
    }

    private void activate(EntryItem item) {
        if (!actions.loadExternalFile(item.document(), item.getValue())) {
            workspace.frameSelection();
        }
    }

    private void treeKey(KeyEvent event) {
        if (tree.getSelectionModel().getSelectedItem() instanceof EntryItem item) {
            if (event.getCode() == KeyCode.ENTER) {
                activate(item);
            } else if (event.getCode() == KeyCode.SPACE) {
                actions.toggleChild(item.document(), item.getValue());
            } else if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
                Views.copy(item.getValue().label());
            } else if (event.getCode() == KeyCode.ESCAPE) {
                workspace.select(null);
            } else {
                return;
            }
            event.consume();
        }
    }

    private void filterKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
        }
        if (Set.of(KeyCode.ESCAPE, KeyCode.DOWN, KeyCode.ENTER).contains(event.getCode())) {
            tree.requestFocus();
            event.consume();
        }
    }
}
