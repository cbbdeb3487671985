package scenelens.ui.source;

import com.google.auto.service.AutoService;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;

/** Adds the Source tab. */
@AutoService(Feature.class)
public final class SourceFeature implements Feature {
    @Override
    public void install(Host host) {
        SourceModel model = new SourceModel(host.workspace(), host.jobs());
        host.addStylesheet("source");
        BottomTab tab = host.addTab(
                BottomTab.Slot.SOURCE, () -> Views.load("source", new SourcePanel(model, host.workspace())));
        model.showingProperty().bindBidirectional(tab.showingProperty());
    }
}
