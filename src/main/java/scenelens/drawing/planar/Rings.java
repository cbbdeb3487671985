package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import scenelens.drawing.model.Spline;
import scenelens.util.IntList;

/** Walks around sets of a plane graph's faces. */
public final class Rings {
    /** A border between tones or a texture's colours may move this many times as far as an outline. */
    private static final double SOFT_SLACK = 3;

    private Rings() {}

    /** The closed borders of the faces, as halves that have those faces on their left. */
    private static List<IntList> around(PlaneGraph graph, Faces faces, IntPredicate inside) {
        IntPredicate leaves = half -> inside.test(faces.of(half)) && !inside.test(faces.of(half ^ 1));
        return walk(graph, leaves, leaves);
    }

    /**
     * The fitted borders of the faces, each ring on its own.
     *
     * @param speck in grid steps squared; smaller islands and holes are left out if their border is mostly soft
     */
    public static List<Spline> fitted(
            PlaneGraph graph, Faces faces, IntPredicate inside, double slack, double speck, boolean curves) {
        List<Spline> rings = new ArrayList<>();
        for (IntList ring : around(graph, faces, inside)) {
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

    /** The cycles of halves that pass {@code border}, through those that pass {@code start}. */
    static List<IntList> walk(PlaneGraph graph, IntPredicate start, IntPredicate border) {
        List<IntList> rings = new ArrayList<>();
        BitSet walked = new BitSet();
        for (int first = 0; first < graph.halfCount(); first++) {
            if (start.test(first) && !walked.get(first)) {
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
