package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.CommandControls;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.Host.Place;
import scenelens.ui.model.Theme;
import scenelens.ui.model.Workspace;
import scenelens.util.ConfigFolder;
import scenelens.util.Words;

/** The window's own commands: files, undo, panels, themes and help. */
final class ShellCommands {
    private final Host host;
    private final Workspace workspace;
    private final Menus menus;
    private final OpenFiles files;
    private final Command open;
    private final Command reload;
    private final Command close;

    ShellCommands(Host host, Menus menus, OpenFiles files) {
        this.host = host;
        this.workspace = host.workspace();
        this.menus = menus;
        this.files = files;
        open = Command.action("open", "Open…", () -> files.open(choose("Open")))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .accelerator("Shortcut+O");
        reload = onCurrent("reload", "Reload", files::reload)
                .icon(MaterialDesignR.REFRESH)
                .accelerator("Shortcut+R");
        close = onCurrent("close", "Close File", document -> files.close(List.of(document), "Close"))
                .icon(MaterialDesignC.CLOSE)
                .accelerator("Shortcut+W");
    }

    Command open() {
        return open;
    }

    /** What comes before the features' commands. */
    void addLeading(FileWatch watch) {
        Command add = Command.action("add-files", "Add to Scene…", () -> files.add(choose("Add to Scene")))
                .icon(MaterialDesignF.FILE_PLUS_OUTLINE)
                .accelerator("Shortcut+Shift+O");

        Command closeAll = onCurrent("close-all", "Close All", document -> files.close(workspace.documents(), "Close"))
                .accelerator("Shortcut+Shift+W");
        Command cancel = Command.action("cancel-reading", "Cancel Reading", files::cancel)
                .accelerator("Shift+Esc")
                .disabledWhen(Bindings.isEmpty(files.loading()));
        Command undo = history("undo", "Undo", Document::undoLabelProperty, Document::undo)
                .icon(MaterialDesignU.UNDO)
                .accelerator("Shortcut+Z");
        Command redo = history("redo", "Redo", Document::redoLabelProperty, Document::redo)
                .icon(MaterialDesignR.REDO)
                .accelerator("Shortcut+Shift+Z");

        host.addCommands(Place.FILE, open, add);
        addRecent();
        Saves saves = new Saves(workspace, host.jobs(), host.dialogs(), files, () -> menus.export("export-mesh"));
        Command save = onCurrent("save", "Save", saves::save)
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .accelerator("Shortcut+S");
        host.addCommands(
                Place.FILE,
                save,
                onCurrent("save-as", "Save As\u2026", saves::saveAs).accelerator("Shortcut+Shift+S"));
        BooleanProperty noneOutside = new SimpleBooleanProperty(true);
        Runnable look = () -> noneOutside.set(Stream.ofNullable(workspace.current())
                .allMatch(document -> OpenFiles.outsideBuffers(document).isEmpty()));
        workspace.onSceneChanged(look);
        workspace.currentProperty().addListener(changed -> look.run());
        host.addCommands(
                Place.FILE,
                reload,
                Command.toggle("reload-on-change", "Reload When Changed on Disk", watch.enabledProperty()),
                onCurrent("outside-buffers", "Read Outside Buffers\u2026", files::offerOutsideBuffers)
                        .disabledWhen(noneOutside),
                cancel);
        host.addCommands(Place.FILE, close, closeAll);
        host.addCommands(Place.EDIT, undo, redo);

        host.addToolbarItems(
                CommandControls.button(open),
                CommandControls.button(add),
                CommandControls.button(save),
                CommandControls.button(reload));
        host.addToolbarItems(CommandControls.button(undo), CommandControls.button(redo));
    }

    /** What comes after them. */
    void addTrailing(Panels panels, BottomTabs tabs, Command tallTabs) {
        Window window = host.window();
        host.addCommands(Place.TREE, reload, close);
        host.addCommands(
                Place.FILE,
                Command.action(
                                "quit",
                                "Quit",
                                () -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)))
                        .accelerator("Shortcut+Q"));
        host.addCommands(
                Place.VIEW,
                Command.toggle("show-tree", "Tree", panels.shownProperty(Preferences.Panel.TREE))
                        .accelerator("Shortcut+B"),
                Command.toggle("show-properties", "Properties", panels.shownProperty(Preferences.Panel.PROPERTIES))
                        .accelerator("Shortcut+I"),
                Command.toggle("show-tabs", "Bottom Tabs", panels.shownProperty(Preferences.Panel.TABS))
                        .accelerator("Shortcut+J"),
                tallTabs);
        host.addSubmenu(Place.VIEW, "Tab", tabs.commands());
        host.addGesture("Double-click a tab", "Make the tabs tall, or low again");
        host.addSubmenu(
                Place.VIEW,
                "Theme",
                Command.choice("theme-dark", "Dark", workspace.themeProperty(), Theme.DARK),
                Command.choice("theme-light", "Light", workspace.themeProperty(), Theme.LIGHT));
        host.addCommands(
                Place.HELP,
                Command.action("shortcuts", "Shortcuts", () -> menus.shortcuts().show(host))
                        .icon(MaterialDesignK.KEYBOARD_OUTLINE)
                        .accelerator("F1"),
                Command.action("about", "About Scenelens", this::about));
    }

    private Command onCurrent(String id, String text, Consumer<Document> action) {
        return Command.action(id, text, () -> action.accept(Objects.requireNonNull(workspace.current())))
                .disabledWhen(workspace.emptyProperty());
    }

    private Command history(
            String id, String verb, Function<Document, ReadOnlyStringProperty> labelOf, Consumer<Document> action) {
        ObservableValue<String> label =
                workspace.currentProperty().flatMap(labelOf).orElse("");
        Command command = onCurrent(id, verb, action).disabledWhen(label.map(String::isEmpty));
        command.textProperty().bind(label.map(step -> (verb + " " + step).strip()));
        return command;
    }

    private void addRecent() {
        Menu menu = menus.addSubmenu(Place.FILE, "Open Recent", List.of());
        menu.disableProperty().bind(Bindings.isEmpty(files.recent()));
        Runnable fill = () -> {
            menu.getItems().clear();
            for (Path file : files.recent()) {
                menu.getItems()
                        .add(CommandControls.menuItem(
                                Command.action("recent", file.toString(), () -> files.open(List.of(file)))));
            }
            menu.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            CommandControls.menuItem(Command.action("clear-recent", "Clear", files.recent()::clear)));
        };
        files.recent().addListener((InvalidationListener) changed -> fill.run());
        fill.run();
    }

    private List<Path> choose(String title) {
        return host.dialogs().chooseScenes(title);
    }

    private void about() {
        String version =
                Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "(development build)");
        host.dialogs()
                .notify(
                        Severity.INFO,
                        "Scenelens " + version,
                        "Java " + Runtime.version() + ", JavaFX " + System.getProperty("javafx.version")
                                + ". Memory limit: "
                                + Words.bytes(Runtime.getRuntime().maxMemory()) + ". Settings are in "
                                + ConfigFolder.path() + ".");
    }
}
