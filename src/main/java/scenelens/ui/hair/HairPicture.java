package scenelens.ui.hair;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.StrandPicker;
import scenelens.geometry.hair.Strands;
import scenelens.ui.control.RampLegend;
import scenelens.ui.model.LatestJob;
import scenelens.ui.viewport.Drawing;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Texture;
import scenelens.util.Words;
import scenelens.volume.ValueRange;

/** Keeps the lines of all visible hair in step with the scene and the colouring. */
final class HairPicture {
    private final Viewport viewport;
    private final ObjectProperty<HairColoring> coloring;
    private final Drawing always;
    private final Drawing atRest;
    private final LatestJob pickers;
    private final LatestJob pacing;
    private final StringProperty note;
    private final StringProperty colorNote;
    private final RampLegend legend = new RampLegend("hair-legend");
    private Thinning thinning = Thinning.of(ShownScene.EMPTY);
    private boolean complete;
    private @Nullable CompletableFuture<Boolean> slow;

    HairPicture(Viewport viewport) {
        this.viewport = viewport;
        coloring = HairModel.of(viewport.host().workspace()).coloring;
        always = viewport.drawing("Drawing hair");
        atRest = viewport.drawing("Drawing more hair");
        pickers = viewport.host().jobs().latest("Preparing to pick strands");
        pacing = viewport.host().jobs().latest("Timing the view");
        note = viewport.note();
        colorNote = viewport.note();
        viewport.addLegend(legend.root());
        Viewport.onChange(this::rebuild, viewport.sceneProperty(), viewport.clipProperty(), coloring);
        Viewport.onChange(this::showShare, viewport.movingProperty());
        viewport.host()
                .holdScreenshot(() -> !always.isBusy()
                        && !atRest.isBusy()
                        && !pacing.busyProperty().get());
    }

    private void rebuild() {
        Thinning next = Thinning.of(viewport.scene());
        thinning = next;
        complete = false;
        pickers.cancel();
        pacing.cancel();
        if (next.grooms().isEmpty()) {
            always.clear();
            atRest.clear();
            explain(ValueRange.UNIT);
            showShare();
            return;
        }
        always.rebuild(
                viewport.scene().space(),
                viewport.clipProperty().getValue(),
                content(next, coloring.get(), true),
                lengths -> {
                    explain(lengths);
                    atRest.clear();
                    showShare();
                    pickers.submit(
                            progress -> next.grooms().stream()
                                    .map(groom -> new StrandPicker(groom.instance(), progress))
                                    .toList(),
                            ready -> {});
                    CompletableFuture<Boolean> measured =
                            slow == null && next.dependsOnDriver() ? viewport.measureSlowness() : slow;
                    slow = measured;
                    pacing.submit(
                            progress -> measured != null && measured.join(),
                            software -> addRest(software ? next.inSoftware() : next));
                });
    }

    private void addRest(Thinning fitting) {
        thinning = fitting;
        atRest.rebuild(
                viewport.scene().space(),
                viewport.clipProperty().getValue(),
                content(fitting, coloring.get(), false),
                unused -> {
                    complete = thinning == fitting;
                    showShare();
                });
    }

    private static Drawing.Content<ValueRange> content(Thinning thinning, HairColoring coloring, boolean always) {
        return (batches, progress) -> {
            ValueRange lengths = coloring == HairColoring.LENGTH ? lengths(thinning) : ValueRange.UNIT;
            Map<Integer, Texture> shades = new HashMap<>();
            for (Placed groom : thinning.grooms()) {
                StrandPainter painter = new StrandPainter(groom, coloring, lengths, shades);
                thinning.strands(Thinning.hair(groom), always).forEach(strand -> {
                    progress.checkCancelled();
                    painter.draw(strand, batches);
                });
            }
            return lengths;
        };
    }

    private static ValueRange lengths(Thinning thinning) {
        DoubleSummaryStatistics lengths = thinning.grooms().stream()
                .map(Thinning::hair)
                .distinct()
                .flatMapToDouble(hair -> Arrays.stream(Strands.lengths(hair)))
                .summaryStatistics();
        return lengths.getCount() == 0 ? ValueRange.UNIT : new ValueRange(lengths.getMin(), lengths.getMax());
    }

    private void showShare() {
        boolean resting = !viewport.movingProperty().get();
        atRest.setVisible(resting);
        note.set(thinning.note(resting && complete));
    }

    private void explain(ValueRange lengths) {
        legend.hide();
        colorNote.set("");
        switch (thinning.grooms().isEmpty() ? HairColoring.SHADED : coloring.get()) {
            case ROOT_TO_TIP -> legend.show("Along the strand", StrandPainter.RAMP, "Root", "Tip", "");
            case LENGTH ->
                legend.show(
                        "Strand length",
                        StrandPainter.RAMP,
                        Words.rough(lengths.low()),
                        Words.rough(lengths.high()),
                        "");
            case DIRECTION -> colorNote.set("Towards +X is redder, +Y greener and +Z bluer");
            case FILE ->
                colorNote.set(
                        thinning.grooms().stream()
                                        .allMatch(groom -> Thinning.hair(groom).colors() == null)
                                ? "This hair has no colours of its own"
                                : "");
            default -> {}
        }
    }
}
