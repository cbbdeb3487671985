package scenelens.drawing.planar;

import java.util.function.IntConsumer;
import scenelens.util.IntList;

/** Douglas and Peucker's simplification of a line. */
final class Simplifier {
    /** Longer stretches are halved first, which bounds the method's quadratic worst case. */
    private static final int LONGEST = 2048;

    private Simplifier() {}

    /** Reports the places in a chain of vertices, its ends among them, that keep it within {@code slack} grid steps. */
    static void keep(PlaneGraph graph, IntList chain, double slack, IntConsumer kept) {
        kept.accept(0);
        between(graph, chain, 0, chain.size() - 1, slack * slack, kept);
        kept.accept(chain.size() - 1);
    }

    /** From a point to the segment that runs from the origin to {@code dx}, {@code dy}. */
    static double distanceSquared(double x, double y, double dx, double dy) {
        double length = dx * dx + dy * dy;
        double along = x * dx + y * dy;
        double share = along <= 0 ? 0 : along >= length ? 1 : along / length;
        return (x - share * dx) * (x - share * dx) + (y - share * dy) * (y - share * dy);
    }

    private static void between(
            PlaneGraph graph, IntList chain, int first, int last, double slackSquared, IntConsumer kept) {
        double x = graph.x(chain.get(first));
        double y = graph.y(chain.get(first));
        double dx = graph.x(chain.get(last)) - x;
        double dy = graph.y(chain.get(last)) - y;
        int furthest = -1;
        double most = slackSquared;
        for (int i = first + 1; i < last; i++) {
            double distance = distanceSquared(graph.x(chain.get(i)) - x, graph.y(chain.get(i)) - y, dx, dy);
            if (distance > most) {
                most = distance;
                furthest = i;
            }
        }
        if (furthest >= 0) {
            int split = last - first > LONGEST ? (first + last) >>> 1 : furthest;
            between(graph, chain, first, split, slackSquared, kept);
            kept.accept(split);
            between(graph, chain, split, last, slackSquared, kept);
        }
    }
}
