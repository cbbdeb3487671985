package scenelens.drawing.planar;

import java.util.function.IntToDoubleFunction;
import scenelens.util.DisjointSets;
import scenelens.util.IntList;

/**
 * Drops the strokes that are too short to mean anything: small tangles that touch no other line, and spurs with a free
 * end. A short stretch between two lines stays, since it would leave a gap.
 */
public final class Pruning {
    private static final int DROPPED = -1;

    private Pruning() {}

    /**
     * Makes the labels of such edges negative.
     *
     * @param labels one for each edge
     * @param shortest by label, in grid steps; 0 for lines that always stay
     */
    public static void prune(PlaneGraph graph, int[] labels, IntToDoubleFunction shortest) {
        DisjointSets tangles = new DisjointSets(graph.vertexCount());
        for (int half = 0; half < graph.halfCount(); half += 2) {
            tangles.join(graph.from(half), graph.to(half));
        }
        // Each edge counts as its share of the shortest line of its kind.
        double[] worth = new double[labels.length];
        double[] sums = new double[graph.vertexCount()];
        for (int edge = 0; edge < labels.length; edge++) {
            worth[edge] = graph.length(2 * edge) / shortest.applyAsDouble(labels[edge]);
            sums[tangles.find(graph.from(2 * edge))] += worth[edge];
        }
        IntList spur = new IntList();
        for (int first = 0; first < graph.halfCount(); first++) {
            if (sums[tangles.find(graph.from(first))] < 1) {
                labels[first / 2] = DROPPED;
            } else if (graph.degree(graph.from(first)) == 1) {
                spur.truncate(0);
                double sum = 0;
                for (int half = first; sum < 1; half = graph.next(half)) {
                    spur.add(half);
                    sum += worth[half / 2];
                    if (graph.degree(graph.to(half)) != 2) {
                        break;
                    }
                }
                for (int i = 0; sum < 1 && i < spur.size(); i++) {
                    labels[spur.get(i) / 2] = DROPPED;
                }
            }
        }
    }
}
