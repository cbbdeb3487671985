package scenelens.scene.rig;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;

/**
 * The keys of one property of one node.
 *
 * @param times in seconds, one row for each key
 * @param values {@link #width} numbers for each key, however its rows are cut; for a cubic spline three times that: the
 *     tangent before, the value and the tangent after
 *
 * @param curve the value at any time, where the format has its own way between the keys
 */
public record Track(
        NodeKey node,
        Target target,
        Interpolation interpolation,
        DataArray times,
        DataArray values,
        @Nullable DoubleFunction<double[]> curve) {
    public Track(NodeKey node, Target target, Interpolation interpolation, DataArray times, DataArray values) {
        this(node, target, interpolation, times, values, null);
    }

    /** Keys to show as the file has them, of the property that the name of {@code values} gives. */
    public static Track stated(
            NodeKey node,
            Interpolation interpolation,
            DataArray times,
            DataArray values,
            @Nullable DoubleFunction<double[]> curve) {
        return new Track(node, Target.STATED, interpolation, times, values, curve);
    }

    public enum Target {
        TRANSLATION,
        /** A quaternion: x, y, z and w. */
        ROTATION,
        SCALE,
        /** One for each blend shape. */
        WEIGHTS,
        /** A property in the file's own terms. It moves nothing: its clip's {@link Motion} does. */
        STATED
    }

    public enum Interpolation {
        STEP,
        LINEAR,
        CUBIC_SPLINE,
        /** Each key has a way of its own, which the track's curve follows. */
        PER_KEY
    }

    /** Such as "rotation", or the file's word. */
    public String property() {
        return target == Target.STATED
                ? Words.printable(values.name())
                : target.name().toLowerCase(Locale.ROOT);
    }

    public int keys() {
        return times.rows();
    }

    public double time(int key) {
        return times.get(key, 0);
    }

    /** The numbers in one value. */
    public int width() {
        return values.rows() * values.components() / keys() / (interpolation == Interpolation.CUBIC_SPLINE ? 3 : 1);
    }

    public double value(int key, int component) {
        return stored(interpolation == Interpolation.CUBIC_SPLINE ? 3 * key + 1 : key, component);
    }

    private double stored(int entry, int component) {
        int at = entry * width() + component;
        return values.get(at / values.components(), at % values.components());
    }

    /** The value at a time. Before the first key and after the last, theirs holds. */
    public double[] sample(double time) {
        if (curve != null) {
            return curve.apply(time);
        }
        int key = keyAt(time);
        double span = key + 1 < keys() ? time(key + 1) - time(key) : 0;
        double t = span > 0 && interpolation != Interpolation.STEP ? Math.max(0, (time - time(key)) / span) : 0;
        double[] value = new double[width()];
        if (t > 0 && interpolation == Interpolation.CUBIC_SPLINE) {
            Arrays.setAll(
                    value,
                    c -> (2 * t * t * t - 3 * t * t + 1) * value(key, c)
                            + (t * t * t - 2 * t * t + t) * span * stored(3 * key + 2, c)
                            + (3 * t * t - 2 * t * t * t) * value(key + 1, c)
                            + (t * t * t - t * t) * span * stored(3 * key + 3, c));
        } else if (t > 0 && target == Target.ROTATION) {
            Quaterniond turned = rotation(key).slerp(rotation(key + 1), t);
            return new double[] {turned.x, turned.y, turned.z, turned.w};
        } else {
            Arrays.setAll(value, c -> t > 0 ? (1 - t) * value(key, c) + t * value(key + 1, c) : value(key, c));
        }
        return value;
    }

    /** A key of a rotation, at unit length. */
    public Quaterniond rotation(int key) {
        return new Quaterniond(value(key, 0), value(key, 1), value(key, 2), value(key, 3)).normalize();
    }

    /** The last key at or before a time, or else the first. A time that a float rounds to a key's is that key's. */
    public int keyAt(double time) {
        int low = 0;
        for (int high = keys() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (time(middle) <= Math.max(time, (float) time)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
