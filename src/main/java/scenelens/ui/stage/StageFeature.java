package scenelens.ui.stage;

import com.google.auto.service.AutoService;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;

/** Adds the Stage tab, which is there while the current file is put together from layers. */
@AutoService(Feature.class)
public final class StageFeature implements Feature {
    @Override
    public void install(Host host) {
        StageModel model = new StageModel(host.workspace(), host.jobs(), host::reload);
        host.addStylesheet("stage");
        BottomTab tab = host.addTab(BottomTab.Slot.STAGE, () -> Views.load("stage", new StagePanel(model)));
        tab.appliesProperty().bind(model.composition.isNotNull());
        model.showing.bind(tab.showingProperty());
    }
}
