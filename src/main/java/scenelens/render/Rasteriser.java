package scenelens.render;

import java.util.Arrays;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.material.Alpha;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Finds the triangles that one pass of a view sees at each pixel: first the nearest solid one, and then those in front
 * of it that can be seen through, a layer at a time (Everitt, "Interactive order-independent transparency", 2001).
 */
final class Rasteriser {
    /** A multiple of 64, so that no two tasks write to one word of {@link #pending}. */
    private static final int TRIANGLES_PER_TASK = 512;

    /** From this width on it pays to work out where each row of a triangle starts and ends. */
    private static final int WIDE = 12;

    private final StillScene scene;
    private final StillView view;
    private final Shader shader;
    private final Matrix4dc toScreen;
    private final double sampleWidth;

    /** A bit for each triangle that may still be part of a layer. */
    private final long[] pending;

    /** {@code sampleWidth} is the share of a pixel over which textures are blurred. */
    Rasteriser(StillScene scene, StillView view, Shader shader, int pass, double sampleWidth) {
        this.scene = scene;
        this.view = view;
        this.shader = shader;
        this.sampleWidth = sampleWidth;
        toScreen = view.toScreen(pass);
        pending = new long[scene.triangleCount() / Long.SIZE + 1];
    }

    SurfacePoint newPoint() {
        return new SurfacePoint(new ScreenTriangle(scene, view, toScreen), sampleWidth);
    }

    void drawSolid(DepthBuffer solid, Progress progress) {
        solid.clear();
        Parallel.ranges(scene.triangleCount(), TRIANGLES_PER_TASK, progress, (from, to) -> {
            Scan scan = new Scan(solid, solid, null, progress);
            for (int id = from; id < to; id++) {
                if (scan.prepare(id)) {
                    if (isSeeThrough(scan.screen)) {
                        pending[id / Long.SIZE] |= 1L << id;
                    } else {
                        scan.fill(id);
                    }
                }
            }
        });
    }

    /** Whether {@link #drawLayer} may find anything. */
    boolean hasLayers() {
        return Arrays.stream(pending).anyMatch(bits -> bits != 0);
    }

    /** Makes {@code layer} the nearest of what lies behind the keys {@code after}; the solid one where there is no other. */
    void drawLayer(DepthBuffer layer, long[] after, DepthBuffer solid, Progress progress) {
        layer.copy(solid);
        Parallel.ranges(scene.triangleCount(), TRIANGLES_PER_TASK, progress, (from, to) -> {
            Scan scan = null;
            for (int id = from; id < to; id++) {
                if ((pending[id / Long.SIZE] & 1L << id) != 0) {
                    scan = scan == null ? new Scan(layer, solid, after, progress) : scan;
                    if (!scan.prepare(id) || !scan.fill(id)) {
                        pending[id / Long.SIZE] &= ~(1L << id);
                    }
                }
            }
        });
    }

    private boolean isSeeThrough(ScreenTriangle screen) {
        return shader.passesLight(screen.maps)
                || (shader.transparency() == Shader.Transparency.BLENDED
                        && screen.maps.surface.alpha().mode() != Alpha.Mode.MASK
                        && screen.placed.fades(screen.maps));
    }

    /** One thread's way over the pixels of one triangle after another. */
    private final class Scan {
        private final SurfacePoint point = newPoint();
        private final ScreenTriangle screen = point.screen;
        private final DepthBuffer target;
        private final DepthBuffer solid;
        private final long @Nullable [] after;
        private final Progress progress;

        Scan(DepthBuffer target, DepthBuffer solid, long @Nullable [] after, Progress progress) {
            this.target = target;
            this.solid = solid;
            this.after = after;
            this.progress = progress;
        }

        boolean prepare(int id) {
            screen.select(id);
            return screen.project() && (screen.front || (view.backFaces() && shader.showsBack(screen.maps.surface)));
        }

        /** Offers the prepared triangle's pixels; false if none of them lies in the range of depths. */
        boolean fill(int id) {
            boolean holes = shader.transparency() != Shader.Transparency.NONE && screen.placed.fades(screen.maps);
            boolean wide = screen.right - screen.left >= WIDE;
            if (wide) {
                progress.checkCancelled();
            }
            boolean any = false;
            for (int y = screen.top; y <= screen.bottom; y++) {
                int from = screen.left;
                int to = screen.right;
                for (int k = 0; wide && k < 3; k++) {
                    double crossing = -(screen.b[k] * y + screen.c[k]) / screen.a[k];
                    from = screen.a[k] > 0 ? Math.max(from, (int) (crossing - 1)) : from;
                    to = screen.a[k] < 0 ? Math.min(to, (int) (crossing + 1)) : to;
                }
                any |= fillRow(id, y, from, to, holes);
            }
            return any;
        }

        private boolean fillRow(int id, int y, int from, int to, boolean holes) {
            double[] a = screen.a;
            double row0 = screen.b[0] * y + screen.c[0];
            double row1 = screen.b[1] * y + screen.c[1];
            double row2 = screen.b[2] * y + screen.c[2];
            boolean any = false;
            for (int x = from; x <= to; x++) {
                double e0 = a[0] * x + row0;
                double e1 = a[1] * x + row1;
                double e2 = a[2] * x + row2;
                if (!within(e0, 0) || !within(e1, 1) || !within(e2, 2) || mix(screen.heights, e0, e1, e2) > 0) {
                    continue;
                }
                double depth = mix(screen.depths, e0, e1, e2) / (e0 + e1 + e2);
                long key = DepthBuffer.key(depth, id);
                int pixel = y * view.width() + x;
                if (key < solid.keys[pixel] && screen.shows(depth) && (after == null || key > after[pixel])) {
                    any = true;
                    if (key < target.keys[pixel] && !(holes && isHole(id, x, y))) {
                        target.offer(pixel, key);
                    }
                }
            }
            return any;
        }

        /** A pixel exactly on an edge belongs to one of the two triangles there. */
        private boolean within(double edge, int k) {
            return edge > 0 || (edge == 0 && (screen.a[k] > 0 || (screen.a[k] == 0 && screen.b[k] > 0)));
        }

        private static double mix(double[] values, double e0, double e1, double e2) {
            return e0 * values[0] + e1 * values[1] + e2 * values[2];
        }

        private boolean isHole(int id, int x, int y) {
            point.moveWithin(id, x, y);
            return screen.maps.surface.alpha().coverage(point.alpha()) == 0;
        }
    }
}
