package scenelens.ui.inspector.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TreeItem;
import org.controlsfx.control.BreadCrumbBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import scenelens.scene.reference.Reference;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Pages;
import scenelens.ui.model.Document;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** The bar above the viewport: the way from the file to the selection, and the choice of UV set. */
public final class PathBar {
    private static final int MAX_CRUMBS = 6;
    private static final int MAX_LETTERS = 26;

    private final Workspace workspace;
    private final TreeModel model;
    private final Parent root;
    private final InvalidationListener showUvSet = changed -> showUvSets();
    private @Nullable Document document;
    private boolean showing;

    @FXML
    private BreadCrumbBar<Crumb> crumbs;

    @FXML
    private ComboBox<UvSet> uvSets;

    private record Crumb(String label, Reference reference) {
        @Override
        public String toString() {
            return label.length() > MAX_LETTERS ? label.substring(0, MAX_LETTERS - 1) + "…" : label;
        }
    }

    private record UvSet(int unit) {
        @Override
        public String toString() {
            return "UV set " + unit;
        }
    }

    public PathBar(Workspace workspace, TreeModel model) {
        this.workspace = workspace;
        this.model = model;
        root = Views.load("path-bar", this);
        crumbs.setCrumbFactory(PathBar::button);
        crumbs.setOnCrumbAction(event -> workspace.select(
                Objects.requireNonNull(document),
                event.getSelectedCrumb().getValue().reference()));
        uvSets.managedProperty().bind(uvSets.visibleProperty());
        uvSets.valueProperty().addListener((property, before, chosen) -> {
            if (!showing && document != null && chosen != null) {
                document.uvSetProperty().set(chosen.unit());
            }
        });
        workspace.selectionProperty().addListener((property, before, now) -> refresh());
        workspace.currentProperty().addListener((property, before, now) -> refresh());
        model.rootsProperty().addListener((property, before, now) -> refresh());
    }

    public Node root() {
        return root;
    }

    private void refresh() {
        if (document != null) {
            document.uvSetProperty().removeListener(showUvSet);
        }
        document = workspace.current();
        if (document != null) {
            document.uvSetProperty().addListener(showUvSet);
        }
        Selection selection = workspace.selection();
        Reference reference =
                selection == null || selection.document() != document ? new Reference.ToFile() : selection.reference();
        crumbs.setSelectedCrumb(model.rootOf(document)
                .map(file -> BreadCrumbBar.buildTreeModel(
                        crumbsTo(file.outline(), reference).toArray(Crumb[]::new)))
                .orElse(null));
        showUvSets();
    }

    private void showUvSets() {
        showing = true;
        List<UvSet> offered = model.rootOf(document).stream()
                .flatMap(file -> file.outline().uvSets().stream())
                .map(UvSet::new)
                .toList();
        if (!offered.equals(uvSets.getItems())) {
            uvSets.getItems().setAll(offered);
        }
        uvSets.setValue(
                document == null ? null : new UvSet(document.uvSetProperty().get()));
        uvSets.setVisible(offered.stream().anyMatch(set -> set.unit() > 0));
        showing = false;
    }

    private static List<Crumb> crumbsTo(Outline outline, Reference reference) {
        Entry file = outline.file();
        List<Entry> entries = new ArrayList<>(List.of(file));
        if (!(reference instanceof Reference.ToMany)) {
            Pages.pathTo(file, reference).stream()
                    .map(Pages.Step::entry)
                    .filter(entry -> !entry.folder())
                    .forEach(entries::add);
        }
        List<Crumb> way = entries.stream()
                .map(entry -> new Crumb(entry.label(), entry.reference()))
                .collect(Collectors.toCollection(ArrayList::new));
        String detail = Names.ofDetail(outline.asset(), reference);
        if (!entries.get(entries.size() - 1).standsFor(reference) && !detail.isEmpty()) {
            way.add(new Crumb(detail, reference));
        }
        if (way.size() > MAX_CRUMBS) {
            way.subList(1, way.size() - MAX_CRUMBS + 1).clear();
            way.set(1, new Crumb("…", way.get(1).reference()));
        }
        return way;
    }

    private static Button button(TreeItem<Crumb> item) {
        Button button = new Button(
                item.getValue().toString(),
                item.getParent() == null ? null : new FontIcon(MaterialDesignC.CHEVRON_RIGHT));
        button.setMnemonicParsing(false);
        button.getStyleClass().add("flat");
        return button;
    }
}
