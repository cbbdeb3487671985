package scenelens.ui.viewport;

import java.util.Arrays;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.render.StillPicture;
import scenelens.render.StillView;
import scenelens.scene.material.TextureImage;
import scenelens.ui.control.Views;
import scenelens.ui.model.LatestJob;
import scenelens.work.Progress;

/**
 * Draws a {@link StillPicture} of the view whenever that is at rest: first at half the size, and then smoother in steps.
 * It goes as soon as the camera, the scene or a clip moves.
 */
public final class Refinement {
    /** A picture takes up to 56 bytes for each. */
    private static final double MOST_PIXELS = Math.min(5e6, Runtime.getRuntime().maxMemory() / 400.0);

    private final Viewport viewport;
    private final Steps steps;
    private final LatestJob job;
    private final ImageView image = new ImageView();
    private final ReadOnlyBooleanWrapper shown = new ReadOnlyBooleanWrapper();
    private @Nullable Source source;
    private boolean awaitingFirst;
    private boolean outdated;

    /** Begins a picture, off the UI thread. */
    public interface Source {
        StillPicture begin(StillView view, Progress progress);
    }

    /**
     * When a picture is shown: after {@code first} passes, and then after twice as many each time, up to {@code last}.
     *
     * @param halfSizeFirst whether one pass at half the size comes before that
     */
    public record Steps(boolean halfSizeFirst, int first, int last) {}

    Refinement(Viewport viewport, Group layer, String id, String title, Steps steps) {
        this.viewport = viewport;
        this.steps = steps;
        job = viewport.host().jobs().latest(title);
        image.setId(id);
        image.setMouseTransparent(true);
        layer.getChildren().add(image);
        Viewport.onChange(
                this::reset,
                viewport.viewProperty(),
                viewport.movingProperty(),
                viewport.clipProperty(),
                viewport.options().culling,
                viewport.sceneLagsProperty());
        viewport.host().workspace().onPoseChanged(this::reset);
    }

    /** Drops the picture, and draws that of a new source; null for none. */
    public void show(@Nullable Source next) {
        source = next;
        reset();
    }

    /** Keeps the picture until a new source has one, as for a dragged slider. A first step is left to finish. */
    void replace(Source next) {
        source = next;
        if (awaitingFirst && isBusy()) {
            outdated = true;
        } else {
            start();
        }
    }

    /** True while a picture shows that has anything in it. */
    public ReadOnlyBooleanProperty shownProperty() {
        return shown.getReadOnlyProperty();
    }

    public boolean isBusy() {
        return job.busyProperty().get();
    }

    ObservableValue<Boolean> busyProperty() {
        return job.busyProperty();
    }

    private void reset() {
        image.setImage(null);
        shown.set(false);
        start();
    }

    private void start() {
        Source wanted = source;
        outdated = false;
        if (wanted == null
                || viewport.movingProperty().get()
                || viewport.host().workspace().isMoving()
                || viewport.sceneLagsProperty().getValue()) {
            job.cancel();
            return;
        }
        Projection size = viewport.view();
        StillView view = viewport.stillView(Math.min(
                viewport.host().window().getRenderScaleX(), Math.sqrt(MOST_PIXELS / (size.width() * size.height()))));
        image.setFitWidth(size.width());
        image.setFitHeight(size.height());
        awaitingFirst = true;
        job.submit(progress -> refine(wanted, view, progress), this::take);
    }

    private Step refine(Source wanted, StillView view, Progress progress) {
        Progress quiet = progress.part(0, 0);
        if (steps.halfSizeFirst) {
            StillPicture rough = wanted.begin(view.halved(), quiet);
            rough.addPass(quiet);
            pass(Step.of(rough, quiet), progress);
        }
        StillPicture picture = wanted.begin(view, quiet);
        for (int done = 1, due = steps.first; done <= steps.last; done++) {
            Progress part = progress.part((done - 0.5) / steps.last, (done - 0.5) / steps.last);
            picture.addPass(part);
            if (done == due && done < steps.last) {
                pass(Step.of(picture, part), progress);
                due *= 2;
            }
        }
        return Step.of(picture, progress.part(1, 1));
    }

    private void pass(Step step, Progress progress) {
        Platform.runLater(() -> {
            if (!progress.cancelled()) {
                take(step);
            }
        });
    }

    private void take(Step step) {
        image.setImage(step.image);
        shown.set(!step.blank);
        awaitingFirst = false;
        if (outdated) {
            start();
        }
    }

    private record Step(Image image, boolean blank) {
        static Step of(StillPicture picture, Progress progress) {
            TextureImage.Pixels pixels = picture.develop(progress);
            return new Step(Views.image(pixels), Arrays.stream(pixels.argb()).allMatch(argb -> argb == 0));
        }
    }
}
