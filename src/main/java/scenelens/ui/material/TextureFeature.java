package scenelens.ui.material;

import com.google.auto.service.AutoService;
import javafx.beans.property.BooleanProperty;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.Pointed;

/** Adds the Textures tab, which is there while an open file names an image. */
@AutoService(Feature.class)
public final class TextureFeature implements Feature {
    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        BooleanProperty showing = Pointed.of(workspace).wantedProperty();
        host.addStylesheet("textures");
        BottomTab tab = host.addTab(
                BottomTab.Slot.TEXTURES,
                () -> Views.load(
                        "textures",
                        new TexturePanel(new TextureModel(workspace, host.jobs(), showing), Pointed.of(workspace))));
        showing.bind(tab.showingProperty());
        Runnable update = () -> tab.appliesProperty()
                .set(workspace.documents().stream()
                        .anyMatch(document -> !document.asset().images().isEmpty()));
        workspace.onSceneChanged(update);
        update.run();
    }
}
