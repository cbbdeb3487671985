package scenelens.ui.viewport;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.ui.model.Job;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.ShownScene;

/** Asks the layers what a click hit, and where the selection is. */
final class Picking {
    private static final double REACH_PX = 6;

    private final Viewport viewport;
    private final CameraRig rig;
    private final List<ViewportLayer> layers;
    private final Ruler ruler;
    private final LatestJob picks;
    private final LatestJob framing;

    Picking(Node surface, Viewport viewport, CameraRig rig, List<ViewportLayer> layers) {
        this.viewport = viewport;
        this.rig = rig;
        this.layers = layers;
        ruler = new Ruler(viewport);
        picks = viewport.host().jobs().latest("Picking");
        framing = viewport.host().jobs().latest("Framing");
        surface.setOnMouseClicked(this::click);
        surface.setOnMouseMoved(event -> viewport.pointerRayProperty().set(ray(event)));
        surface.setOnMouseExited(event -> viewport.pointerRayProperty().set(null));
        viewport.host().workspace().onFrameSelection(this::frameSelection);
        viewport.sceneProperty().addListener((property, before, after) -> {
            if (!after.differsOnlyInPose(before)) {
                picks.cancel();
            }
        });
    }

    private Ray ray(MouseEvent event) {
        return viewport.clipProperty().getValue().cut(viewport.view().ray(event.getX(), event.getY(), REACH_PX));
    }

    private void click(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress() || event.isAltDown()) {
            return;
        }
        Job.Work<ShownScene> now = viewport.sceneNow();
        Ray ray = ray(event);
        boolean twice = event.getClickCount() == 2;
        picks.submit(
                progress -> {
                    ShownScene scene = now.run(progress);
                    return layers.stream()
                            .flatMap(layer -> Stream.ofNullable(layer.pick(scene, ray, progress)))
                            .min(Comparator.comparingDouble(Pick::distance));
                },
                pick -> take(pick.orElse(null), twice));
    }

    private void take(@Nullable Pick pick, boolean twice) {
        if (!viewport.options().measuring.get()) {
            viewport.host().workspace().select(pick == null ? null : pick.selection());
            if (twice) {
                frameSelection();
            }
        } else if (pick != null) {
            ruler.add(pick.point());
        }
    }

    private void frameSelection() {
        Selection selection = viewport.host().workspace().selection();
        if (selection == null) {
            rig.frameAll();
            return;
        }
        Job.Work<ShownScene> now = viewport.sceneNow();
        framing.submit(
                progress -> {
                    ShownScene scene = now.run(progress);
                    return layers.stream()
                            .map(layer -> layer.bounds(scene, selection, progress))
                            .reduce(Bounds.EMPTY, Bounds::union);
                },
                bounds -> {
                    if (bounds.isEmpty()) {
                        viewport.host().workspace().statusProperty().set("Nothing of the selection is drawn");
                    } else {
                        rig.framePart(bounds);
                    }
                });
    }
}
