package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.List;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Turns segments into a graph on a grid in which no edges cross: snap rounding (Hobby, 1999). Every grid square that
 * holds an end or a crossing becomes a vertex, and each segment is bent through all such squares that it touches. The
 * page is halved until few segments are left in a cell, and cells are worked on alone.
 */
public final class SnapRounder {
    /** Keeps the squares' sides off the round numbers at which models and frames tend to lie. */
    private static final double OFFSET = 0.5 + 1e-3 * Math.E;

    private static final int FEW = 20;
    private static final int LEVELS_SHARED_OUT = 6;

    private final double[] ends;
    private final boolean crossings;
    private final Progress progress;

    /** Grid squares from {@code left} and {@code top} up to, but without, {@code right} and {@code bottom}. */
    private record Cell(int left, int top, int right, int bottom, int[] segments) {
        boolean isSquare() {
            return right - left == 1 && bottom - top == 1;
        }
    }

    /** Vertices as x and y, and touches as a segment and a vertex. */
    private record Found(IntList vertices, IntList touches) {}

    private SnapRounder(Segments segments, double steps, boolean crossings, Progress progress) {
        this.crossings = crossings;
        ends = new double[4 * segments.count()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = segments.ends[i] * steps + OFFSET;
        }
        this.progress = progress;
    }

    /** The grid line nearest to a place on the page. */
    public static int snap(double pixels, double steps) {
        return (int) Math.floor(pixels * steps + OFFSET);
    }

    /** The segments as a plane graph, on a grid of {@code steps} squares to the pixel. */
    public static PlaneGraph round(Segments segments, double steps, Progress progress) {
        return round(new SnapRounder(segments, steps, true, progress), segments, progress);
    }

    /**
     * The same with vertices at the segments' ends only. Edges may cross, but segments that run along each other pass
     * through each other's ends and so share their edges. The cost does not depend on the number of crossings.
     */
    public static PlaneGraph roundEnds(Segments segments, double steps, Progress progress) {
        return round(new SnapRounder(segments, steps, false, progress), segments, progress);
    }

    private static PlaneGraph round(SnapRounder rounder, Segments segments, Progress progress) {
        List<Cell> cells = new ArrayList<>();
        rounder.share(rounder.whole(), LEVELS_SHARED_OUT, cells);
        List<Found> found = Parallel.map(cells.size(), progress, i -> {
            int expected = cells.get(i).segments.length;
            Found own = new Found(new IntList(3 * expected), new IntList(6 * expected));
            rounder.search(cells.get(i), own);
            return own;
        });
        return rounder.connect(found, segments.labels);
    }

    /** Segments within one square would shrink to nothing, and are left out. */
    private Cell whole() {
        IntList kept = new IntList(ends.length / 4);
        int[] box = new int[4];
        for (int at = 0; at < ends.length; at += 4) {
            int x0 = (int) Math.floor(ends[at]);
            int y0 = (int) Math.floor(ends[at + 1]);
            int x1 = (int) Math.floor(ends[at + 2]);
            int y1 = (int) Math.floor(ends[at + 3]);
            if (x0 != x1 || y0 != y1) {
                kept.add(at / 4);
            }
            box[0] = Math.min(box[0], Math.min(x0, x1));
            box[1] = Math.min(box[1], Math.min(y0, y1));
            box[2] = Math.max(box[2], Math.max(x0, x1));
            box[3] = Math.max(box[3], Math.max(y0, y1));
        }
        return new Cell(box[0], box[1], box[2] + 1, box[3] + 1, kept.toArray());
    }

    private void share(Cell cell, int levels, List<Cell> cells) {
        if (levels == 0 || cell.segments.length <= FEW || cell.isSquare()) {
            cells.add(cell);
        } else {
            for (Cell half : halves(cell)) {
                share(half, levels - 1, cells);
            }
        }
    }

    private Cell[] halves(Cell cell) {
        boolean wide = cell.right - cell.left >= cell.bottom - cell.top;
        int middle = wide ? (cell.left + cell.right) >> 1 : (cell.top + cell.bottom) >> 1;
        int innerRight = wide ? middle : cell.right;
        int innerBottom = wide ? cell.bottom : middle;
        int innerLeft = wide ? middle : cell.left;
        int innerTop = wide ? cell.top : middle;
        // Bit 0 for the first half and bit 1 for the second.
        byte[] sides = new byte[cell.segments.length];
        int firsts = 0;
        int seconds = 0;
        for (int i = 0, axis = wide ? 0 : 1; i < sides.length; i++) {
            int segment = cell.segments[i];
            int side = (ends[4 * segment + axis] < middle ? 1 : 2) | (ends[4 * segment + 2 + axis] < middle ? 1 : 2);
            if (side == 3) {
                side = (touches(segment, cell.left, cell.top, innerRight, innerBottom) ? 1 : 0)
                        | (touches(segment, innerLeft, innerTop, cell.right, cell.bottom) ? 2 : 0);
            }
            sides[i] = (byte) side;
            firsts += side & 1;
            seconds += side >> 1;
        }
        return new Cell[] {
            new Cell(cell.left, cell.top, innerRight, innerBottom, select(cell.segments, sides, 0, firsts)),
            new Cell(innerLeft, innerTop, cell.right, cell.bottom, select(cell.segments, sides, 1, seconds))
        };
    }

    private static int[] select(int[] segments, byte[] sides, int bit, int count) {
        int[] chosen = new int[count];
        for (int i = 0, filled = 0; filled < count; i++) {
            chosen[filled] = segments[i];
            filled += sides[i] >> bit & 1;
        }
        return chosen;
    }

