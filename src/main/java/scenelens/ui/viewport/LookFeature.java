package scenelens.ui.viewport;

import com.google.auto.service.AutoService;
import java.util.function.Supplier;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import scenelens.option.Settings;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.Shading;
import scenelens.work.Lazy;

/** Opens PBR files lit, and adds what goes with a shading: the light's controls, the choice of an array, and the probe. */
@AutoService(Feature.class)
public final class LookFeature implements Feature {
    @Override
    public int rank() {
        return 11;
    }

    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        Viewport viewport = Viewport.of(workspace);
        ViewOptions options = viewport.options();
        Settings flags = host.flags();
        options.exposure.set(flags.get(ViewFlags.EXPOSURE));
        options.lightTurn.set(flags.get(ViewFlags.LIGHT_TURN));
        Command probe = Command.toggle("probe", "Values under Pointer", options.probing)
                .icon(MaterialDesignE.EYEDROPPER)
                .accelerator("I")
                .disabledWhen(workspace.emptyProperty());
        host.addCommands(Host.Place.TOOLS, probe);
        whenFirstShown(viewport, Shading.LIT, () -> new LightCard(options, probe).root());
        whenFirstShown(viewport, Shading.ARRAY, () -> new ArrayCard(viewport).root());
        new PointerProbe(viewport);
        if (flags.has(ViewFlags.ARRAY)) {
            options.shading.set(Shading.ARRAY);
        } else if (!flags.has(ViewFlags.SHOW) && Platform.isSupported(ConditionalFeature.SCENE3D)) {
            workspace.documents().addListener((InvalidationListener) changed -> chooseShading(workspace, options));
        }
    }

    /** Any other shading than these two was asked for, and stays. */
    private static void chooseShading(Workspace workspace, ViewOptions options) {
        Shading shading = options.shading.get();
        if (!workspace.documents().isEmpty() && (shading == Shading.LIT || shading == Shading.TEXTURED)) {
            boolean pbr = workspace.documents().stream().map(Document::asset).anyMatch(MaterialContent::isPbr);
            options.shading.set(pbr ? Shading.LIT : Shading.TEXTURED);
        }
    }

    private static void whenFirstShown(Viewport viewport, Shading shading, Supplier<Node> card) {
        Lazy<Node> made = new Lazy<>();
        viewport.options().shading.subscribe(now -> {
            if (now == shading) {
                made.get(() -> viewport.pane()
                        .addCard(card.get(), viewport.options().shading.isEqualTo(shading)));
            }
        });
    }
}
