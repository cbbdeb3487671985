package scenelens.ui.stage;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.composition.Choice;
import scenelens.scene.composition.LayerUse;
import scenelens.scene.composition.Part;
import scenelens.scene.composition.Resolved;
import scenelens.ui.control.Views;
import scenelens.util.Words;

/** Binds {@code stage.fxml} to the model: choices on the left, and on the right either opinions or layers. */
final class StagePanel {
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");
    private static final int MOST_LISTED = 200;

    private final StageModel model;
    /** The properties that the user has folded open, which stay so from one part or time to the next. */
    private final Set<String> expanded = new HashSet<>();

    @FXML
    private ListView<Choice> choices;

    @FXML
    private Pane switches;

    @FXML
    private Label moreChoices;

    @FXML
    private Button reset;

    @FXML
    private ToggleButton showLayers;

    @FXML
    private Button up;

    @FXML
    private MenuButton below;

    @FXML
    private Label path;

    @FXML
    private TextField filter;

    @FXML
    private TreeTableView<OpinionRow> opinions;

    @FXML
    private TreeTableColumn<OpinionRow, String> nameColumn;

    @FXML
    private TreeTableColumn<OpinionRow, String> valueColumn;

    @FXML
    private TreeTableColumn<OpinionRow, OpinionRow> placeColumn;

    @FXML
    private TreeTableColumn<OpinionRow, String> wayColumn;

    @FXML
    private TableView<LayerUse> layers;

    @FXML
    private TableColumn<LayerUse, LayerUse> layerColumn;

    @FXML
    private TableColumn<LayerUse, String> roleColumn;

    @FXML
    private TableColumn<LayerUse, String> factsColumn;

    StagePanel(StageModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        choices.setItems(model.choices);
        choices.setCellFactory(list -> new ChoiceCell(model::read));
        Views.showWhile(moreChoices, Bindings.size(model.choices).greaterThanOrEqualTo(StageModel.MOST_CHOICES));
        model.switches.addListener((ListChangeListener<Choice>) change -> fillSwitches());
        fillSwitches();
        reset.disableProperty().bind(model.overridden.not());
        filter.textProperty().bindBidirectional(model.filter);
        model.part.addListener((property, before, after) -> showPart());
        showPart();
        bindOpinions();
        bindLayers();
    }

    @FXML
    void reset() {
        model.reset();
    }

    @FXML
    void up() {
        Optional.ofNullable(model.part.get()).map(Part::parent).ifPresent(model::goTo);
    }

    @FXML
    void pressInOpinions(KeyEvent event) {
        TreeItem<OpinionRow> item = opinions.getSelectionModel().getSelectedItem();
        if (item != null && event.getCode() == KeyCode.ENTER) {
            open(item.getValue());
        } else if (item != null && event.getCode() == KeyCode.C && event.isShortcutDown()) {
            OpinionRow row = item.getValue();
            Views.copy(String.join("\t", row.name(), row.value(), row.place(), row.way()));
        }
    }

    @FXML
    void pressInLayers(KeyEvent event) {
        LayerUse layer = layers.getSelectionModel().getSelectedItem();
        if (layer != null && event.getCode() == KeyCode.ENTER) {
            open(layer);
        }
    }

    private void open(OpinionRow row) {
        Optional.ofNullable(row.source()).ifPresent(opinion -> model.showSource(opinion.location()));
    }

    private void open(LayerUse layer) {
        Optional.ofNullable(layer.file()).ifPresent(file -> model.showSource(Location.atLine(file, 1)));
    }

    private void fillSwitches() {
        switches.getChildren()
                .setAll(model.switches.stream()
                        .map(choice -> ChoiceCell.box(choice, model::read))
                        .toList());
    }

    private void showPart() {
        Part part = model.part.get();
        path.setText(part == null ? "" : Words.printable((part.path() + "   " + part.summary()).strip()));
        up.setDisable(part == null || part.parent() == null);
        List<? extends Part> parts = part == null ? List.of() : part.parts();
        below.setDisable(parts.isEmpty());
        below.setOnShowing(event -> below.getItems().setAll(listed(parts)));
    }

