package scenelens.ui.viewport;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import scenelens.geometry.Camera;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.Workspace;
import scenelens.work.Services;

/** Puts the 3D view in the middle of the window. */
@AutoService(Feature.class)
public final class ViewportFeature implements Feature {
    @Override
    public int rank() {
        return 10;
    }

    @Override
    public void install(Host host) {
        Workspace workspace = host.workspace();
        ViewOptions options = new ViewOptions();
        ViewportPane pane = new ViewportPane(options);
        CameraRig rig = new CameraRig(workspace);
        SceneTracker tracker = new SceneTracker(workspace, host.jobs(), (bounds, first) -> {
            rig.setScene(bounds);
            if (first) {
                rig.set(Camera.initial(rig.upAxis()));
            }
            rig.frameAll();
        });
        tracker.sceneProperty().addListener((property, before, scene) -> rig.setScene(scene.bounds()));
        pane.root()
                .layoutBoundsProperty()
                .addListener((property, before, box) -> rig.resize(box.getWidth(), box.getHeight()));
        host.addStylesheet("viewport");
        host.setCentre(pane.root());
        host.holdScreenshot(() -> !tracker.isBusy());

        boolean has3d = Platform.isSupported(ConditionalFeature.SCENE3D);
        new ViewCommands(host, options, rig, has3d).install();
        Viewport viewport = new Viewport(host, options, pane, rig, tracker.sceneProperty());
        List<ViewportLayer> layers = new ArrayList<>(List.of(new MeshPicks()));
        if (has3d) {
            layers.addAll(List.of(new MeshLayer(viewport), new SelectionLayer(viewport)));
            layers.addAll(Services.load(ViewportLayer.class));
            new Guides(viewport);
            new AxesGizmo(viewport, pane.gizmo());
        } else {
            layers.add(new OutlineLayer());
            pane.showUnavailable();
        }
        layers.forEach(layer -> layer.attach(viewport));
        new Navigation(pane.stageLayer(), rig, viewport);
        new Picking(pane.stageLayer(), viewport, rig, layers);
        Navigation.describe(host);
    }
}
