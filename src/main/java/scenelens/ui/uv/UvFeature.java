package scenelens.ui.uv;

import com.google.auto.service.AutoService;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;

/** Adds the UV tab, which is there while an open file has texture coordinates. */
@AutoService(Feature.class)
public final class UvFeature implements Feature {
    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        BooleanProperty showing = new SimpleBooleanProperty();
        host.addStylesheet("uv");
        BottomTab tab = host.addTab(
                BottomTab.Slot.UV, () -> Views.load("uv", new UvPanel(new UvModel(workspace, host.jobs(), showing))));
        showing.bind(tab.showingProperty());
        Runnable update = () -> tab.appliesProperty()
                .set(workspace.documents().stream().anyMatch(document -> hasUvs(document.asset())));
        workspace.onSceneChanged(update);
        update.run();
    }

    private static boolean hasUvs(Asset asset) {
        return asset.shapes().stream()
                .anyMatch(shape -> shape instanceof Mesh mesh && mesh.has(Attribute.Semantic.TEXCOORD));
    }
}