    private boolean touches(int segment, int left, int top, int right, int bottom) {
        double x0 = ends[4 * segment];
        double y0 = ends[4 * segment + 1];
        double x1 = ends[4 * segment + 2];
        double y1 = ends[4 * segment + 3];
        return (x0 >= left || x1 >= left)
                && (x0 < right || x1 < right)
                && (y0 >= top || y1 >= top)
                && (y0 < bottom || y1 < bottom)
                && Segments.lineMeetsBox(x0, y0, x1, y1, left, top, right, bottom);
    }

    private void search(Cell cell, Found found) {
        int[] segments = cell.segments;
        int firstVertex = found.vertices.size() / 2;
        if (!crossings && hasFewEnds(cell)) {
            for (int segment : segments) {
                mark(ends[4 * segment], ends[4 * segment + 1], cell, firstVertex, found);
                mark(ends[4 * segment + 2], ends[4 * segment + 3], cell, firstVertex, found);
            }
        } else if (segments.length > FEW && cell.isSquare()) {
            mark(cell.left, cell.top, cell, firstVertex, found);
        } else if (segments.length > FEW) {
            progress.checkCancelled();
            for (Cell half : halves(cell)) {
                search(half, found);
            }
        } else {
            for (int i = 0; i < segments.length; i++) {
                int at = 4 * segments[i];
                mark(ends[at], ends[at + 1], cell, firstVertex, found);
                mark(ends[at + 2], ends[at + 3], cell, firstVertex, found);
                for (int j = 0; crossings && j < i; j++) {
                    double share = crossing(at, 4 * segments[j]);
                    if (share > 0) {
                        mark(
                                ends[at] + share * (ends[at + 2] - ends[at]),
                                ends[at + 1] + share * (ends[at + 3] - ends[at + 1]),
                                cell,
                                firstVertex,
                                found);
                    }
                }
            }
        }
    }

    private boolean hasFewEnds(Cell cell) {
        int count = 0;
        for (int i = 0; i < 2 * cell.segments.length && count <= FEW; i++) {
            int at = 4 * cell.segments[i / 2] + 2 * (i % 2);
            count += ends[at] >= cell.left
                            && ends[at] < cell.right
                            && ends[at + 1] >= cell.top
                            && ends[at + 1] < cell.bottom
                    ? 1
                    : 0;
        }
        return count <= FEW;
    }

    /** The share of the way along the first segment at which the second crosses it, or 0. */
    private double crossing(int p, int q) {
        double atStart = side(q, p);
        double atEnd = side(q, p + 2);
        return atStart * atEnd < 0 && side(p, q) * side(p, q + 2) < 0 ? atStart / (atStart - atEnd) : 0;
    }

    private double side(int line, int point) {
        return (ends[line + 2] - ends[line]) * (ends[point + 1] - ends[line + 1])
                - (ends[line + 3] - ends[line + 1]) * (ends[point] - ends[line]);
    }

    /** Makes the square around a point a vertex, if it is in the cell and is none yet. */
    private void mark(double pointX, double pointY, Cell cell, int firstVertex, Found found) {
        if (pointX < cell.left || pointX >= cell.right || pointY < cell.top || pointY >= cell.bottom) {
            return;
        }
        int x = (int) Math.floor(pointX);
        int y = (int) Math.floor(pointY);
        int vertex = found.vertices.size() / 2;
        int[] known = found.vertices.backing();
        // Segments mostly start where a recent one ended.
        for (int at = 2 * vertex - 2; at >= 2 * firstVertex; at -= 2) {
            if (known[at] == x && known[at + 1] == y) {
                return;
            }
        }
        found.vertices.add(x);
        found.vertices.add(y);
        for (int segment : cell.segments) {
            if (touches(segment, x, y, x + 1, y + 1)) {
                found.touches.add(segment);
                found.touches.add(vertex);
            }
        }
    }

    private PlaneGraph connect(List<Found> found, IntList labels) {
        int[] next = new int[labels.size() + 1];
        for (Found part : found) {
            for (int i = 0; i < part.touches.size(); i += 2) {
                next[part.touches.get(i) + 1]++;
            }
        }
        int edges = 0;
        for (int segment = 0; segment < labels.size(); segment++) {
            edges += Math.max(0, next[segment + 1] - 1);
            next[segment + 1] += next[segment];
        }
        PlaneGraph.Builder graph = new PlaneGraph.Builder(
                found.stream().mapToInt(part -> part.vertices.size() / 2).sum(), edges);
        long[] stops = new long[next[labels.size()]];
        for (Found part : found) {
            int first = graph.addVertices(part.vertices);
            for (int i = 0; i < part.touches.size(); i += 2) {
                int at = 4 * part.touches.get(i);
                int vertex = part.touches.get(i + 1);
                int x = part.vertices.get(2 * vertex);
                int y = part.vertices.get(2 * vertex + 1);
                // A segment moves on in x or in y from each square to the next.
                int way = (ends[at + 2] >= ends[at] ? x : -x) + (ends[at + 3] >= ends[at + 1] ? y : -y);
                stops[next[at / 4]++] = LongIntMap.pair(way, first + vertex);
            }
        }
        for (int segment = 0, from = 0; segment < labels.size(); from = next[segment++]) {
            progress.checkCancelled();
            Sorted.sort(stops, from, next[segment]);
            for (int i = from + 1; i < next[segment]; i++) {
                graph.addEdge((int) stops[i - 1], (int) stops[i], labels.get(segment));
            }
        }
        return graph.build();
    }
}
