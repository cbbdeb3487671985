package scenelens.export.rig;

import java.util.stream.IntStream;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;
import scenelens.util.IntList;

/** One property of one node at every frame of a clip, from which the keys that add nothing are dropped. */
final class Sampled {
    /** Of a unit quaternion's components, and of the span of any other value. */
    private static final double TOLERANCE = 2e-5;

    private final Track.Target target;
    private final double[] rest;
    private final int width;
    private final float[] values;

    /** Every frame starts with the value at rest. */
    Sampled(Track.Target target, double[] rest, int frames) {
        this.target = target;
        this.rest = rest;
        width = rest.length;
        values = new float[Math.multiplyExact(frames, width)];
        for (int frame = 0; frame < frames; frame++) {
            set(frame, rest);
        }
    }

    void set(int frame, double[] value) {
        for (int c = 0; c < Math.min(width, value.length); c++) {
            values[frame * width + c] = Float.isFinite((float) value[c]) ? (float) value[c] : (float) rest[c];
        }
    }

    boolean leavesRest() {
        double tolerance = tolerance();
        return IntStream.range(0, values.length).anyMatch(at -> Math.abs(values[at] - rest[at % width]) > tolerance);
    }

    /** Never finer than floats can tell. */
    private double tolerance() {
        double tolerance = target == Track.Target.ROTATION ? TOLERANCE : 1e-7;
        for (int at = 0; at < values.length && target != Track.Target.ROTATION; at++) {
            double span = Math.abs(values[at] - values[at % width]);
            tolerance = Math.max(tolerance, Math.max(TOLERANCE * span, 4 * Math.ulp(values[at])));
        }
        return tolerance;
    }

    /** The first frame, the last, and between them each time the farthest that a straight run reaches. */
    Track track(NodeKey node, float[] times, Track.Interpolation interpolation) {
        double tolerance = tolerance();
        IntList kept = new IntList();
        kept.add(0);
        for (int from = 0, last = times.length - 1; from < last; ) {
            int reach = 1;
            int step = 1;
            for (boolean growing = true; step > 0; step = growing ? 2 * step : step / 2) {
                int to = from + reach + step;
                if (to <= last && fits(from, to, times, interpolation, tolerance)) {
                    reach += step;
                } else {
                    growing = false;
                }
            }
            from += reach;
            kept.add(from);
        }
        int[] frames = kept.toArray();
        float[] keys = DataArray.of("", width, values).select(frames).floats();
        return new Track(
                node,
                target,
                interpolation,
                DataArray.of("Times", 1, times).select(frames),
                DataArray.of("Values", target == Track.Target.WEIGHTS ? 1 : width, keys));
    }

    private boolean fits(int from, int to, float[] times, Track.Interpolation interpolation, double tolerance) {
        double cosine = 0;
        for (int c = 0; c < width; c++) {
            cosine += (double) values[from * width + c] * values[to * width + c];
        }
        // Near half a turn, players may go round either way.
        if (target == Track.Target.ROTATION && cosine < 0.1) {
            return false;
        }
        double arc = target == Track.Target.ROTATION && cosine < 1 ? Math.acos(cosine) : 0;
        for (int frame = from + 1; frame < to; frame++) {
            double t = interpolation == Track.Interpolation.STEP
                    ? 0
                    : (times[frame] - times[from]) / (double) (times[to] - times[from]);
            double before = arc > 0 ? Math.sin((1 - t) * arc) / Math.sin(arc) : 1 - t;
            double after = arc > 0 ? Math.sin(t * arc) / Math.sin(arc) : t;
            for (int c = 0; c < width; c++) {
                double between = before * values[from * width + c] + after * values[to * width + c];
                if (Math.abs(between - values[frame * width + c]) > tolerance) {
                    return false;
                }
            }
        }
        return true;
    }
}