    /** Those without a node come first, since the tree leads to all others. */
    private List<MenuItem> listed(List<? extends Part> parts) {
        return Stream.concat(
                        parts.stream().filter(part -> !model.hasNode(part)),
                        parts.stream().filter(model::hasNode))
                .limit(MOST_LISTED)
                .map(this::item)
                .toList();
    }

    private MenuItem item(Part part) {
        MenuItem item = new MenuItem(Words.printable(part.name() + "   " + part.summary()));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> model.goTo(part));
        return item;
    }

    private void bindOpinions() {
        opinions.visibleProperty().bind(showLayers.selectedProperty().not());
        filter.disableProperty().bind(showLayers.selectedProperty());
        opinions.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        showText(nameColumn, OpinionRow::name);
        showText(valueColumn, OpinionRow::value);
        showText(wayColumn, OpinionRow::way);
        placeColumn.setCellValueFactory(cell -> cell.getValue().valueProperty());
        placeColumn.setCellFactory(column -> new TreeTableCell<>() {
            @Override
            protected void updateItem(@Nullable OpinionRow row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(row == null || row.source() == null ? null : link(row.place(), () -> open(row)));
            }
        });
        opinions.setRowFactory(table -> new TreeTableRow<>() {
            @Override
            protected void updateItem(@Nullable OpinionRow row, boolean empty) {
                super.updateItem(row, empty);
                pseudoClassStateChanged(OVERRIDDEN, row != null && row.isOverridden());
                setTooltip(row == null ? null : tooltip(row.value() + "\n" + row.place() + "\n" + row.way()));
            }
        });
        model.properties.addListener((ListChangeListener<Resolved>) change -> fillOpinions());
        fillOpinions();
    }

    private void fillOpinions() {
        TreeItem<OpinionRow> root = new TreeItem<>(new OpinionRow("", "", null));
        for (Resolved property : model.properties) {
            TreeItem<OpinionRow> item = OpinionRow.of(property);
            item.setExpanded(expanded.contains(property.name()));
            item.expandedProperty().addListener((observed, before, open) -> {
                if (open) {
                    expanded.add(property.name());
                } else {
                    expanded.remove(property.name());
                }
            });
            root.getChildren().add(item);
        }
        root.setExpanded(true);
        opinions.setRoot(root);
    }

    private static void showText(TreeTableColumn<OpinionRow, String> column, Function<OpinionRow, String> text) {
        column.setCellValueFactory(cell -> new SimpleStringProperty(
                Words.printable(text.apply(cell.getValue().getValue()))));
    }

    private void bindLayers() {
        showLayers
                .textProperty()
                .bind(Bindings.size(model.layers).map(count -> Words.count(count.intValue(), "layer")));
        layers.visibleProperty().bind(showLayers.selectedProperty());
        layers.setItems(model.layers);
        layers.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        roleColumn.setCellValueFactory(
                cell -> new SimpleStringProperty(Words.printable(cell.getValue().role())));
        factsColumn.setCellValueFactory(
                cell -> new SimpleStringProperty(Words.printable(cell.getValue().facts())));
        layerColumn.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        layerColumn.setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable LayerUse layer, boolean empty) {
                super.updateItem(layer, empty);
                pseudoClassStateChanged(MISSING, layer != null && layer.file() == null);
                setText(layer != null && layer.file() == null ? Words.printable(layer.name()) : null);
                setGraphic(layer == null || layer.file() == null ? null : link(layer.name(), () -> open(layer)));
            }
        });
    }

    private static Hyperlink link(String text, Runnable follow) {
        Hyperlink link = new Hyperlink(Words.printable(text));
        link.setMnemonicParsing(false);
        link.setFocusTraversable(false);
        link.setOnAction(event -> follow.run());
        return link;
    }

    private static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text.strip());
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(700);
        return tooltip;
    }
}
