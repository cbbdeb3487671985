package scenelens.format.usd.stage;

import java.util.Arrays;
import org.joml.Quaterniond;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.Value;

/** Blends two time samples: fractions linearly, matrices too, and quaternions on the sphere. All else holds. */
final class Interpolation {
    private Interpolation() {}

    static Value between(Value from, Value to, double share) {
        if (from instanceof Value.Numbers a
                && to instanceof Value.Numbers b
                && a.type() == b.type()
                && a.type().isReal()) {
            return new Value.Numbers(a.type(), blend(a.type(), a.values(), b.values(), share));
        } else if (from instanceof NumberArray a
                && to instanceof NumberArray b
                && a.type() == b.type()
                && a.type().isReal()
                && a.size() == b.size()) {
            return a.type().scalar() == NumberType.Scalar.DOUBLE || a.type().isQuaternion()
                    ? NumberArray.of(a.type(), blend(a.type(), a.doubles(), b.doubles(), share))
                    : NumberArray.of(a.type(), blend(a.floats(), b.floats(), share));
        }
        return from;
    }

    private static float[] blend(float[] a, float[] b, double share) {
        float[] result = new float[a.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = (float) (a[i] + share * ((double) b[i] - a[i]));
        }
        return result;
    }

    private static double[] blend(NumberType type, double[] a, double[] b, double share) {
        double[] result = new double[a.length];
        if (!type.isQuaternion()) {
            Arrays.setAll(result, i -> a[i] + share * (b[i] - a[i]));
            return result;
        }
        Quaterniond turn = new Quaterniond();
        Quaterniond other = new Quaterniond();
        for (int i = 0; i < result.length; i += 4) {
            turn.set(a[i], a[i + 1], a[i + 2], a[i + 3]).slerp(other.set(b[i], b[i + 1], b[i + 2], b[i + 3]), share);
            result[i] = turn.x;
            result[i + 1] = turn.y;
            result[i + 2] = turn.z;
            result[i + 3] = turn.w;
        }
        return result;
    }
}
