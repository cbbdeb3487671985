package scenelens.ui.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import scenelens.ui.control.Modal;
import scenelens.ui.control.Views;
import scenelens.ui.model.Host;

/** Lists every key and gesture. */
final class ShortcutSheet {
    private static final int COLUMNS = 3;

    private final Map<String, List<Line>> sections = new LinkedHashMap<>();

    @FXML
    private HBox columns;

    private record Line(String keys, String effect) {}

    void add(String section, String keys, String effect) {
        sections.computeIfAbsent(section, unused -> new ArrayList<>()).add(new Line(keys, effect));
    }

    void show(Host host) {
        Dialog<ButtonType> dialog = new Dialog<>();
        Modal.over(host.window(), dialog);
        dialog.setTitle("Shortcuts");
        dialog.setResizable(true);
        dialog.setDialogPane((DialogPane) Views.load("shortcuts", this));
        host.style(dialog.getDialogPane());
        List<GridPane> grids = Stream.generate(GridPane::new).limit(COLUMNS).toList();
        sections.entrySet().stream()
                .sorted(Comparator.comparingInt(section -> -section.getValue().size()))
                .forEach(section -> fill(
                        Collections.min(grids, Comparator.comparingInt(GridPane::getRowCount)),
                        section.getKey(),
                        section.getValue()));
        grids.forEach(grid -> grid.getStyleClass().add("shortcut-column"));
        columns.getChildren().setAll(grids);
        dialog.show();
    }

    private static void fill(GridPane grid, String title, List<Line> lines) {
        grid.add(Views.label(title, "heading"), 0, grid.getRowCount(), 2, 1);
        for (Line line : lines) {
            grid.addRow(grid.getRowCount(), Views.label(line.keys(), "key"), new Label(line.effect()));
        }
    }
}
