package scenelens.ui.viewport;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.FramePlayer;
import scenelens.ui.model.Host;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;

/**
 * A further 3D view, of one file that is not among the open ones. It shares the first view's camera and what the user
 * chose to see there. To the view's parts it is a window of its own, without menus or tabs.
 */
public final class SecondView implements Host {
    private final Host window;
    private final Workspace workspace = new Workspace();
    private final StackPane root = new StackPane();

    public SecondView(Host window) {
        this.window = window;
        Workspace first = window.workspace();
        workspace.state(ViewOptions.class, () -> first.state(ViewOptions.class, ViewOptions::new));
        workspace.themeProperty().bind(first.themeProperty());
        workspace.statusProperty().subscribe((before, now) -> first.statusProperty()
                .set(now));
        CameraRig.of(workspace).link(CameraRig.of(first));
        new ViewportFeature().install(this);
        root.setId("second-view");
    }

    public Node root() {
        return root;
    }

    /** Shows a file in place of the last, or nothing. */
    public void show(@Nullable Document document) {
        UpAxis up = workspace.upAxisProperty().get();
        List.copyOf(workspace.documents()).forEach(workspace::remove);
        if (document != null) {
            workspace.add(document);
            workspace.upAxisProperty().set(up);
        }
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public Settings flags() {
        return window.flags().without(List.of(ViewFlags.SHOW, ViewFlags.ALONE));
    }

    @Override
    public void setCentre(Node node) {
        root.getChildren().setAll(node);
    }

    @Override
    public BottomTab addTab(BottomTab.Slot slot, Supplier<? extends Node> content) {
        return new BottomTab(slot);
    }

    @Override
    public Jobs jobs() {
        return window.jobs();
    }

    @Override
    public Charset encoding() {
        return window.encoding();
    }

    @Override
    public Dialogs dialogs() {
        return window.dialogs();
    }

    @Override
    public Window window() {
        return window.window();
    }

    @Override
    public void style(Parent styled) {
        window.style(styled);
    }

    @Override
    public void holdScreenshot(BooleanSupplier drawn) {
        window.holdScreenshot(drawn);
    }

    @Override
    public boolean isDrawn() {
        return window.isDrawn();
    }

    @Override
    public FramePlayer frames() {
        return window.frames();
    }

    @Override
    public void openFiles(List<Path> files) {
        window.openFiles(files);
    }

    @Override
    public void addFiles(List<Path> files, Matrix4dc placement) {
        window.addFiles(files, placement);
    }

    @Override
    public void addCommands(Place place, Command... group) {}

    @Override
    public void addSubmenu(Place place, String title, Command... commands) {}

    @Override
    public void addGesture(String gesture, String effect) {}

    @Override
    public void addToolbarItems(Node... group) {}

    @Override
    public void addStylesheet(String name) {}

    @Override
    public void setBesideCentre(@Nullable Node node) {}

    @Override
    public void setBelowCentre(@Nullable Node node) {}

    @Override
    public void setStartView(@Nullable Node node) {}

    @Override
    public void showViewportMenu(double screenX, double screenY) {}

    @Override
    public void reload(Document document, Settings readOptions) {}
}
