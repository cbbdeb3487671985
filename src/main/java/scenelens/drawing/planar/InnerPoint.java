package scenelens.drawing.planar;

import java.util.Arrays;
import org.joml.Vector2d;

/** Finds a point of a face that is further from its borders than rounding can have moved them, if it has one. */
public final class InnerPoint {
    /** In grid steps, squared. */
    private static final double CLEAR = 1;

    private static final int MOST_LINES = 255;

    private InnerPoint() {}

    /** Tries the middle of the widest stretch on ever more lines across the face. */
    public static Vector2d of(PlaneGraph graph, int[] halves) {
        int top = Integer.MAX_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int half : halves) {
            top = Math.min(top, graph.y(graph.from(half)));
            bottom = Math.max(bottom, graph.y(graph.from(half)));
        }
        Vector2d best = new Vector2d();
        double bestRoom = -1;
        double[] crossings = new double[halves.length];
        for (int line = 1; line <= Math.min(MOST_LINES, bottom - top) && bestRoom < CLEAR; line++) {
            double share = Integer.toUnsignedLong(Integer.reverse(line)) / 0x1p32;
            double y = top + Math.floor(share * (bottom - top)) + 0.5;
            double x = middleOfWidest(graph, halves, y, crossings);
            double room = room(graph, halves, x, y);
            if (room > bestRoom) {
                bestRoom = room;
                best.set(x, y);
            }
        }
        return best;
    }

    private static double middleOfWidest(PlaneGraph graph, int[] halves, double y, double[] crossings) {
        int count = 0;
        for (int half : halves) {
            int from = graph.from(half);
            if (graph.y(from) < y != graph.y(graph.to(half)) < y) {
                crossings[count++] = graph.x(from) + (y - graph.y(from)) * graph.dx(half) / graph.dy(half);
            }
        }
        Arrays.sort(crossings, 0, count);
        int widest = 0;
        for (int i = 2; i < count; i += 2) {
            widest = crossings[i + 1] - crossings[i] > crossings[widest + 1] - crossings[widest] ? i : widest;
        }
        return (crossings[widest] + crossings[widest + 1]) / 2;
    }

    private static double room(PlaneGraph graph, int[] halves, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int half : halves) {
            int from = graph.from(half);
            least = Math.min(
                    least,
                    Simplifier.distanceSquared(
                            x - graph.x(from), y - graph.y(from), (double) graph.dx(half), (double) graph.dy(half)));
        }
        return least;
    }
}
