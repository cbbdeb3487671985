package scenelens.ui.workbench;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import scenelens.option.Settings;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.Inspector;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Feature;
import scenelens.ui.model.FramePlayer;
import scenelens.ui.model.Host;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Theme;
import scenelens.ui.model.Workspace;
import scenelens.work.Services;

/** The main window. It lays out the panels and lets each {@link Feature} add its own. */
final class Workbench implements Host {
    private static final Duration WATCH_INTERVAL = Duration.millis(500);

    private final Stage stage;
    private final Settings flags;
    private final Charset encoding;
    private final Workspace workspace = new Workspace();
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final FileWatch watch;
    private final OpenFiles files;
    private final FrameReader frames;
    private final Configs configs;
    private final ObjectProperty<@Nullable Node> startView = new SimpleObjectProperty<>();
    private final Menus menus;
    private final Panels panels;
    private final BottomTabs bottomTabs;
    private final Parent root;
    private final List<String> stylesheets =
            new ArrayList<>(List.of(Views.stylesheet("controls"), Views.stylesheet("workbench")));
    private final List<BooleanSupplier> drawn = new ArrayList<>();
    private WindowSize normalSize;

    @FXML
    private MenuBar menuBar;

    @FXML
    private ToolBar toolBar;

    @FXML
    private MenuButton exportButton;

    @FXML
    private StackPane welcome;

    @FXML
    private SplitPane rows;

    @FXML
    private SplitPane columns;

    @FXML
    private BorderPane treePane;

    @FXML
    private BorderPane centrePane;

    @FXML
    private StackPane centre;

    @FXML
    private BorderPane propertiesPane;

    @FXML
    private StackPane tabsPane;

    @FXML
    private TabPane tabs;

    @FXML
    private HBox dropZones;

    @FXML
    private StatusBar statusBar;

