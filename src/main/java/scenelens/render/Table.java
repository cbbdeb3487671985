package scenelens.render;

/** A function on the unit square, known at the corners of {@code steps} by {@code steps} cells and linear between. */
final class Table {
    final int steps;

    private final float[] values;

    Table(int steps) {
        this.steps = steps;
        values = new float[(steps + 1) * (steps + 1)];
    }

    void set(int column, int row, double value) {
        values[row * (steps + 1) + column] = (float) value;
    }

    double at(double x, double y) {
        int column = Math.min(steps - 1, (int) (x * steps));
        int row = Math.min(steps - 1, (int) (y * steps));
        double across = x * steps - column;
        int at = row * (steps + 1) + column;
        double upper = values[at] + across * (values[at + 1] - values[at]);
        at += steps + 1;
        return upper + (y * steps - row) * (values[at] + across * (values[at + 1] - values[at]) - upper);
    }
}
