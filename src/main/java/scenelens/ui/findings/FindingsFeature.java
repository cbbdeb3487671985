package scenelens.ui.findings;

import com.google.auto.service.AutoService;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;

/** Adds the Findings tab and its commands, and starts the rules on every file that is opened or changed. */
@AutoService(Feature.class)
public final class FindingsFeature implements Feature {
    @Override
    public void install(Host host) {
        FindingsModel model = new FindingsModel(host.workspace(), host.jobs());
        Fixing fixing = new Fixing(host.workspace(), host.jobs(), host.dialogs());
        FindingCommands commands = FindingCommands.of(model, fixing);
        host.addStylesheet("findings");
        BottomTab tab = host.addTab(BottomTab.Slot.FINDINGS, () -> new FindingsPane(model, commands).root());
        tab.titleProperty().bind(model.titleProperty());

        host.addCommands(Host.Place.TOOLS, commands.next(), commands.previous(), commands.fix());
    }
}