    Workbench(
            Stage stage,
            Preferences preferences,
            Settings flags,
            Charset encoding,
            Function<Host, Dialogs> dialogsFor) {
        this.stage = stage;
        this.flags = flags;
        this.encoding = encoding;
        normalSize = preferences.size();
        workspace.themeProperty().set(preferences.theme());
        Application.setUserAgentStylesheet(Views.stylesheet(preferences.theme().id()));
        dialogs = dialogsFor.apply(this);
        jobs = new Jobs(new AfterDrawing(this::isDrawn), dialogs);
        watch = new FileWatch(workspace, jobs, dialogs);
        watch.enabledProperty().set(preferences.reloadOnChange());
        files = new OpenFiles(workspace, jobs, dialogs, encoding, watch);
        files.recent().setAll(preferences.recent());
        frames = new FrameReader(workspace, jobs, dialogs, files, watch);

        configs = new Configs(this, preferences.config());
        root = Views.load("workbench", this);
        menus = new Menus(menuBar, exportButton);
        panels = new Panels(rows, columns, preferences);
        bottomTabs = new BottomTabs(tabs, panels.shownProperty(Preferences.Panel.TABS));
        tabs.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && tabs.lookup(".tab-header-area").getBoundsInParent().contains(event.getX(), event.getY())) {
                panels.tallTabsProperty().set(!panels.tallTabsProperty().get());
            }
        });
        stage.setScene(new Scene(root, normalSize.width(), normalSize.height()));
        stage.setMaximized(preferences.maximised());
        FirstSize.guardAll(stage);
        style(root);
        install();
        followState();
    }

    private void install() {
        ShellCommands commands = new ShellCommands(this, menus, files);
        commands.addLeading(watch);
        Inspector inspector = new Inspector(this, menus.treeMenu(), () -> panels.shownProperty(Preferences.Panel.TREE)
                .set(true));
        treePane.setCenter(inspector.tree());
        centrePane.setTop(inspector.pathBar());
        propertiesPane.setCenter(inspector.properties());
        Services.load(Feature.class).stream()
                .sorted(Comparator.comparingInt(Feature::rank))
                .forEach(feature -> feature.install(this));
        Command tallTabs = Command.toggle("tall-tabs", "Tall Bottom Tabs", panels.tallTabsProperty())
                .icon(MaterialDesignA.ARROW_EXPAND_VERTICAL)
                .accelerator("Shortcut+Shift+J");
        tabsPane.getChildren().add(CommandControls.button(tallTabs));
        addCommands(Place.TOOLS, configs.commands());
        commands.addTrailing(panels, bottomTabs, tallTabs);
        bottomTabs.arrange();
        holdScreenshot(new StatusLine(statusBar, workspace, jobs)::isCurrent);
        Welcome.showWhileEmpty(welcome, startView, this, files, commands.open());
        DropZones.install(root, dropZones, workspace, files);
    }

    private void followState() {
        rows.visibleProperty().bind(workspace.emptyProperty().not());
        exportButton.disableProperty().bind(workspace.emptyProperty());
        workspace.themeProperty().addListener((property, before, theme) -> {
            Application.setUserAgentStylesheet(Views.stylesheet(theme.id()));
            style(root);
        });

        // Trees, lists and tables would take F2 to mean editing, which none of them offers.
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2) {
                bottomTabs.show(BottomTab.Slot.DATA);
                event.consume();
            }
        });
        ReadOnlyText.passUndoOn(root);
        stage.setTitle("Scenelens");
        workspace.onSceneChanged(this::showTitle);
        workspace.documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getAddedSubList()
                        .forEach(added -> added.unsavedProperty().addListener((property, before, now) -> showTitle()));
            }
        });
        Timeline watching = new Timeline(new KeyFrame(WATCH_INTERVAL, event -> {
            watch.poll();
            configs.poll();
            rememberSize();
        }));
        watching.setCycleCount(Animation.INDEFINITE);
        stage.setOnShown(event -> watching.play());
        stage.setOnHidden(event -> watching.stop());
        stage.setOnCloseRequest(event -> {
            if (!files.mayDiscard(workspace.documents(), "Quit")) {
                event.consume();
            }
        });
    }

    private void showTitle() {
        String names = workspace.documents().stream()
                .map(document -> document.name() + (document.isUnsaved() ? "*" : ""))
                .collect(Collectors.joining(", "));
        stage.setTitle(names.isEmpty() ? "Scenelens" : names + " - Scenelens");
    }

    /** Sampled, because a window that is being maximised reports its new size before it says so. */
    private void rememberSize() {
        WindowSize size = new WindowSize(
                (int) stage.getScene().getWidth(), (int) stage.getScene().getHeight());
        if (!stage.isMaximized() && size.isAllowed()) {
            normalSize = size;
        }
    }

    OpenFiles files() {
        return files;
    }

    Preferences preferences() {
        rememberSize();
        return new Preferences(
                workspace.themeProperty().get(),
                normalSize,
                stage.isMaximized(),
                panels.states(),
                watch.enabledProperty().get(),
                List.copyOf(files.recent()),
                configs.remembered());
    }

    @Override
    public boolean isDrawn() {
        return files.loading().isEmpty()
                && !frames.isBusy()
                && !FirstSize.isLost(stage)
                && (workspace.documents().isEmpty() || drawn.stream().allMatch(BooleanSupplier::getAsBoolean));
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public Settings flags() {
        return flags;
    }

    @Override
    public Jobs jobs() {
        return jobs;
    }

    @Override
    public Dialogs dialogs() {
        return dialogs;
    }

    @Override
    public Window window() {
        return stage;
    }

    @Override
    public void addCommands(Place place, Command... group) {
        menus.add(place, List.of(group));
    }

    @Override
    public void addSubmenu(Place place, String title, Command... commands) {
        menus.addSubmenu(place, title, List.of(commands));
    }

    @Override
    public void addGesture(String gesture, String effect) {
        menus.shortcuts().add("Mouse and keys", gesture, effect);
    }

    @Override
    public void addToolbarItems(Node... group) {
        if (!toolBar.getItems().isEmpty()) {
            toolBar.getItems().add(new Separator(Orientation.VERTICAL));
        }
        toolBar.getItems().addAll(group);
    }

    @Override
    public BottomTab addTab(BottomTab.Slot slot, Supplier<? extends Node> content) {
        return bottomTabs.add(slot, content);
    }

    @Override
    public void addStylesheet(String name) {
        stylesheets.add(Views.stylesheet(name));
        stage.getScene().getStylesheets().add(Views.stylesheet(name));
    }

    @Override
    public void style(Parent styled) {
        for (Theme theme : Theme.values()) {
            styled.getStyleClass().remove(theme.id());
        }
        styled.getStyleClass().add(workspace.themeProperty().get().id());
        // Menus and notices take their stylesheets from their owner's scene.
        (styled == root ? stage.getScene().getStylesheets() : styled.getStylesheets()).setAll(stylesheets);
    }

    @Override
    public void setCentre(Node node) {
        centre.getChildren().setAll(node);
    }

    @Override
    public void holdScreenshot(BooleanSupplier isDrawn) {
        drawn.add(isDrawn);
    }

    @Override
    public FramePlayer frames() {
        return frames;
    }

    @Override
    public void setBelowCentre(@Nullable Node node) {
        centrePane.setBottom(node);
    }

    @Override
    public void addFiles(List<Path> paths, Matrix4dc placement) {
        files.add(paths, placement);
    }

    @Override
    public void reload(Document document, Settings readOptions) {
        files.reload(document, readOptions);
    }

    @Override
    public void openFiles(List<Path> paths) {
        files.open(paths);
    }

    @Override
    public void setBesideCentre(@Nullable Node node) {
        centrePane.setLeft(null);
        if (node != null) {
            StackPane half = new StackPane(node);
            half.getStyleClass().add("beside-centre");
            half.prefWidthProperty().bind(centrePane.widthProperty().divide(2));
            half.setMinSize(0, 0);
            centrePane.setLeft(half);
        }
    }

    @Override
    public void setStartView(@Nullable Node node) {
        startView.set(node);
    }

    @Override
    public void showViewportMenu(double screenX, double screenY) {
        menus.viewportMenu().show(stage, screenX, screenY);
    }

    @Override
    public Charset encoding() {
        return encoding;
    }
}
