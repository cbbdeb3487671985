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

    /** From each point to the next. */
    final double[] lengths;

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
        lengths = new double[count];
        measure();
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
        Vector2d move = new Vector2d();
        for (int i = 1; i < last(); i++) {
            if (slacks[i] <= outlineSlack) {
                continue;
            }
            move.zero();
            addWays(oldXs, oldYs, i, -1, move);
            addWays(oldXs, oldYs, i, 1, move);
            move.div(5);
            // A point that would move further is a corner.
            if (move.length() <= slacks[i]) {
                xs[i] += (int) Math.round(move.x);
                ys[i] += (int) Math.round(move.y);
            }
        }
        measure();
        return this;
    }

    /** Adds the ways from a point to the places two and four slacks along the line, or to the line's end. */
    private void addWays(int[] oldXs, int[] oldYs, int from, int step, Vector2d sum) {
        int end = step < 0 ? 0 : last();
        int at = from;
        double walked = 0;
        for (int multiple = 2; multiple <= 4; multiple += 2) {
            double distance = multiple * slacks[from];
            for (; at != end && walked + lengths[Math.min(at, at + step)] <= distance; at += step) {
                walked += lengths[Math.min(at, at + step)];
            }
            sum.add(oldXs[at] - oldXs[from], oldYs[at] - oldYs[from]);
            if (at != end) {
                double share = (distance - walked) / lengths[Math.min(at, at + step)];
                sum.add(share * (oldXs[at + step] - oldXs[at]), share * (oldYs[at + step] - oldYs[at]));
            }
        }
    }

    private void measure() {
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = distance(i, i + 1);
        }
    }

    int last() {
        return xs.length - 1;
    }

    double distance(int one, int other) {
        return Vector2d.distance(xs[one], ys[one], xs[other], ys[other]);
    }
}
