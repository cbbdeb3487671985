package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import scenelens.drawing.model.Spline;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Walks around sets of a plane graph's faces. */
public final class Rings {
    /** A border between tones or a texture's colours may move this many times as far as an outline. */
    private static final double SOFT_SLACK = 3;

    private Rings() {}

    /**
     * For each of {@code count} levels, the fitted borders of the faces that lie above it, each ring on its own.
     *
     * @param levels one for each face, from 0 to {@code count}
     * @param speck in grid steps squared; smaller islands and holes are left out if their border is mostly soft
     */
    public static List<List<Spline>> contours(
            PlaneGraph graph,
            Faces faces,
            int[] levels,
            int count,
            double slack,
            double speck,
            boolean curves,
            Progress progress) {
        List<IntList> leaving = Stream.generate(IntList::new).limit(count).toList();
        for (int half = 0; count > 0 && half < graph.halfCount(); half++) {
            for (int level = levels[faces.of(half ^ 1)]; level < levels[faces.of(half)]; level++) {
                leaving.get(level).add(half);
            }
        }
        return Parallel.map(
                count,
                progress,
                level -> fitted(
                        graph,
                        walk(
                                graph,
                                leaving.get(level),
                                half -> levels[faces.of(half)] > level && levels[faces.of(half ^ 1)] <= level),
                        slack,
                        speck,
                        curves));
    }

    private static List<Spline> fitted(
            PlaneGraph graph, List<IntList> walked, double slack, double speck, boolean curves) {
        List<Spline> rings = new ArrayList<>();
        for (IntList ring : walked) {
            long twiceArea = 0;
            double softness = 0;
            for (int i = 0; i < ring.size(); i++) {
                twiceArea += graph.moment(ring.get(i));
                softness += (graph.label(ring.get(i)) == Segments.SOFT ? 1 : -1) * graph.length(ring.get(i));
            }
            if (Math.abs(twiceArea) >= 2 * (softness > 0 ? speck : slack * slack)) {
                Polyline.startAtTheEdge(graph, ring);
                Spline spline = CurveFitter.fitLoop(border(graph, ring, slack), curves);
                if (spline.mayHaveArea()) {
                    rings.add(spline);
                }
            }
        }
        return rings;
    }

    /** A border between fills, with its soft stretches evened out. */
    static Polyline border(PlaneGraph graph, IntList halves, double slack) {
        return new Polyline(graph, halves, half -> graph.label(half) == Segments.SOFT ? SOFT_SLACK * slack : slack)
                .smoothed(slack);
    }

    /** The cycles of halves that pass {@code border}, through the {@code firsts}. */
    static List<IntList> walk(PlaneGraph graph, IntList firsts, IntPredicate border) {
        List<IntList> rings = new ArrayList<>();
        BitSet walked = new BitSet(graph.halfCount());
        for (int i = 0; i < firsts.size(); i++) {
            int first = firsts.get(i);
            if (!walked.get(first)) {
                IntList ring = new IntList();
                for (int half = first; !walked.get(half); half = onward(graph, half, border)) {
                    walked.set(half);
                    ring.add(half);
                }
                rings.add(ring);
            }
        }
        return rings;
    }

    /** The next half around the face on the left that passes the test. */
    static int onward(PlaneGraph graph, int half, IntPredicate wanted) {
        int next = graph.next(half);
        while (!wanted.test(next)) {
            next = graph.turned(next);
        }
        return next;
    }
}
