package scenelens.render;

import java.util.Arrays;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.material.TextureImage;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * The still picture of meshes. A pass finds the triangle at each pixel and shades only that, so its time grows with the
 * pixels plus the triangles, and it needs no hierarchy.
 */
public final class SurfacePicture implements StillPicture {
    private static final int MOST_LAYERS = 32;

    /** The side of the squares in which pixels are shaded, so that neighbours share a triangle and texels. */
    private static final int TILE = 16;

    private static final double DARK = 1.0 / 512;

    /** What tinted glass is taken to stand in front of, since one alpha cannot tint the background. */
    private static final double BACKDROP = 0.3;

    private final StillScene scene;
    private final StillView view;
    private final Shader shader;
    private final Film film;
    private final DepthBuffer solid;
    private @Nullable Layers layers;
    private int passes;

    /**
     * For surfaces that can be seen through.
     *
     * @param after per pixel, the key of the last layer
     * @param passed per pixel and primary, the share of light that gets through the layers so far
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Layers(DepthBuffer next, long[] after, float[] passed) {}

    public SurfacePicture(StillScene scene, StillView view, Shader shader) {
        this.scene = scene;
        this.view = view;
        this.shader = shader;
        film = new Film(view.width(), view.height(), shader.space());
        solid = new DepthBuffer(view.width() * view.height());
    }

    @Override
    public void addPass(Progress progress) {
        if (scene.triangleCount() > 0) {
            // The widths take turns within an octave, which blends between mipmaps.
            double sampleWidth = passes == 0 ? 0.8 : 0.35 * Math.pow(2, passes * 0.618034 % 1);
            Rasteriser rasteriser = new Rasteriser(scene, view, shader, passes, sampleWidth);
            rasteriser.drawSolid(solid, progress);
            Layers front = rasteriser.hasLayers() ? addLayers(rasteriser, progress) : null;
            forEachPixel(rasteriser, progress, (brush, x, y) -> brush.addSolid(x, y, front));
        }
        passes++;
    }

    @Override
    public TextureImage.Pixels develop(Progress progress) {
        return film.develop(passes, progress);
    }

    private Layers addLayers(Rasteriser rasteriser, Progress progress) {
        int pixels = solid.keys.length;
        Layers state =
                layers != null ? layers : new Layers(new DepthBuffer(pixels), new long[pixels], new float[3 * pixels]);
        layers = state;
        Arrays.fill(state.after, Long.MIN_VALUE);
        Arrays.fill(state.passed, 1);
        for (int layer = 0; layer < MOST_LAYERS; layer++) {
            rasteriser.drawLayer(state.next, state.after, solid, progress);
            if (!rasteriser.hasLayers()) {
                break;
            }
            forEachPixel(rasteriser, progress, (brush, x, y) -> brush.addLayer(x, y, state));
        }
        return state;
    }

    private interface PixelTask {
        void run(Brush brush, int x, int y);
    }

    private void forEachPixel(Rasteriser rasteriser, Progress progress, PixelTask task) {
        Parallel.ranges(view.height(), TILE, progress, (top, bottom) -> {
            Brush brush = new Brush(rasteriser.newPoint());
            for (int left = 0; left < view.width(); left += TILE) {
                brush.cover(left, top, bottom, task);
            }
        });
    }

    /** Shades pixels onto the film, on one thread. */
    private final class Brush {
        private final SurfacePoint point;
        private final Shader.Worker worker = shader.newWorker(view.camera());
        private final Vector3d color = new Vector3d();
        private final Vector3d through = new Vector3d();
        private final Vector3d reaching = new Vector3d();

        Brush(SurfacePoint point) {
            this.point = point;
        }

        void cover(int left, int top, int bottom, PixelTask task) {
            for (int y = top, right = Math.min(view.width(), left + TILE); y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    task.run(this, x, y);
                }
            }
        }

        void addLayer(int x, int y, Layers state) {
            int pixel = y * view.width() + x;
            long key = state.next.keys[pixel];
            if (key == solid.keys[pixel]) {
                state.after[pixel] = DepthBuffer.EMPTY;
                return;
            }
            shade(key, x, y);
            double coverage = point.maps().surface.alpha().coverage(point.alpha());
            color.mul(reach(pixel, state)).mul(coverage);
            film.add(pixel, color.x, color.y, color.z, 0);
            for (int c = 0; c < 3; c++) {
                state.passed[3 * pixel + c] *= (float) (1 - coverage + coverage * through.get(c));
            }
            state.after[pixel] = reach(pixel, state).lengthSquared() < DARK * DARK ? DepthBuffer.EMPTY : key;
        }

        void addSolid(int x, int y, @Nullable Layers front) {
            int pixel = y * view.width() + x;
            long key = solid.keys[pixel];
            if (key != DepthBuffer.EMPTY) {
                shade(key, x, y);
                if (front != null) {
                    color.mul(reach(pixel, front));
                }
                film.add(pixel, color.x, color.y, color.z, 1);
            } else if (front != null) {
                double clear = reach(pixel, front).get(reaching.minComponent());
                reaching.sub(clear, clear, clear).mul(BACKDROP);
                film.add(pixel, reaching.x, reaching.y, reaching.z, 1 - clear);
            }
        }

        private Vector3d reach(int pixel, Layers state) {
            return reaching.set(state.passed[3 * pixel], state.passed[3 * pixel + 1], state.passed[3 * pixel + 2]);
        }

        private void shade(long key, int x, int y) {
            point.moveTo(DepthBuffer.payload(key), x, y);
            worker.shade(point, color, through.zero());
            color.set(Shares.clamped(color.x), Shares.clamped(color.y), Shares.clamped(color.z));
        }
    }
}
