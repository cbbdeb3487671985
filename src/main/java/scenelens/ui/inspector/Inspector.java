package scenelens.ui.inspector;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import scenelens.ui.inspector.content.Subject;
import scenelens.ui.inspector.properties.PropertiesPanel;
import scenelens.ui.inspector.table.DataPanel;
import scenelens.ui.inspector.table.TableExport;
import scenelens.ui.inspector.table.TableModel;
import scenelens.ui.inspector.tree.PathBar;
import scenelens.ui.inspector.tree.PlacementActions;
import scenelens.ui.inspector.tree.TreeModel;
import scenelens.ui.inspector.tree.TreePanel;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;
import scenelens.work.Lazy;

/** The tree, the path above the viewport, the properties and the Data tab, with their commands. */
public final class Inspector {
    private final TreePanel tree;
    private final PathBar pathBar;
    private final PropertiesPanel properties;

    /** {@code showTree} brings the tree's panel back if the user has put it away. */
    public Inspector(Host host, ContextMenu treeMenu, Runnable showTree) {
        Workspace workspace = host.workspace();
        ObservableValue<@Nullable Subject> subject = Subject.following(workspace);
        TreeModel treeModel = new TreeModel(workspace, host.jobs());
        TableModel tables = new TableModel(workspace, host.jobs(), subject);
        PlacementActions actions = new PlacementActions(host);
        host.addStylesheet("inspector");
        tree = new TreePanel(workspace, treeModel, tables, actions, treeMenu);
        pathBar = new PathBar(workspace, treeModel);
        properties = new PropertiesPanel(workspace, host.jobs(), subject);
        Lazy<DataPanel> data = new Lazy<>();
        Supplier<DataPanel> dataPanel = () -> data.get(() -> new DataPanel(tables, new TableExport(host, tables)));
        BottomTab tab = host.addTab(BottomTab.Slot.DATA, () -> dataPanel.get().root());
        tables.activeProperty().bind(tab.showingProperty());
        host.holdScreenshot(() -> !treeModel.isBusy() && !tables.isBusy() && !properties.isBusy());

        Runnable filter = () -> {
            showTree.run();
            Platform.runLater(tree::focusFilter);
        };
        Runnable goToRow = () -> {
            tab.toFront();
            Platform.runLater(dataPanel.get()::focusGoTo);
        };
        host.addCommands(
                Host.Place.EDIT,
                Command.action("filter-tree", "Filter Tree", filter)
                        .icon(MaterialDesignM.MAGNIFY)
                        .accelerator("Shortcut+F")
                        .disabledWhen(workspace.emptyProperty()),
                Command.action("go-to-row", "Go to Row", goToRow)
                        .accelerator("Shortcut+G")
                        .disabledWhen(workspace.emptyProperty()),
                Command.action("select-nothing", "Select Nothing", () -> workspace.select(null))
                        .accelerator("Esc")
                        .disabledWhen(workspace.selectionProperty().isNull()));
        for (Command[] group : List.of(actions.visibilityCommands(), actions.nodeCommands())) {
            host.addCommands(Host.Place.EDIT, group);
            host.addCommands(Host.Place.TREE, group);
        }
        host.addCommands(Host.Place.VIEWPORT, actions.visibilityCommands());
        host.addGesture("Enter in the tree", "Frame the row, or load its file");
        host.addGesture("Space in the tree", "Switch a Switch or LOD child");
        host.addGesture(KeyCombination.valueOf("Shortcut+C").getDisplayText(), "Copy the chosen rows or properties");
    }

    public Node tree() {
        return tree.root();
    }

    public Node pathBar() {
        return pathBar.root();
    }

    public Node properties() {
        return properties.root();
    }
}
