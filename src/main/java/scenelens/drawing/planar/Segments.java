package scenelens.drawing.planar;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import scenelens.util.IntList;

/** A growing list of segments on the page, each with a label. */
public final class Segments {
    /** The label of a border that the geometry makes. */
    public static final int HARD = 0;

    /** The label of a border between tones or a texture's colours, whose place is a matter of choice. */
    public static final int SOFT = 1;

    /** x0, y0, x1, y1 per segment. */
    public double[] ends = new double[16];

    public final IntList labels = new IntList(4);

    public int count() {
        return labels.size();
    }

    public void add(double x0, double y0, double x1, double y1, int label) {
        int at = reserve(1);
        ends[at] = x0;
        ends[at + 1] = y0;
        ends[at + 2] = x1;
        ends[at + 3] = y1;
        labels.add(label);
    }

    public void addAll(Segments others, IntUnaryOperator relabel) {
        int at = reserve(others.count());
        System.arraycopy(others.ends, 0, ends, at, 4 * others.count());
        for (int i = 0; i < others.count(); i++) {
            labels.add(relabel.applyAsInt(others.labels.get(i)));
        }
    }

    /** Whether the endless line through two points meets a box. */
    public static boolean lineMeetsBox(
            double x0, double y0, double x1, double y1, double left, double top, double right, double bottom) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        return Math.abs(dx * (top + bottom - 2 * y0) - dy * (left + right - 2 * x0))
                <= Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left);
    }

    /** Makes room for this many more. */
    public void expect(int more) {
        reserve(more);
    }

    /** Drops the segments and their memory. */
    public void clear() {
        ends = new double[0];
        labels.truncate(0);
    }

    private int reserve(int more) {
        int needed = Math.multiplyExact(4, count() + more);
        if (needed > ends.length) {
            ends = Arrays.copyOf(ends, Math.max(needed, ends.length + ends.length / 2));
        }
        return 4 * count();
    }
}
