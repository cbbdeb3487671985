package scenelens.drawing.planar;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector2d;
import scenelens.util.IntList;

/** Points on the grid, each with the number of steps by which a fitted outline may miss it. */
final class Polyline {
    final int[] xs;
    final int[] ys;
    final double[] slacks;

    /** Along halves that follow each other. A point has the lesser slack of its two edges. */
    Polyline(PlaneGraph graph, IntList halves, IntToDoubleFunction slackOfHalf) {
        int count = halves.size();
        boolean closed = graph.from(halves.get(0)) == graph.to(halves.last());
        xs = new int[count + 1];
        ys = new int[count + 1];
        slacks = new double[count + 1];
        Arrays.fill(slacks, Double.POSITIVE_INFINITY);
        for (int i = 0; i < count; i++) {
            int half = halves.get(i);
            xs[i] = graph.x(graph.from(half));
            ys[i] = graph.y(graph.from(half));
            slacks[i + 1] = slackOfHalf.applyAsDouble(half);
            slacks[i] = Math.min(slacks[i], slacks[i + 1]);
        }
        xs[count] = graph.x(graph.to(halves.last()));
        ys[count] = graph.y(graph.to(halves.last()));
        if (closed) {
            slacks[0] = Math.min(slacks[0], slacks[count]);
            slacks[count] = slacks[0];
        }
    }

    /** Turns a loop of halves to start where it is furthest up and left, which is a real corner if it has any. */
    static void startAtTheEdge(PlaneGraph graph, IntList loop) {
        int[] halves = loop.toArray();
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < halves.length; i++) {
            double place = graph.x(graph.from(halves[i])) + Math.PI * graph.y(graph.from(halves[i]));
            if (place < least) {
                least = place;
                best = i;
            }
        }
        for (int i = 0; i < halves.length; i++) {
            loop.set(i, halves[(best + i) % halves.length]);
        }
    }

    /** Evens out the points that have more than an outline's slack, each by at most its own. The ends stay. */
    Polyline smoothed(double outlineSlack) {
        int[] oldXs = xs.clone();
        int[] oldYs = ys.clone();
        for (int i = 1; i < last(); i++) {
            if (slacks[i] <= outlineSlack) {
                continue;
            }
            Vector2d move = new Vector2d();
            for (int share = 1; share <= 2; share++) {
                move.add(along(oldXs, oldYs, i, -1, 2 * share * slacks[i]))
                        .add(along(oldXs, oldYs, i, 1, 2 * share * slacks[i]));
            }
            move.div(5);
            // A point that would move further is a corner.
            if (move.length() <= slacks[i]) {
                xs[i] += (int) Math.round(move.x);
                ys[i] += (int) Math.round(move.y);
            }
        }
        return this;
    }

    /** The way from a point to the place at a distance along the line, or to the line's end. */
    private static Vector2d along(int[] xs, int[] ys, int from, int step, double distance) {
        Vector2d way = new Vector2d();
        double left = distance;
        for (int i = from; left > 0 && i + step >= 0 && i + step < xs.length; i += step) {
            double length = Vector2d.distance(xs[i], ys[i], xs[i + step], ys[i + step]);
            double share = Math.min(1, left / length);
            way.add(share * (xs[i + step] - xs[i]), share * (ys[i + step] - ys[i]));
            left -= length;
        }
        return way;
    }

    int last() {
        return xs.length - 1;
    }

    double distance(int one, int other) {
        return Vector2d.distance(xs[one], ys[one], xs[other], ys[other]);
    }
}
