package scenelens.ui.costs;

import com.google.auto.service.AutoService;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Document;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;

/** Adds the Costs tab, which is there while the current file has a mesh or hair. */
@AutoService(Feature.class)
public final class CostsFeature implements Feature {
    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        BooleanProperty showing = new SimpleBooleanProperty();
        CostsModel model = new CostsModel(workspace, host.jobs(), showing);
        host.addStylesheet("costs");
        BottomTab tab = host.addTab(BottomTab.Slot.COSTS, () -> new CostsPane(model).root());
        showing.bind(tab.showingProperty());
        tab.appliesProperty()
                .bind(workspace
                        .currentProperty()
                        .flatMap(Document::assetProperty)
                        .map(asset -> asset.shapes().stream().anyMatch(shape -> !(shape instanceof Volume)))
                        .orElse(false));
        host.holdScreenshot(() -> !model.isBusy());
    }
}
