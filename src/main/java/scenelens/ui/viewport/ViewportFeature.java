package scenelens.ui.viewport;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Settings;
import scenelens.scene.CssColor;
import scenelens.ui.model.Feature;
import scenelens.ui.model.Host;
import scenelens.ui.model.ViewSection;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.Argb;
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
        ViewOptions options = workspace.state(ViewOptions.class, ViewOptions::new);
        ViewportPane pane = new ViewportPane(options);
        Settings flags = host.flags();
        if (flags.has(ViewFlags.SHOW)) {
            options.shading.set(flags.get(ViewFlags.SHOW));
        }
        Optional.ofNullable(flags.find(ViewFlags.BACKGROUND))
                .map(CssColor::argb)
                .map(Argb::color)
                .ifPresent(pane::setBackground);
        Optional.ofNullable(flags.find(ViewFlags.ALONE)).ifPresent(size -> {
            options.grid.set(false);
            options.axes.set(false);
            pane.showAlone(size.width(), size.height());
        });
        CameraRig rig = CameraRig.of(workspace);
        SceneTracker tracker = new SceneTracker(workspace, host.jobs(), (bounds, first) -> {
            rig.setScene(bounds);
            if (first) {
                rig.set(Camera.initial(rig.upAxis()));
            }
            rig.frameAll();
            if (first && ViewFlags.placeCamera(flags)) {
                rig.set(CameraOptions.camera(
                        flags, bounds, rig.upAxis(), workspace.aspectProperty().get()));
            }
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
        Viewport viewport = workspace.state(Viewport.class, () -> new Viewport(host, options, pane, rig, tracker));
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
        new SectionHandle(viewport);
        viewport.clipProperty().subscribe(clip -> ViewSection.of(workspace).set(clip.plane()));
    }
}
