package scenelens.drawing.shading;

import java.util.Arrays;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.visibility.DepthCover;
import scenelens.drawing.visibility.ScreenBoxes;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Fills a {@link DepthCover} from the opaque parts of textures that have holes. */
final class CutoutCover {
    private CutoutCover() {}

    /** Null where no texture has holes. */
    static @Nullable DepthCover of(
            ViewMesh viewMesh, ScreenBoxes screen, FacePaints paints, Patterns patterns, Progress progress) {
        int[] cutouts =
                patterns.fading().filter(triangle -> !paints.isSolid(triangle)).toArray();
        if (cutouts.length == 0) {
            return null;
        }
        DepthCover cover = new DepthCover(viewMesh.projection.width(), viewMesh.projection.height());
        // The nearest go first, which spares the others most of their look-ups. The result is the same in any order.
        long[] order = Arrays.stream(cutouts)
                .mapToLong(triangle ->
                        LongIntMap.pair(Float.floatToIntBits(Math.max(0, screen.boxes[6 * triangle + 2])), triangle))
                .sorted()
                .toArray();
        Parallel.each(
                order.length,
                new Unreported(progress),
                i -> add((int) order[i], viewMesh, screen.boxes, patterns, cover));
        return cover;
    }

    private static void add(int triangle, ViewMesh viewMesh, float[] boxes, Patterns patterns, DepthCover cover) {
        int at = 6 * triangle;
        if (cover.hides(boxes[at], boxes[at + 1], boxes[at + 3], boxes[at + 4], boxes[at + 2])) {
            return;
        }
        int left = (int) Math.ceil(boxes[at] / cover.cell);
        int columns = Math.max(0, (int) (boxes[at + 3] / cover.cell) - left + 1);
        Patterns.Spot[] corners = {
            patterns.spot(3 * triangle), patterns.spot(3 * triangle + 1), patterns.spot(3 * triangle + 2)
        };
        double[] above = new double[columns];
        Arrays.fill(above, Double.POSITIVE_INFINITY);
        Vector3d weights = new Vector3d();
        for (int row = (int) Math.ceil(boxes[at + 1] / cover.cell); row * cover.cell <= boxes[at + 4]; row++) {
            double[] depths = new double[columns];
            for (int i = 0; i < columns; i++) {
                double depth = viewMesh.hit(triangle, (left + i) * cover.cell, row * cover.cell, weights);
                boolean opaque = depth < Double.POSITIVE_INFINITY
                        && patterns.isOpaque(
                                triangle,
                                corners[0].towards(
                                        corners[1].towards(corners[2], weights.z / (weights.y + weights.z + 1e-300)),
                                        1 - weights.x));
                depths[i] = opaque ? depth + 2 * viewMesh.contact : Double.POSITIVE_INFINITY;
                if (i > 0) {
                    cover.cover(
                            left + i - 1,
                            row - 1,
                            Math.max(Math.max(above[i - 1], above[i]), Math.max(depths[i - 1], depths[i])));
                }
            }
            above = depths;
        }
    }
}
