package scenelens.ui.viewport;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.camera.Vantage;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.ui.model.Job;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Selections;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.Selected;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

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
        viewport.host().workspace().onRevealSelection(this::revealSelection);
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
        if (!event.isStillSincePress() || event.isAltDown()) {
            return;
        }
        if (event.getButton() == MouseButton.PRIMARY) {
            pick(event, pick -> take(pick, event));
        } else if (event.getButton() == MouseButton.SECONDARY) {
            // A context menu event would come with the press on Linux, and so at the start of every pan.
            pick(event, pick -> openMenu(pick, event));
        }
    }

    private void pick(MouseEvent event, Consumer<@Nullable Pick> done) {
        Job.Work<ShownScene> now = viewport.sceneNow();
        Ray ray = ray(event);
        picks.submit(
                progress -> {
                    ShownScene scene = now.run(progress);
                    return layers.stream()
                            .flatMap(layer -> Stream.ofNullable(layer.pick(scene, ray, progress)))
                            .min(Comparator.comparingDouble(Pick::distance));
                },
                pick -> done.accept(pick.orElse(null)));
    }

    private void take(@Nullable Pick pick, MouseEvent click) {
        Workspace workspace = viewport.host().workspace();
        if (viewport.options().measuring.get()) {
            Optional.ofNullable(pick).ifPresent(ruler::add);
        } else if (!click.isShiftDown() && !click.isShortcutDown()) {
            workspace.select(pick == null ? null : pick.selection());
            if (click.getClickCount() == 2) {
                frameSelection();
            }
        } else if (pick != null) {
            workspace.select(
                    click.isShiftDown()
                            ? Selections.plus(workspace.selection(), pick.selection())
                            : Selections.toggled(workspace.selection(), pick.selection()));
        }
    }

    /** The menu acts on the selection, so what is clicked outside that takes its place. */
    private void openMenu(@Nullable Pick pick, MouseEvent click) {
        Workspace workspace = viewport.host().workspace();
        if (pick != null && !isWithin(workspace.selection(), pick.selection())) {
            workspace.select(pick.selection());
        }
        viewport.host().showViewportMenu(click.getScreenX(), click.getScreenY());
    }

    private static boolean isWithin(@Nullable Selection selection, Selection picked) {
        return Selections.holds(selection, picked)
                || References.placements(picked.reference()).stream()
                        .anyMatch(shape -> Selections.holds(selection, new Selection(picked.document(), shape)));
    }

    private void frameSelection() {
        Selection selection = viewport.host().workspace().selection();
        if (selection == null) {
            rig.frameAll();
            return;
        }
        Job.Work<ShownScene> now = viewport.sceneNow();
        framing.submit(progress -> bounds(now.run(progress), selection, progress), bounds -> {
            if (bounds.isEmpty()) {
                sayNothingIsDrawn();
            } else {
                rig.framePart(bounds);
            }
        });
    }

    private void revealSelection() {
        Selection selection = viewport.host().workspace().selection();
        if (selection == null) {
            return;
        }
        Job.Work<ShownScene> now = viewport.sceneNow();
        Projection view = viewport.view();
        UpAxis up = rig.upAxis();
        UnaryOperator<Ray> clip = viewport.clipProperty().getValue()::cut;
        framing.submit(
                progress -> {
                    ShownScene scene = now.run(progress);
                    return Optional.of(bounds(scene, selection, progress))
                            .filter(part -> !part.isEmpty())
                            .map(part -> Vantage.of(view, up, part, scene.bounds())
                                    .best(
                                            new Selected(scene, selection, progress).spots(Vantage.SPOTS),
                                            ray -> scene.picker(progress).distance(clip.apply(ray))));
                },
                camera -> camera.ifPresentOrElse(rig::set, this::sayNothingIsDrawn));
    }

    private Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        return layers.stream()
                .map(layer -> layer.bounds(scene, selection, progress))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    private void sayNothingIsDrawn() {
        viewport.host().workspace().statusProperty().set("Nothing of the selection is drawn");
    }
}
