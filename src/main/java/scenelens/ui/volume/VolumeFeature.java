package scenelens.ui.volume;

import com.google.auto.service.AutoService;
import scenelens.ui.control.Views;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;

/** Adds the Volume tab, which comes to the front with the first volume. */
@AutoService(Feature.class)
public final class VolumeFeature implements Feature {
    @Override
    public void install(Host host) {
        VolumeModel model = VolumeModel.of(host);

        host.addStylesheet("volume");
        BottomTab tab = host.addTab(
                BottomTab.Slot.VOLUME, () -> Views.load("volume", new VolumePanel(model, host.workspace())));
        tab.appliesProperty().set(false);
        model.focus.addListener((property, before, after) -> {
            tab.appliesProperty().set(after != null);
            if (before == null) {
                tab.toFront();
            }
        });
    }
}
