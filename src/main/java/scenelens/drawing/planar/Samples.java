package scenelens.drawing.planar;

/** The points by which a curve is judged: a stretch of a polyline, with more along its long edges. */
final class Samples {
    /** No two samples are further apart than this share of the stretch. */
    private static final int LEAST = 16;

    /** From the first point. */
    double[] xs = new double[0];

    double[] ys = xs;
    double[] slacks = xs;

    /** The share of the length up to each sample, which a fit may move. */
    double[] shares = xs;

    int count;
    double length;
    int originX;
    int originY;

    /** Takes another stretch. The arrays are kept, since a line is tried a hundred times over. */
    Samples of(Polyline line, int from, int to) {
        originX = line.xs[from];
        originY = line.ys[from];
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += line.lengths[i];
        }
        length = sum;
        int most = 2 * (to - from) + LEAST + 2;
        if (most > xs.length) {
            xs = new double[Math.max(most, 2 * xs.length)];
            ys = new double[xs.length];
            slacks = new double[xs.length];
            shares = new double[xs.length];
        }
        slacks[0] = line.slacks[from];
        int at = 1;
        double walked = 0;
        for (int i = from; i < to; i++) {
            double edge = line.lengths[i];
            // A curve through the ends of an edge strays most in its middle.
            int parts =
                    edge < 6 * line.slacks[i] && edge * LEAST < length ? 1 : 2 + 2 * (int) (edge * LEAST / length / 2);
            for (int part = 1; part <= parts; part++, at++) {
                double t = (double) part / parts;
                xs[at] = line.xs[i] - originX + t * (line.xs[i + 1] - line.xs[i]);
                ys[at] = line.ys[i] - originY + t * (line.ys[i + 1] - line.ys[i]);
                slacks[at] = part == parts ? line.slacks[i + 1] : Math.min(line.slacks[i], line.slacks[i + 1]);
                shares[at] = (walked + t * edge) / length;
            }
            walked += edge;
        }
        count = at;
        return this;
    }

    double endX() {
        return xs[count - 1];
    }

    double endY() {
        return ys[count - 1];
    }

    /** Adds a place, given from the first point, to the grid. */
    int gridX(double x) {
        return originX + (int) Math.round(x);
    }

    int gridY(double y) {
        return originY + (int) Math.round(y);
    }
}
