package scenelens.ui.compare;

import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import scenelens.ui.model.BottomTab;
import scenelens.ui.model.Command;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.util.Words;

/** Adds the command that compares the open file with another version, and the Changes tab while it does. */
@AutoService(Feature.class)
public final class CompareFeature implements Feature {
    @Override
    public void install(Host host) {
        CompareModel model = new CompareModel(host);
        BottomTab tab = host.addTab(BottomTab.Slot.CHANGES, () -> new ChangesPane(model).root());
        tab.appliesProperty().set(false);
        model.versionsProperty().addListener((property, before, both) -> {
            tab.appliesProperty().set(both != null);
            tab.toFront();
        });
        tab.titleProperty()
                .bind(model.resultProperty()
                        .map(result ->
                                "Changes (" + Words.grouped(result.changes().size()) + ")")
                        .orElse("Changes"));
        host.addCommands(
                Host.Place.FILE,
                Command.action("compare", "Compare With…", model::choose)
                        .icon(MaterialDesignC.COMPARE)
                        .accelerator("Shortcut+D")
                        .disabledWhen(host.workspace().emptyProperty()));
        host.holdScreenshot(() -> !model.busyProperty().get());
        String earlier = host.flags().find(CompareFlag.EARLIER);
        if (earlier != null) {
            AtomicBoolean begun = new AtomicBoolean();
            host.workspace().onSceneChanged(() -> {
                if (host.workspace().current() != null && !begun.getAndSet(true)) {
                    model.compareWith(Path.of(earlier));
                }
            });
        }
    }
}
