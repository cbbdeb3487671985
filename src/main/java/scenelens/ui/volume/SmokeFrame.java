package scenelens.ui.volume;

import java.util.Comparator;
import java.util.List;
import javafx.scene.image.Image;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.UpAxis;
import scenelens.ui.control.Views;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.volume.Cloud;
import scenelens.volume.RayMarcher;
import scenelens.volume.SmokeLook;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** All that decides one picture of smoke and fire. Taken on the UI thread, and drawn off it. */
record SmokeFrame(List<Puff> puffs, ShownScene scene, Projection view, ClipPlane clip) {
    private static final double COARSE_PIXELS = 60_000;
    private static final double FINE_PIXELS = 2_500_000;

    /** One placed cloud. */
    record Puff(Placed placed, Cloud cloud, SmokeLook look, UpAxis up) {}

    /** Covers the whole view. Clouds are laid over each other by the distance of their centres. */
    Image draw(RayMarcher.Quality quality, Progress progress) {
        double most = quality == RayMarcher.Quality.COARSE ? COARSE_PIXELS : FINE_PIXELS;
        double scale = Math.min(1, Math.sqrt(most / (view.width() * view.height())));
        int width = (int) Math.ceil(view.width() * scale);
        int height = (int) Math.ceil(view.height() * scale);
        Progress quiet = new Unreported(progress);
        RayMarcher.View rays = new RayMarcher.View(
                view.camera(), view.width() / view.height(), width, height, spans(width, height, quiet));
        int[] pixels = new int[width * height];
        puffs.stream()
                .sorted(Comparator.comparingDouble(
                        puff -> -view.depth(puff.placed.bounds().center())))
                .forEach(puff -> RayMarcher.layOver(
                        puff.cloud
                                .marcher(
                                        puff.look,
                                        puff.up,
                                        puff.placed.instance().world(),
                                        quiet)
                                .render(rays, quality, progress),
                        pixels));
        return Views.premultiplied(pixels, width, height);
    }

    /** JavaFX does not give its depth buffer away, so meshes are found by rays of our own. */
    private float @Nullable [] spans(int width, int height, Progress progress) {
        if (scene.meshes().isEmpty() && clip.equals(ClipPlane.NONE)) {
            return null;
        }
        Picker meshes = scene.picker(progress);
        Vector3d forward = view.camera().forward();
        float[] spans = new float[2 * width * height];
        Parallel.each(height, progress, row -> {
            for (int column = 0; column < width; column++) {
                Ray ray = clip.cut(
                        view.ray((column + 0.5) * view.width() / width, (row + 0.5) * view.height() / height, 0));
                double depthPerUnit = ray.direction().dot(forward);
                spans[2 * (row * width + column)] = (float) (ray.near() * depthPerUnit);
                spans[2 * (row * width + column) + 1] =
                        (float) (Math.min(ray.far(), meshes.distance(ray)) * depthPerUnit);
            }
        });
        return spans;
    }
}
