package scenelens.render;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import scenelens.util.Sorted;

/**
 * One triangle of a scene at a time, as a view sees it. Its edges are lines in homogeneous coordinates, so that nothing
 * needs clipping at the eye (Olano and Greer, 1997). For one thread.
 */
final class ScreenTriangle {
    final StillView view;

    /** The edge opposite corner k is where {@code a[k] x + b[k] y + c[k]} is 0; inside it is positive. */
    final double[] a = new double[3];

    final double[] b = new double[3];
    final double[] c = new double[3];
    final double[] depths = new double[3];

    /** Over the clipping plane. */
    final double[] heights = new double[3];

    /** x, y, z of each corner, in the mesh's own space. */
    final double[] corners = new double[9];

    PlacedMesh placed;
    SurfaceMaps maps;

    /** Within the mesh. */
    int triangle;

    boolean front;
    int left;
    int right;
    int top;
    int bottom;

    private final StillScene scene;
    private final Matrix4dc worldToScreen;
    private final Matrix4d toScreen = new Matrix4d();
    private final double nearest;
    private final int[] rows = new int[3];
    private final double[] x = new double[3];
    private final double[] y = new double[3];
    private final double[] w = new double[3];
    private Vector4dc clip = new Vector4d();
    private boolean mirrored;
    private int first;
    private int end;

    /** The scene has at least one triangle. */
    ScreenTriangle(StillScene scene, StillView view, Matrix4dc worldToScreen) {
        this.scene = scene;
        this.view = view;
        this.worldToScreen = worldToScreen;
        nearest = view.nearestDepth();
        placed = scene.meshes.get(0);
        maps = placed.surface(0);
    }

    /** Turns to a triangle, by its number in the scene. */
    void select(int id) {
        if (id < first || id >= end) {
            int index = Sorted.floor(scene.starts, id);
            placed = scene.meshes.get(index);
            first = scene.starts[index];
            end = scene.starts[index + 1];
            worldToScreen.mul(placed.instance.world(), toScreen);
            clip = view.clipIn(placed.instance.world());
            mirrored = placed.instance.mirrored();
        }
        triangle = id - first;
        maps = placed.surface(triangle);
    }

    /** Works out the pixels around the selected triangle and its edges; false if it cannot cover any. */
    boolean project() {
        placed.triangles.rows(triangle, 1, rows);
        placed.mesh.positions().array().gather(rows, 3, corners);
        Matrix4d m = toScreen;
        for (int k = 0; k < 3; k++) {
            double px = corners[3 * k];
            double py = corners[3 * k + 1];
            double pz = corners[3 * k + 2];
            x[k] = m.m00() * px + m.m10() * py + m.m20() * pz + m.m30();
            y[k] = m.m01() * px + m.m11() * py + m.m21() * pz + m.m31();
            depths[k] = m.m02() * px + m.m12() * py + m.m22() * pz + m.m32();
            w[k] = m.m03() * px + m.m13() * py + m.m23() * pz + m.m33();
            heights[k] = clip.x() * px + clip.y() * py + clip.z() * pz + clip.w();
        }
        return frame() && findEdges();
    }

    /** Whether a depth is far enough from the eye to be shown. */
    boolean shows(double depth) {
        return depth > nearest;
    }

    private boolean frame() {
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < 3; k++) {
            // A corner that is too near is replaced by the two places where its edges come far enough.
            for (int step = 0; step < 3; step++) {
                int other = (k + step) % 3;
                if (shows(depths[other])) {
                    double share = step == 0 ? 0 : (nearest - depths[k]) / (depths[other] - depths[k]);
                    double scale = 1 / (w[k] + share * (w[other] - w[k]));
                    double px = (x[k] + share * (x[other] - x[k])) * scale;
                    double py = (y[k] + share * (y[other] - y[k])) * scale;
                    minX = px < minX ? px : minX;
                    maxX = px > maxX ? px : maxX;
                    minY = py < minY ? py : minY;
                    maxY = py > maxY ? py : maxY;
                    if (step == 0) {
                        break;
                    }
                }
            }
        }
        left = Math.max(0, (int) Math.ceil(minX - 1e-6));
        right = Math.min(view.width() - 1, (int) Math.floor(maxX + 1e-6));
        top = Math.max(0, (int) Math.ceil(minY - 1e-6));
        bottom = Math.min(view.height() - 1, (int) Math.floor(maxY + 1e-6));
        return left <= right && top <= bottom;
    }

    private boolean findEdges() {
        for (int k = 0; k < 3; k++) {
            int i = (k + 1) % 3;
            int j = (k + 2) % 3;
            a[k] = y[i] * w[j] - w[i] * y[j];
            b[k] = w[i] * x[j] - x[i] * w[j];
            c[k] = x[i] * y[j] - y[i] * x[j];
        }
        double determinant = a[0] * x[0] + b[0] * y[0] + c[0] * w[0];
        for (int k = 0; k < 3 && determinant < 0; k++) {
            a[k] = -a[k];
            b[k] = -b[k];
            c[k] = -c[k];
        }
        front = (determinant < 0) != mirrored;
        return Math.abs(determinant) > 0;
    }
}
