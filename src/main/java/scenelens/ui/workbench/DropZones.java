package scenelens.ui.workbench;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import scenelens.ui.control.Views;
import scenelens.ui.model.Workspace;

/** Takes files that are dragged onto the window: the left half opens them, and the right adds them to the scene. */
final class DropZones {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

    private DropZones() {}

    static void install(Parent window, HBox zones, Workspace workspace, OpenFiles files) {
        Node open = zones.getChildren().get(0);
        Node add = zones.getChildren().get(1);
        Views.showWhile(add, workspace.emptyProperty().not());
        Predicate<DragEvent> adds = event -> add.isVisible() && event.getSceneX() > zones.getWidth() / 2;
        window.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                zones.setVisible(true);
                open.pseudoClassStateChanged(TARGET, !adds.test(event));
                add.pseudoClassStateChanged(TARGET, adds.test(event));
            }
        });
        window.setOnDragExited(event -> zones.setVisible(false));
        window.setOnDragDropped(event -> {
            List<Path> dropped =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            zones.setVisible(false);
            files.checkFolderAmong(dropped);
            if (adds.test(event)) {
                files.add(OpenFiles.filesAmong(dropped));
            } else {
                files.open(OpenFiles.filesAmong(dropped));
            }
            event.setDropCompleted(true);
        });
    }
}
