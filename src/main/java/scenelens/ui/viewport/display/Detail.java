package scenelens.ui.viewport.display;

import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.work.Progress;

/**
 * How much of a large scene is drawn while the camera rests.
 *
 * @param frustum what lies outside is left out
 * @param triangles what the whole scene is reduced to, or 0 for the full data
 * @param distant null, or a further part of the view in which the first stand-in serves
 */
public record Detail(
        Frustum frustum, int triangles, @Nullable Frustum distant) {
    /** Up to this many triangles and lines are drawn as they are, on any machine. */
    public static final int DIRECT = 250_000;

    /** What a triangle costs in JavaFX's several copies and tables. */
    private static final int BYTES_PER_TRIANGLE = 350;

    private static final int MOST = 2_000_000;

    /** A finer stand-in than about a triangle per pixel would look no better. */
    private static final int FINEST_IN_VIEW = 800_000;

    /** The triangles and lines that may be drawn: within a quarter of the heap, and few where drawing is slow. */
    public static int budget(long heapBytes, boolean slow) {
        return (int) Math.min(slow ? DIRECT : MOST, heapBytes / 4 / BYTES_PER_TRIANGLE);
    }

    /** The first that fits of: everything, all that is in view, all up to behind the target, and a fine stand-in. */
    public static Detail within(int budget, ShownScene scene, MeshPicture.Style style, Projection view) {
        double whole = style.load(scene, Frustum.EVERYTHING);
        if (whole <= budget) {
            return new Detail(Frustum.EVERYTHING, 0, null);
        }
        Frustum frustum = Frustum.of(view);
        double inView = style.load(scene, frustum);
        if (inView <= budget) {
            return new Detail(frustum, 0, null);
        }
        Camera camera = view.camera();
        for (int heights = 16; heights >= 1; heights /= 4) {
            double depth = camera.distance() + heights * camera.heightAt(camera.distance()) / 2;
            Frustum near = Frustum.of(view, depth, true);
            double nearby = style.load(scene, near);
            if (nearby <= budget * 0.75
                    && camera.heightAt(camera.distance()) < scene.bounds().diagonal() / 4) {
                return new Detail(near, 0, Frustum.of(view, depth, false));
            }
        }
        double triangles = Math.min(budget, FINEST_IN_VIEW) / style.load(1, 0);
        double closeness = Math.min(whole / inView, Math.min(4, (double) MOST / budget));
        // A stand-in of everything outlasts camera moves, so one of the view alone must be much finer.
        return closeness < 2
                ? new Detail(Frustum.EVERYTHING, (int) triangles, null)
                : new Detail(frustum, (int) (triangles * closeness), null);
    }

    /** Adds the picture to the batches, and returns its legend. */
    public Legend addTo(ShownScene scene, MeshPicture.Style style, Batches batches, Progress progress) {
        Legend legend = new Legend();
        MeshPicture picture = new MeshPicture(scene, style, legend, batches, progress);
        picture.add(frustum, triangles == 0 ? null : new Reduction(scene.meshes(), triangles, progress.part(0, 0)));
        if (distant != null) {
            picture.add(distant, scene.standIn(progress));
        }
        return legend;
    }

    /** What the user is told of it; empty where all that can be seen is exact. */
    public String note() {
        if (triangles > 0) {
            return "Reduced stand-in: zoom in for full detail";
        }
        return distant == null ? "" : "Full detail nearby, a reduced stand-in behind it";
    }
}
