package scenelens.ui.viewport.display;

import java.util.BitSet;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.shape.Elements;
import scenelens.work.Progress;

/**
 * The many small marks whose size follows the camera: point primitives and normals. Where too many are in view, an even
 * sample is drawn.
 */
public final class Sprinkles {
    private static final int MAX_DOTS = 60_000;
    private static final int MAX_NORMALS = 30_000;
    private static final double DOT_RADIUS_PX = 1.6;
    private static final double NORMAL_LENGTH_PX = 14;

    private final ShownScene scene;
    private final Projection view;
    private final Frustum frustum;
    private final Batches batches;
    private final Progress progress;

    private interface Mark {
        void add(Placed placed, int element);
    }

    public Sprinkles(ShownScene scene, Projection view, Batches batches, Progress progress) {
        this.scene = scene;
        this.view = view;
        this.batches = batches;
        this.progress = progress;
        frustum = Frustum.of(view);
    }

    /** Adds the point primitives, and returns n if only every nth was added. */
    public int addPoints(int fallbackArgb, @Nullable ArrayRamp array) {
        Frustum within = scene.count(Elements.Kind.POINT) > MAX_DOTS ? frustum : Frustum.EVERYTHING;
        Vector3d center = new Vector3d();
        return addEvenly(Elements.Kind.POINT, MAX_DOTS, (placed, point) -> {
            Elements points = placed.mesh().points();
            if (within.outside(placed.position(points.vertex(point), center)) == 0) {
                int argb = Materials.colorOf(placed, points, point, points.vertex(point), fallbackArgb, array);
                batches.dot(argb, center, DOT_RADIUS_PX * pixelAt(center));
            }
        });
    }

    /** Adds the normal at each corner of the faces in view, and returns n if only every nth face got them. */
    public int addNormals(int argb) {
        Vector3d foot = new Vector3d();
        Vector3d tip = new Vector3d();
        Matrix3d turn = new Matrix3d();
        return addEvenly(Elements.Kind.FACE, MAX_NORMALS, (placed, face) -> {
            Elements faces = placed.mesh().faces();
            for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
                if (frustum.outside(placed.position(faces.vertex(corner), foot)) == 0) {
                    CornerNormals.shown(placed.mesh()).get(corner, tip);
                    placed.instance().world().normal(turn).transform(tip);
                    batches.line(
                            Pass.IN_FRONT,
                            argb,
                            foot,
                            tip.normalize(NORMAL_LENGTH_PX * pixelAt(foot)).add(foot));
                }
            }
        });
    }

    private double pixelAt(Vector3dc point) {
        return view.pixelSize(Math.abs(view.depth(point)));
    }

    private int addEvenly(Elements.Kind kind, int limit, Mark mark) {
        int step = (int) (1 + Math.max(0, frustum.estimate(scene, kind) - 1) / limit);
        long next = 0;
        for (Placed placed : scene.meshes()) {
            int count = placed.mesh().elements(kind).count();
            BitSet skipped = Undrawable.of(placed.mesh()).skipped(kind);
            for (; next < count; next += step) {
                progress.checkCancelled();
                if (!skipped.get((int) next)) {
                    mark.add(placed, (int) next);
                }
            }
            next -= count;
        }
        return step;
    }
}
