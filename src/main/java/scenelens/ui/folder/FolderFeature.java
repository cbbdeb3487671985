package scenelens.ui.folder;

import com.google.auto.service.AutoService;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.work.Lazy;

/** Shows a checked folder: in the whole window while no file is open, and otherwise in a tab. */
@AutoService(Feature.class)
public final class FolderFeature implements Feature {
    @Override
    public void install(Host host) {
        FolderModel model = new FolderModel(host);
        Lazy<Parent> pane = new Lazy<>();
        StackPane inTab = new StackPane();
        host.addStylesheet("folder");
        host.addCommands(
                Host.Place.FILE,
                Command.action("check-folder", "Check Folder…", model::choose)
                        .icon(MaterialDesignF.FOLDER_SEARCH_OUTLINE)
                        .accelerator("Shortcut+K"));
        BottomTab tab = host.addTab(BottomTab.Slot.FOLDER, () -> inTab);
        tab.appliesProperty().bind(model.folderProperty().isNotNull());
        BooleanExpression empty = host.workspace().emptyProperty();
        Runnable place = () -> {
            Parent shown = model.folderProperty().get() == null ? null : pane.get(() -> new FolderPane(model).root());
            List<Node> tabbed = shown == null || empty.get() ? List.of() : List.of(shown);
            host.setStartView(empty.get() ? shown : null);
            if (!inTab.getChildren().equals(tabbed)) {
                inTab.getChildren().setAll(tabbed);
            }
        };
        // Opening a file closes the last one first. The table must stay where it is, and keep the keyboard.
        empty.addListener((property, before, now) -> Platform.runLater(place));
        model.folderProperty().addListener((property, before, folder) -> {
            place.run();
            if (folder != null) {
                tab.toFront();
            }
        });
    }
}
