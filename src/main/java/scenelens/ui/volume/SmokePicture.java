package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.scene.UpAxis;
import scenelens.ui.model.Job;
import scenelens.ui.viewport.Viewport;
import scenelens.volume.RayMarcher;

/**
 * Lays ray-marched smoke over the 3D picture: coarse after every change, and fine once all is at rest. A change cancels
 * a fine picture but lets a coarse one finish, or a camera that keeps moving would never get any.
 */
final class SmokePicture {
    private final Viewport viewport;
    private final VolumeModel model;
    private final ImageView image = new ImageView();
    private @Nullable SmokeFrame wanted;
    private @Nullable Job running;
    /** What is being drawn, or else what was drawn last. */
    private @Nullable SmokeFrame started;

    private RayMarcher.Quality quality = RayMarcher.Quality.COARSE;

    SmokePicture(Viewport viewport, VolumeModel model) {
        this.viewport = viewport;
        this.model = model;
        image.setId("smoke");
        image.setManaged(false);
        image.fitWidthProperty().bind(viewport.viewProperty().map(Projection::width));
        image.fitHeightProperty().bind(viewport.viewProperty().map(Projection::height));
        viewport.imageLayer().getChildren().add(image);
        model.onChange(this::update);
        Viewport.onChange(
                this::update,
                viewport.sceneProperty(),
                viewport.viewProperty(),
                viewport.clipProperty(),
                viewport.movingProperty());
        viewport.host().holdScreenshot(() -> running == null);
    }

    private void update() {
        List<SmokeFrame.Puff> puffs = new ArrayList<>();
        model.shownIn(viewport.scene()).forEach((placed, state) -> {
            VolumeState.Lighting lighting = state.lighting();
            if (lighting != null && state.display.get() == Display.SMOKE) {
                UpAxis up = viewport.host().workspace().upAxisProperty().get();
                puffs.add(new SmokeFrame.Puff(placed, lighting.cloud(), state.look(lighting), up));
            }
        });
        wanted = puffs.isEmpty()
                ? null
                : new SmokeFrame(
                        puffs,
                        viewport.scene(),
                        viewport.view(),
                        viewport.clipProperty().getValue());
        if (wanted == null) {
            image.setImage(null);
            started = null;
        }
        if (running == null) {
            startNext();
        } else if (wanted == null || (quality == RayMarcher.Quality.FINE && !wanted.equals(started))) {
            running.cancel();
        }
    }

    private void startNext() {
        SmokeFrame frame = wanted;
        running = null;
        if (frame == null
                || (frame.equals(started)
                        && (quality == RayMarcher.Quality.FINE
                                || viewport.movingProperty().get()))) {
            return;
        }
        RayMarcher.Quality next = frame.equals(started) ? RayMarcher.Quality.FINE : RayMarcher.Quality.COARSE;
        started = frame;
        quality = next;
        Job job = viewport.host().jobs().run("Drawing smoke", progress -> frame.draw(next, progress), image::setImage);
        running = job;
        job.runningProperty().addListener(ended -> startNext());
    }
}
