package scenelens.format.fbx.motion;

import java.util.Arrays;
import java.util.stream.IntStream;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.util.Sorted;

/** One number over time. Each key says how the curve goes on to the next; a cubic stretch is a Bezier in time too. */
final class Curve {
    /** A handle's length where it has no weight, as a share of its stretch. */
    static final float THIRD = 1 / 3f;

    private static final int BISECTIONS = 40;

    /** In seconds. */
    final double[] times;

    final float[] values;
    final Stretch[] stretches;

    /** Per key, before it and after it: the slope per second, and the handle's length. */
    final float[] slopesIn;

    final float[] slopesOut;
    final float[] weightsIn;
    final float[] weightsOut;

    private final Extrapolation before;
    private final Extrapolation after;

    enum Stretch {
        HOLD,
        /** Jumps to the next key's value at once. */
        HOLD_NEXT,
        LINEAR,
        CUBIC
    }

    /**
     * What happens beyond the keys.
     *
     * @param type the file's letter: C holds, K keeps the slope, R repeats, A adds each repeat on, M mirrors
     * @param repeats negative for no end
     */
    private record Extrapolation(char type, double repeats) {
        static Extrapolation of(FbxRecord record) {
            return new Extrapolation(
                    (char) record.child("Type").number('C'),
                    record.child("Repetition").number(-1));
        }
    }

    /** Of at least one key, for a reader to fill in. */
    Curve(int keys, FbxRecord record) {
        times = new double[keys];
        values = new float[keys];
        stretches = new Stretch[keys];
        slopesIn = new float[keys];
        slopesOut = new float[keys];
        weightsIn = new float[keys];
        weightsOut = new float[keys];
        Arrays.fill(stretches, Stretch.LINEAR);
        Arrays.fill(weightsIn, THIRD);
        Arrays.fill(weightsOut, THIRD);
        before = Extrapolation.of(record.child("Pre-Extrapolation"));
        after = Extrapolation.of(record.child("Post-Extrapolation"));
    }

    int keys() {
        return times.length;
    }

    boolean varies() {
        return IntStream.range(1, keys()).anyMatch(key -> values[key] != values[0]);
    }

    /** The slope of the line from a key to the next; 0 where there is none. */
    double chord(int key) {
        return key >= 0 && key + 1 < keys() && times[key + 1] > times[key]
                ? ((double) values[key + 1] - values[key]) / (times[key + 1] - times[key])
                : 0;
    }

    double at(double time) {
        int last = keys() - 1;
        if (time >= times[0] && time <= times[last]) {
            return within(time);
        }
        boolean early = time < times[0];
        Extrapolation way = early ? before : after;
        int key = early ? 0 : last;
        double span = times[last] - times[0];
        if (!(span > 0) || "KRAM".indexOf(way.type) < 0 || (way.type != 'K' && way.repeats == 0)) {
            return values[key];
        } else if (way.type == 'K') {
            return values[key] + (early ? slopesOut[0] : slopesIn[last]) * (time - times[key]);
        }
        double cycles = Math.abs(time - times[key]) / span;
        double done = way.repeats > 0 ? Math.min(Math.floor(cycles), way.repeats - 1) : Math.floor(cycles);
        double share = Math.min(1, cycles - done);
        boolean backwards = early != (way.type == 'M' && done % 2 == 0);
        double gain = way.type == 'A' ? (done + 1) * (values[key] - values[last - key]) : 0;
        return within(times[0] + span * (backwards ? 1 - share : share)) + gain;
    }

    private double within(double time) {
        // A frame's time, worked out in another way, may fall a rounding short of its key.
        int key = Math.max(0, Sorted.floor(times, time + 1e-9));
        if (key + 1 == keys() || time <= times[key] + 1e-9 || !(times[key + 1] > times[key])) {
            return values[key];
        }
        double span = times[key + 1] - times[key];
        double share = (time - times[key]) / span;
        return switch (stretches[key]) {
            case HOLD -> values[key];
            case HOLD_NEXT -> values[key + 1];
            case LINEAR -> values[key] + share * ((double) values[key + 1] - values[key]);
            case CUBIC ->
                bezier(
                        values[key],
                        values[key] + span * weightsOut[key] * slopesOut[key],
                        values[key + 1] - span * weightsIn[key + 1] * slopesIn[key + 1],
                        values[key + 1],
                        parameter(share, weightsOut[key], weightsIn[key + 1]));
        };
    }

    private static double parameter(double share, float out, float in) {
        if (out == THIRD && in == THIRD) {
            return share;
        }
        double t = 0.5;
        for (int step = 2; step < BISECTIONS; step++) {
            t += Math.scalb(bezier(0, out, 1 - in, 1, t) < share ? 1.0 : -1.0, -step);
        }
        return t;
    }

    private static double bezier(double a, double b, double c, double d, double t) {
        double u = 1 - t;
        return u * u * u * a + 3 * u * t * (u * b + t * c) + t * t * t * d;
    }
}
