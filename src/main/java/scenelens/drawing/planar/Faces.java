package scenelens.drawing.planar;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** The pieces into which a {@link PlaneGraph} cuts the page, with their holes. */
public final class Faces {
    /** The face around everything. */
    public static final int OUTSIDE = 0;

    private final PlaneGraph graph;
    private final int[] faceOfHalf;
    private final int[] starts;
    private final long[] twiceAreas;

    /** The halves of each face, one face after another. */
    private final int[] halves;

    public Faces(PlaneGraph graph, Progress progress) {
        this.graph = graph;
        // Numbers the cycles from 1. One with area inside bounds a face; any other is a hole in one.
        faceOfHalf = new int[graph.halfCount()];
        IntList leftmost = new IntList();
        IntList owners = new IntList();
        leftmost.add(0);
        owners.add(OUTSIDE);
        int count = 1;
        for (int first = 0; first < faceOfHalf.length; first++) {
            if (faceOfHalf[first] == 0) {
                progress.checkCancelled();
                owners.add(walk(first, owners.size(), leftmost) > 0 ? count++ : -1);
            }
        }
        placeHoles(owners.backing(), leftmost, progress);
        starts = new int[count + 1];
        twiceAreas = new long[count];
        for (int half = 0; half < faceOfHalf.length; half++) {
            faceOfHalf[half] = owners.get(faceOfHalf[half]);
            starts[faceOfHalf[half] + 1]++;
            twiceAreas[faceOfHalf[half]] += graph.moment(half);
        }
        Sorted.accumulate(starts);
        halves = new int[faceOfHalf.length];
        int[] filled = starts.clone();
        for (int half = 0; half < halves.length; half++) {
            halves[filled[faceOfHalf[half]]++] = half;
        }
    }

    public int count() {
        return starts.length - 1;
    }

    /** The face on a half's left. */
    public int of(int half) {
        return faceOfHalf[half];
    }

    public int[] halves(int face) {
        return Arrays.copyOfRange(halves, starts[face], starts[face + 1]);
    }

    /** In grid steps squared, without its holes. */
    double area(int face) {
        return twiceAreas[face] / 2.0;
    }

    /** Marks a cycle, notes its leftmost vertex, and returns twice its area. */
    private long walk(int first, int cycle, IntList leftmost) {
        long area = 0;
        int left = graph.from(first);
        for (int half = first; faceOfHalf[half] == 0; half = graph.next(half)) {
            faceOfHalf[half] = cycle;
            int from = graph.from(half);
            area += graph.moment(half);
            left = graph.x(from) < graph.x(left) ? from : left;
        }
        leftmost.add(left);
        return area;
    }

    /** A hole belongs to the face that the nearest edge to its left turns towards it. */
    private void placeHoles(int[] owners, IntList leftmost, Progress progress) {
        long[] holes = IntStream.range(1, leftmost.size())
                .filter(cycle -> owners[cycle] < 0)
                .mapToLong(cycle -> LongIntMap.pair(graph.x(leftmost.get(cycle)), cycle))
                .sorted()
                .toArray();
        Bands bands = new Bands(graph, holes.length);
        int[] facing = new int[holes.length];
        Parallel.ranges(holes.length, 256, progress, (from, to) -> {
            for (int i = from; i < to; i++) {
                facing[i] = bands.nearestOnLeft(leftmost.get((int) holes[i]));
            }
        });
        for (int i = 0; i < holes.length; i++) {
            owners[(int) holes[i]] = facing[i] < 0 ? OUTSIDE : owners[faceOfHalf[facing[i]]];
        }
    }

    /** The halves that run towards lower y, by the strips of the page that they pass. */
    private static final class Bands {
        private final PlaneGraph graph;
        private final int top;
        private final int height;

        /** For each half: its least x, its greatest x, and itself. */
        private final List<IntList> bands;

        Bands(PlaneGraph graph, int holes) {
            this.graph = graph;
            int least = 0;
            int most = 0;
            for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
                least = Math.min(least, graph.y(vertex));
                most = Math.max(most, graph.y(vertex));
            }
            top = least;
            int count = Math.min(holes / 8 + 1, 2048);
            height = (most - top) / count + 1;
            bands = Stream.generate(IntList::new).limit(count).toList();
            for (int half = 0; half < graph.halfCount(); half += 2) {
                if (graph.dy(half) != 0) {
                    add(graph.dy(half) < 0 ? half : half + 1);
                }
            }
        }

        private void add(int half) {
            int from = graph.from(half);
            int to = graph.to(half);
            for (int band = (graph.y(to) - top) / height; band <= (graph.y(from) - 1 - top) / height; band++) {
                bands.get(band).add(Math.min(graph.x(from), graph.x(to)), Math.max(graph.x(from), graph.x(to)), half);
            }
        }

        /** The first half that a ray meets which starts a hair below the vertex, or -1. */
        int nearestOnLeft(int vertex) {
            int y = graph.y(vertex);
            IntList band = bands.get((y - top) / height);
            int best = -1;
            double bestX = Double.NEGATIVE_INFINITY;
            double bestSlope = 0;
            int limit = graph.x(vertex);
            int[] entries = band.backing();
            for (int at = 0; at < band.size(); at += 3) {
                if (entries[at] >= limit || entries[at + 1] < bestX - 1) {
                    continue;
                }
                int half = entries[at + 2];
                int upper = graph.to(half);
                if (graph.y(upper) <= y && y < graph.y(graph.from(half))) {
                    double slope = (double) graph.dx(half) / graph.dy(half);
                    double x = graph.x(upper) + (y - graph.y(upper)) * slope;
                    if (x < limit && (x > bestX || (x == bestX && slope > bestSlope))) {
                        best = half;
                        bestX = x;
                        bestSlope = slope;
                    }
                }
            }
            return best;
        }
    }
}
