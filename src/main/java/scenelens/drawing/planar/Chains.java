package scenelens.drawing.planar;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ObjIntConsumer;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Joins a graph's edges of one label into long lines, going as straight on as possible where several meet. */
public final class Chains {
    private static final int END = -1;

    /** At a vertex with more edges than this, each looks for a partner among this many. */
    private static final int CANDIDATES = 16;

    private final PlaneGraph graph;

    /** For each half, the other half at its origin that continues it. */
    private final int[] partners;

    private Chains(PlaneGraph graph) {
        this.graph = graph;
        partners = new int[graph.halfCount()];
        Arrays.fill(partners, END);
    }

    /** Hands over each line, simplified, with its label. */
    public static void of(PlaneGraph graph, double slack, Progress progress, ObjIntConsumer<int[]> lines) {
        Chains chains = new Chains(graph);
        Parallel.ranges(graph.vertexCount(), 1 << 12, progress, (from, to) -> {
            for (int vertex = from; vertex < to; vertex++) {
                for (double least : new double[] {0.995, 0.8, -2}) {
                    chains.pair(vertex, least);
                }
            }
        });
        BitSet walked = new BitSet();
        for (boolean loops : new boolean[] {false, true}) {
            for (int first = 0; first < graph.halfCount(); first++) {
                if (!walked.get(first / 2) && (loops || chains.partners[first] == END)) {
                    progress.checkCancelled();
                    lines.accept(chains.walk(first, walked, slack), graph.label(first));
                }
            }
        }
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
                if (other != half && partners[other] == END && graph.label(other) == graph.label(half)) {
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

    private int[] walk(int first, BitSet walked, double slack) {
        IntList chain = new IntList();
        chain.add(graph.from(first));
        for (int half = first; half != END && !walked.get(half / 2); half = partners[half ^ 1]) {
            walked.set(half / 2);
            chain.add(graph.to(half));
        }
        IntList line = new IntList();
        Simplifier.keep(graph, chain, slack, place -> {
            line.add(graph.x(chain.get(place)));
            line.add(graph.y(chain.get(place)));
        });
        return line.toArray();
    }
}
