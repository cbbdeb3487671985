package scenelens.ui.workbench;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import scenelens.ui.control.CommandControls;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;

/** The menu bar, the toolbar's Export button and the context menus. */
final class Menus {
    private final Map<Host.Place, Menu> menus = new EnumMap<>(Host.Place.class);
    private final Map<String, Command> exports = new HashMap<>();
    private final MenuButton exportButton;
    private final ContextMenu treeMenu = new ContextMenu();
    private final ContextMenu viewportMenu = new ContextMenu();
    private final ShortcutSheet shortcuts = new ShortcutSheet();

    Menus(MenuBar bar, MenuButton exportButton) {
        this.exportButton = exportButton;
        for (Menu menu : bar.getMenus()) {
            menus.put(Host.Place.valueOf(String.valueOf(menu.getUserData())), menu);
            menu.visibleProperty().bind(Bindings.isNotEmpty(menu.getItems()));
        }
    }

    ContextMenu treeMenu() {
        return treeMenu;
    }

    ContextMenu viewportMenu() {
        return viewportMenu;
    }

    ShortcutSheet shortcuts() {
        return shortcuts;
    }

    void add(Host.Place place, List<Command> group) {
        addGroup(items(place), group.stream().map(CommandControls::menuItem).toList());
        if (place == Host.Place.EXPORT) {
            group.forEach(command -> exports.put(command.id(), command));
            List<MenuItem> copies =
                    group.stream().map(CommandControls::menuItem).toList();
            copies.forEach(copy -> copy.setAccelerator(null));
            addGroup(exportButton.getItems(), copies);
        }
        listShortcuts(place, "", group);
    }

    /** Runs a command of the Export menu. */
    void export(String id) {
        Objects.requireNonNull(exports.get(id), id).run();
    }

    /** Adds the submenu to the last group. */
    Menu addSubmenu(Host.Place place, String title, List<Command> commands) {
        Menu submenu = new Menu(title);
        commands.forEach(command -> submenu.getItems().add(CommandControls.menuItem(command)));
        items(place).add(submenu);
        listShortcuts(place, " > " + title, commands);
        return submenu;
    }

    private List<MenuItem> items(Host.Place place) {
        Menu menu = menus.get(place);
        return menu != null ? menu.getItems() : (place == Host.Place.TREE ? treeMenu : viewportMenu).getItems();
    }

    private void listShortcuts(Host.Place place, String submenu, List<Command> commands) {
        Menu menu = menus.get(place);
        for (Command command : commands) {
            KeyCombination keys = command.accelerator();
            if (menu != null && keys != null) {
                shortcuts.add(
                        menu.getText().replace("_", "") + submenu,
                        keys.getDisplayText(),
                        command.textProperty().get());
            }
        }
    }

    private static void addGroup(List<MenuItem> items, List<MenuItem> group) {
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.addAll(group);
    }
}
