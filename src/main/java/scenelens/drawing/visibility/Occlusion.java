package scenelens.drawing.visibility;

import java.util.Arrays;
import java.util.function.IntPredicate;
import scenelens.drawing.model.PageProjection;
import scenelens.geometry.topology.Edges;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Sorts out the triangles that are surely hidden and those that surely nothing covers, so that only the rest need the
 * exact tests. Most of a fine mesh is one or the other.
 *
 * <p>The page is cut into tiles. A tile's front is its triangles from the nearest up to the first gap in depth. If all
 * their edges {@link ViewMesh#isOpenEdge lie open}, no surface ends or turns back there, so the front is a stack of
 * sheets that each span the tile and hide all that is behind the gap. One ray counts the sheets. The cost is three
 * passes over the triangles.
 */
public final class Occlusion {
    private static final byte CONTESTED = 0;
    private static final byte HIDDEN = 1;
    private static final byte EXPOSED = 2;

    /** A tile's side, in pixels at least, and as a multiple of the triangles' usual size. */
    private static final double SMALLEST_TILE = 3;

    private static final double TILE_SIZE = 2;
    private static final double MOST_TILES = 1 << 18;

    /** In pixels: more than a contour is moved aside to be tested. */
    private static final float MARGIN = 0.01f;

    private static final int GRAIN = 1 << 12;

    private final byte[] states;

    private Occlusion(byte[] states) {
        this.states = states;
    }

    /** Leaves every triangle in view contested, as a drawing with hidden lines needs. */
    public static Occlusion none(ViewMesh viewMesh) {
        return new Occlusion(new byte[viewMesh.count]);
    }

    /** {@code solid} tells the triangles that hide what is behind them. */
    public static Occlusion of(
            ViewMesh viewMesh, Edges edges, ScreenBoxes screen, IntPredicate solid, Progress progress) {
        Tiles tiles = new Tiles(viewMesh, edges, screen, solid);
        // These two write to the tiles, and so keep to one thread.
        for (int pass = 0; pass < 2; pass++) {
            for (int from = 0; from < viewMesh.count; from += GRAIN) {
                progress.checkCancelled();
                tiles.survey(from, Math.min(viewMesh.count, from + GRAIN), pass == 0);
            }
        }
        tiles.findGaps();
        byte[] states = new byte[viewMesh.count];
        Parallel.ranges(viewMesh.count, GRAIN, progress, (from, to) -> {
            for (int triangle = from; triangle < to; triangle++) {
                states[triangle] = screen.inView(triangle) ? tiles.state(triangle) : CONTESTED;
            }
        });
        return new Occlusion(states);
    }

    /** Whether solid triangles cover all of this one, with its edges. */
    public boolean isHidden(int triangle) {
        return states[triangle] == HIDDEN;
    }

    /** Whether no other triangle lies over this one, touches it or passes through it. */
    public boolean isExposed(int triangle) {
        return states[triangle] == EXPOSED;
    }

    boolean isContested(int triangle) {
        return states[triangle] == CONTESTED;
    }

    private static final class Tiles {
        private final ViewMesh viewMesh;
        private final PageProjection projection;
        private final Edges edges;
        private final ScreenBoxes screen;
        private final float[] boxes;
        private final IntPredicate solid;
        private final double nearPlane;
        private final float perPixel;
        private final int columns;
        private final int rows;

        /** By tile, the least depth of: any triangle; one at which a sheet may end; the first two on the ray. */
        private final float[] nearest;

        private final float[] ending;
        private final float[] firstSheet;
        private final float[] secondSheet;

        /** By tile, a bit for each slice of depth from the nearest on that a triangle reaches into. */
        private final long[] slices;

        private final float[] slicesPerUnit;

        /** By tile, a depth in the gap behind its front; infinite where the front may not span the tile. */
        private final float[] gaps;

        Tiles(ViewMesh viewMesh, Edges edges, ScreenBoxes screen, IntPredicate solid) {
            this.viewMesh = viewMesh;
            this.edges = edges;
            this.screen = screen;
            this.solid = solid;
            projection = viewMesh.projection;
            boxes = screen.boxes;
            nearPlane = projection.nearPlane();
            double least = Math.max(SMALLEST_TILE, Math.sqrt(projection.width() * projection.height() / MOST_TILES));
            // Sized by the mean square, tiles are touched a few times per triangle, however long some of those are.
            perPixel = (float) (1 / Math.max(least, TILE_SIZE * screen.usualSize()));
            columns = (int) (projection.width() * perPixel) + 1;
            rows = (int) (projection.height() * perPixel) + 1;
            nearest = new float[columns * rows];
            Arrays.fill(nearest, Float.POSITIVE_INFINITY);
            ending = nearest.clone();
            firstSheet = nearest.clone();
            secondSheet = nearest.clone();
            gaps = nearest.clone();
            slices = new long[nearest.length];
            slicesPerUnit = new float[nearest.length];
        }

        void survey(int from, int to, boolean firstPass) {
            for (int triangle = from; triangle < to; triangle++) {
                if (screen.inView(triangle)) {
                    if (firstPass) {
                        approach(6 * triangle);
                    } else {
                        occupy(triangle);
                    }
                }
            }
        }

        void findGaps() {
            for (int tile = 0; tile < gaps.length; tile++) {
                int free = Long.numberOfTrailingZeros(~slices[tile]);
                float gap = nearest[tile] + (free + 0.5f) / slicesPerUnit[tile];
                if (free < Long.SIZE - 1 && slice(tile, gap) == free && firstSheet[tile] < gap && gap < ending[tile]) {
                    gaps[tile] = gap;
                }
            }
        }

        byte state(int triangle) {
            int at = 6 * triangle;
            int left = column(boxes[at] - MARGIN);
            int right = column(boxes[at + 3] + MARGIN);
            int bottom = row(boxes[at + 4] + MARGIN);
            int possible = HIDDEN | EXPOSED;
            for (int row = row(boxes[at + 1] - MARGIN); row <= bottom; row++) {
                for (int tile = row * columns + left; tile <= row * columns + right; tile++) {
                    possible &=
                            boxes[at + 2] > gaps[tile] ? HIDDEN : gaps[tile] < secondSheet[tile] ? EXPOSED : CONTESTED;
                }
            }
            return (byte) possible;
        }

        private void approach(int at) {
            int left = column(boxes[at] - MARGIN);
            int right = column(boxes[at + 3] + MARGIN);
            int bottom = row(boxes[at + 4] + MARGIN);
            for (int row = row(boxes[at + 1] - MARGIN); row <= bottom; row++) {
                for (int tile = row * columns + left; tile <= row * columns + right; tile++) {
                    if (boxes[at + 2] < nearest[tile]) {
                        nearest[tile] = boxes[at + 2];
                    }
                }
            }
        }

        private void occupy(int triangle) {
            int at = 6 * triangle;
            int left = column(boxes[at] - MARGIN);
            int right = column(boxes[at + 3] + MARGIN);
            int bottom = row(boxes[at + 4] + MARGIN);
            for (int row = row(boxes[at + 1] - MARGIN); row <= bottom; row++) {
                for (int column = left; column <= right; column++) {
                    occupy(triangle, column, row);
                }
            }
        }

        private void occupy(int triangle, int column, int row) {
            int tile = row * columns + column;
            int at = 6 * triangle;
            if (slices[tile] == 0) {
                // Two slices are as deep as the tile is wide.
                slicesPerUnit[tile] = (float) (2 * perPixel / Math.abs(projection.pixelAt(nearest[tile])));
            }
            float depth = boxes[at + 2];
            int first = slice(tile, depth);
            slices[tile] |= -1L << first & -1L >>> (Long.SIZE - 1 - slice(tile, boxes[at + 5]));
            if (first == Long.SIZE - 1 || depth >= ending[tile]) {
                return;
            } else if (mayEnd(triangle)) {
                ending[tile] = depth;
                return;
            }
            float x = (column + 0.5f) / perPixel;
            float y = (row + 0.5f) / perPixel;
            if (boxes[at] <= x
                    && x <= boxes[at + 3]
                    && boxes[at + 1] <= y
                    && y <= boxes[at + 4]
                    && viewMesh.holds(triangle, x, y)) {
                secondSheet[tile] = Math.min(secondSheet[tile], Math.max(firstSheet[tile], depth));
                firstSheet[tile] = Math.min(firstSheet[tile], depth);
            }
        }

        /** Whether a solid sheet may end in the triangle: at an edge, the frame, the near plane or the section. */
        private boolean mayEnd(int triangle) {
            int at = 6 * triangle;
            return !(boxes[at] > 0
                    && boxes[at + 1] > 0
                    && boxes[at + 2] > nearPlane
                    && boxes[at + 3] < projection.width()
                    && boxes[at + 4] < projection.height()
                    && viewMesh.isOpenEdge(edges, 3 * triangle)
                    && viewMesh.isOpenEdge(edges, 3 * triangle + 1)
                    && viewMesh.isOpenEdge(edges, 3 * triangle + 2)
                    && solid.test(triangle)
                    && viewMesh.cornersCutAway(triangle) == 0);
        }

        private int slice(int tile, float depth) {
            return Math.min(Long.SIZE - 1, (int) ((depth - nearest[tile]) * slicesPerUnit[tile]));
        }

        private int column(float x) {
            return Math.max(0, Math.min(columns - 1, (int) (x * perPixel)));
        }

        private int row(float y) {
            return Math.max(0, Math.min(rows - 1, (int) (y * perPixel)));
        }
    }
}
