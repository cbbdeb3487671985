package scenelens.render;

import java.util.Arrays;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.TextureImage;
import scenelens.util.Sorted;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** A line around what is visible of some faces, which leaves the faces themselves as they are. */
public final class OutlinePicture implements StillPicture {
    private static final int ROWS_PER_TASK = 32;

    private final StillScene scene;
    private final StillView view;
    private final Shader shader;
    private final Faces faces;
    private final LinearRgb color;
    private final int widthPx;
    private final Film film;
    private final DepthBuffer solid;
    private final DepthBuffer nearest;
    private int passes;

    /** Says which faces are meant, on any thread. */
    public interface Faces {
        boolean has(Instance instance, int face);
    }

    /** The {@code shader} says which faces are drawn at all. */
    public OutlinePicture(StillScene scene, StillView view, Shader shader, Faces faces, int argb, int widthPx) {
        this.scene = scene;
        this.view = view;
        this.shader = shader;
        this.faces = faces;
        this.widthPx = widthPx;
        color = LinearRgb.of(argb);
        film = new Film(view.width(), view.height(), ColorSpace.LINEAR);
        solid = new DepthBuffer(view.width() * view.height());
        nearest = new DepthBuffer(solid.keys.length);
    }

    @Override
    public void addPass(Progress progress) {
        Rasteriser rasteriser = new Rasteriser(scene, view, shader, passes++, 1);
        long[] beforeAll = new long[solid.keys.length];
        Arrays.fill(beforeAll, Long.MIN_VALUE);
        rasteriser.drawSolid(solid, progress);
        rasteriser.drawLayer(nearest, beforeAll, solid, progress);
        boolean[] inside = new boolean[solid.keys.length];
        Parallel.ranges(inside.length, ROWS_PER_TASK * view.width(), progress, (from, to) -> {
            for (int pixel = from; pixel < to; pixel++) {
                inside[pixel] = isMeant(nearest.keys[pixel])
                        || (solid.keys[pixel] != nearest.keys[pixel] && isMeant(solid.keys[pixel]));
            }
        });
        Parallel.ranges(view.height(), ROWS_PER_TASK, progress, (top, bottom) -> {
            for (int pixel = top * view.width(); pixel < bottom * view.width(); pixel++) {
                if (!inside[pixel] && isNear(inside, pixel % view.width(), pixel / view.width())) {
                    film.add(pixel, color.red(), color.green(), color.blue(), 1);
                }
            }
        });
    }

    @Override
    public TextureImage.Pixels develop(Progress progress) {
        return film.develop(passes, progress);
    }

    private boolean isMeant(long key) {
        if (key == DepthBuffer.EMPTY) {
            return false;
        }
        int id = DepthBuffer.payload(key);
        int index = Sorted.floor(scene.starts, id);
        PlacedMesh placed = scene.meshes.get(index);
        return faces.has(placed.instance, placed.triangles.face(id - scene.starts[index]));
    }

    private boolean isNear(boolean[] inside, int x, int y) {
        int pixel = y * view.width() + x;
        for (int step = 1; step <= widthPx; step++) {
            if ((x >= step && inside[pixel - step])
                    || (x + step < view.width() && inside[pixel + step])
                    || (y >= step && inside[pixel - step * view.width()])
                    || (y + step < view.height() && inside[pixel + step * view.width()])) {
                return true;
            }
        }
        return false;
    }
}
