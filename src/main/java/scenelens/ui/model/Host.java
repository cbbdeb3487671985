package scenelens.ui.model;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.stage.Window;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.graph.AssetNode;

/** What the window offers a {@link Feature}. */
public interface Host {
    /** Where commands can go. Those in {@code EXPORT} also appear under the toolbar's Export button. */
    enum Place {
        FILE,
        EDIT,
        VIEW,
        TOOLS,
        EXPORT,
        HELP,
        /** The tree's context menu, which acts on the selection. */
        TREE,
        /** The same for the 3D view. */
        VIEWPORT
    }

    Workspace workspace();

    Jobs jobs();

    /** What the command line gave. */
    Settings flags();

    /** Of the text files that the user opens. */
    Charset encoding();

    Dialogs dialogs();

    /** The owner for dialogs. */
    Window window();

    /** Adds commands as one group, set off by a separator. */
    void addCommands(Place place, Command... group);

    void addSubmenu(Place place, String title, Command... commands);

    /** Adds a line to the shortcut sheet for what is no command, such as ("Alt+Left drag", "Orbit"). */
    void addGesture(String gesture, String effect);

    /** Adds controls to the toolbar as one group. */
    void addToolbarItems(Node... group);

    /** Adds a tab, whose content is made when it first comes to the front. */
    BottomTab addTab(BottomTab.Slot slot, Supplier<? extends Node> content);

    /** Adds {@code css/NAME.css} to the window, and to whatever {@link #style} is given. */
    void addStylesheet(String name);

    /** Gives a dialog's pane the stylesheets, and the theme's style class: {@code dark} or {@code light}. */
    void style(Parent root);

    /** Sets what fills the middle of the window while a file is open. */
    void setCentre(Node node);

    /** Gives the left half of the middle to another node, or takes that away. */
    void setBesideCentre(@Nullable Node node);

    /** Sets what fills the window, in place of the welcome view, while no file is open. */
    void setStartView(@Nullable Node node);

    /** Opens the menu of {@link Place#VIEWPORT} at a point of the screen. */
    void showViewportMenu(double screenX, double screenY);

    /** Sets the bar below the middle, or takes it away. */
    void setBelowCentre(@Nullable Node node);

    /** Holds back {@code --screenshot}, once the files are open, until {@code drawn} is true. It is asked each frame. */
    void holdScreenshot(BooleanSupplier drawn);

    /** Whether the files are read and every panel shows them. */
    boolean isDrawn();

    FramePlayer frames();

    /** Reads a file again with other options, after asking if that would lose fixes. */
    void reload(Document document, Settings readOptions);

    /** Reads files and shows them in place of those that are open. */
    void openFiles(List<Path> files);

    /** Reads files and adds them to the scene. */
    default void addFiles(List<Path> files) {
        addFiles(files, AssetNode.IDENTITY);
    }

    /** The same for files that a node names, whose world transform is {@code placement}. */
    void addFiles(List<Path> files, Matrix4dc placement);
}
