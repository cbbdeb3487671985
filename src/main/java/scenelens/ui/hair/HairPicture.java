package scenelens.ui.hair;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.export.hair.HairStyle;
import scenelens.export.hair.StrandColors;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.StrandPicker;
import scenelens.option.Settings;
import scenelens.render.StrandPicture;
import scenelens.scene.material.Channel;
import scenelens.ui.control.RampLegend;
import scenelens.ui.model.LatestJob;
import scenelens.ui.viewport.Drawing;
import scenelens.ui.viewport.Refinement;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Texture;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Keeps the lines and the still picture of all visible hair in step with the scene and the colouring. */
final class HairPicture {
    private final Viewport viewport;
    private final ObservableValue<Settings> settings;
    private final HairModel model;
    private final Refinement still;
    private final Drawing always;
    private final Drawing atRest;
    private final LatestJob pickers;
    private final LatestJob pacing;
    private final StringProperty note;
    private final StringProperty colorNote;
    private final RampLegend legend = new RampLegend("hair-legend");
    private Thinning thinning = Thinning.of(ShownScene.EMPTY);
    private boolean drawn;
    private boolean complete;
    /** Whether the last picture was a frame of a clip, which gets only the strands that always show. */
    private boolean playing;

    private @Nullable CompletableFuture<Boolean> slow;

    HairPicture(Viewport viewport) {
        this.viewport = viewport;
        model = HairModel.of(viewport.host().workspace());
        still = viewport.stillOver("hair-still", "Drawing hair at its radius", new Refinement.Steps(false, 2, 16));
        settings = model.choices.settings().map(HairStyle::withoutThickness);
        always = viewport.drawing("Drawing hair");
        atRest = viewport.drawing("Drawing more hair");
        pickers = viewport.host().jobs().latest("Preparing to pick strands");
        pacing = viewport.host().jobs().latest("Timing the view");
        note = viewport.note();
        colorNote = viewport.note();
        viewport.addLegend(legend.root());
        Viewport.onChange(this::rebuild, viewport.sceneProperty(), viewport.clipProperty(), settings, model.trueRadius);
        Viewport.onChange(this::refine, model.choices.settings(), viewport.shadingProperty());
        Viewport.onChange(this::showShare, viewport.movingProperty(), still.shownProperty());
        viewport.host().workspace().onPoseChanged(() -> {
            if (playing && !viewport.host().workspace().isMoving()) {
                rebuild();
            }
        });
        viewport.host()
                .holdScreenshot(() -> !always.isBusy()
                        && !still.isBusy()
                        && !atRest.isBusy()
                        && !pacing.busyProperty().get());
    }

    private void rebuild() {
        Thinning next = Thinning.of(viewport.scene());
        thinning = next;
        complete = false;
        playing = false;
        drawn = false;
        refine();
        pickers.cancel();
        pacing.cancel();
        if (next.grooms().isEmpty()) {
            always.clear();
            atRest.clear();
            legend.hide();
            colorNote.set("");
            showShare();
            return;
        }
        ShownScene scene = viewport.scene();
        Settings chosen = settings.getValue();
        always.rebuild(
                viewport.scene().space(),
                viewport.clipProperty().getValue(),
                (batches, progress) -> draw(
                        next,
                        new HairStyle(chosen, scene.withHidden(), progress),
                        HairStyle.isShaded(chosen),
                        true,
                        batches,
                        progress),
                style -> {
                    explain(style.colors());
                    atRest.clear();
                    showShare();
                    playing = viewport.host().workspace().isMoving();
                    if (playing) {
                        return;
                    }
                    pickers.submit(
                            progress -> next.grooms().stream()
                                    .map(groom -> new StrandPicker(groom.instance(), progress))
                                    .toList(),
                            ready -> {});
                    drawn = true;
                    if (model.trueRadius.get()) {
                        refine();
                        return;
                    }
                    CompletableFuture<Boolean> measured =
                            slow == null && next.dependsOnDriver() ? viewport.measureSlowness() : slow;
                    slow = measured;
                    pacing.submit(
                            progress -> measured != null && measured.join(),
                            software ->
                                    addRest(software ? next.inSoftware() : next, style, HairStyle.isShaded(chosen)));
                });
    }

    /** The still picture waits for the lines, which are the first picture. */
    private void refine() {
        if (!drawn || !model.trueRadius.get()) {
            still.show(null);
            return;
        }
        ShownScene scene = viewport.scene();
        ShownScene hiding = viewport.shadingProperty().get() == Shading.WIREFRAME ? ShownScene.EMPTY : scene;
        Settings chosen = model.choices.settings().get();
        Lazy<List<StrandPicture.Groom>> grooms = new Lazy<>();
        still.show((view, progress) -> new StrandPicture(
                grooms.get(() -> grooms(scene, chosen, progress)),
                hiding.still(Set.of(Channel.OPACITY), progress),
                view));
    }

    private static List<StrandPicture.Groom> grooms(ShownScene scene, Settings chosen, Progress progress) {
        HairStyle style = new HairStyle(chosen, scene.withHidden(), progress);
        Map<Integer, Texture> shades = new HashMap<>();
        return Thinning.of(scene).grooms().stream()
                .map(groom -> new StrandPainter(
                                groom,
                                IntStream.range(0, Thinning.hair(groom).strandCount())
                                        .toArray(),
                                Splines.steps(Thinning.hair(groom)),
                                style,
                                HairStyle.isShaded(chosen),
                                shades)
                        .groom(progress))
                .toList();
    }

    private void addRest(Thinning fitting, HairStyle style, boolean shaded) {
        thinning = fitting;
        atRest.rebuild(
                viewport.scene().space(),
                viewport.clipProperty().getValue(),
                (batches, progress) -> draw(fitting, style, shaded, false, batches, progress),
                unused -> {
                    complete = thinning == fitting;
                    showShare();
                });
    }

    private static HairStyle draw(
            Thinning thinning, HairStyle style, boolean shaded, boolean always, Batches batches, Progress progress) {
        Map<Integer, Texture> shades = new HashMap<>();
        for (Placed groom : thinning.grooms()) {
            int[] strands = thinning.strands(Thinning.hair(groom), always).toArray();
            if (strands.length > 0) {
                new StrandPainter(groom, strands, thinning.steps(), style, shaded, shades).draw(batches, progress);
            }
        }
        return style;
    }

    private void showShare() {
        boolean resting = !viewport.movingProperty().get();
        boolean refined = still.shownProperty().get();
        always.setVisible(!refined);
        atRest.setVisible(resting);
        note.set(refined ? "" : thinning.note(resting && complete));
    }

    private void explain(StrandColors colors) {
        StrandColors.Scale scale = colors.scale();
        colorNote.set(colors.remark());
        if (scale == null) {
            legend.hide();
        } else {
            legend.show(scale.title(), StrandColors.RAMP, scale.low(), scale.high(), "");
        }
    }
}
