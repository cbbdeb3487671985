package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import scenelens.drawing.model.Spline;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Joins a graph's edges of one label into long lines, going as straight on as possible where several meet. */
public final class Chains {
    private static final int END = -1;

    /** At a vertex with more edges than this, each looks for a partner among this many. */
    private static final int CANDIDATES = 16;

    /** The cosines of the turns that are allowed, one round after another. */
    private static final double[] TURNS = {0.995, 0.8, -2};

    private final PlaneGraph graph;
    private final int[] labels;

    /** For each half, the other half at its origin that continues it. */
    private final int[] partners;

    private Chains(PlaneGraph graph, int[] labels) {
        this.labels = labels;
        this.graph = graph;
        partners = new int[graph.halfCount()];
        Arrays.fill(partners, END);
    }

    /** A line and the label of its edges. */
    public record Line(Spline spline, int label) {}

    /** The fitted lines. {@code labels} has one for each edge; edges with a negative one are left out. */
    public static List<Line> of(PlaneGraph graph, int[] labels, double slack, boolean curves, Progress progress) {
        Chains chains = new Chains(graph, labels);
        Parallel.ranges(graph.vertexCount(), 1 << 12, progress.part(0, 0.2), (from, to) -> {
            for (int vertex = from; vertex < to; vertex++) {
                for (double least : TURNS) {
                    chains.pair(vertex, least);
                }
            }
        });
        BitSet walked = new BitSet();
        List<IntList> found = new ArrayList<>();
        for (boolean loops : new boolean[] {false, true}) {
            for (int first = 0; first < graph.halfCount(); first++) {
                if (labels[first / 2] >= 0 && !walked.get(first / 2) && (loops || chains.partners[first] == END)) {
                    progress.checkCancelled();
                    found.add(chains.walk(first, walked));
                }
            }
        }
        return Parallel.map(found.size(), progress.part(0.2, 1), i -> chains.fit(found.get(i), slack, curves));
    }

    /** Pairs the free halves at a vertex whose turn has at least this cosine. */
    private void pair(int vertex, double leastCosine) {
        int degree = graph.degree(vertex);
        for (int i = 0; i < degree; i++) {
            int half = graph.leaving(vertex, i);
            int best = END;
            double straightest = leastCosine;
            int tries = partners[half] == END ? Math.min(degree, CANDIDATES) : 0;
            for (int j = 0; j < tries; j++) {
                int other = graph.leaving(vertex, (i + (degree - tries) / 2 + j) % degree);
                if (other != half && partners[other] == END && labels[other / 2] == labels[half / 2]) {
                    double cosine = -dot(half, other) / Math.sqrt(dot(half, half) * dot(other, other));
                    if (cosine > straightest) {
                        straightest = cosine;
                        best = other;
                    }
                }
            }
            if (best != END) {
                partners[half] = best;
                partners[best] = half;
            }
        }
    }

    private double dot(int one, int other) {
        return (double) (graph.dx(one) * graph.dx(other) + graph.dy(one) * graph.dy(other));
    }

    private IntList walk(int first, BitSet walked) {
        IntList chain = new IntList(4);
        for (int half = first; half != END && !walked.get(half / 2); half = partners[half ^ 1]) {
            walked.set(half / 2);
            chain.add(half);
        }
        return chain;
    }

    private Line fit(IntList chain, double slack, boolean curves) {
        boolean loop = graph.from(chain.get(0)) == graph.to(chain.last());
        if (loop) {
            Polyline.startAtTheEdge(graph, chain);
        }
        Polyline line = new Polyline(graph, chain, half -> slack);
        return new Line(
                loop ? CurveFitter.fitLoop(line, curves) : CurveFitter.fit(line, curves), labels[chain.get(0) / 2]);
    }
}
