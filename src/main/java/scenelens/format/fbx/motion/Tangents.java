package scenelens.format.fbx.motion;

/** The slopes of keys that store none, as the FBX SDK works them out. */
final class Tangents {
    /** Flat where a neighbour has the same value. */
    static final int CLAMP = 0x1000;

    static final int TIME_INDEPENDENT = 0x2000;
    static final int NO_OVERSHOOT = 0x4000;

    private Tangents() {}

    /** Kochanek and Bartels (1984), on the slopes of the chords. */
    static void tensionContinuityBias(Curve curve, int key, double tension, double continuity, double bias) {
        double share = (key == 0 || key + 1 == curve.keys() ? 1 : 0.5) * (1 - tension);
        double behind = share * (1 + bias) * curve.chord(key - 1);
        double ahead = share * (1 - bias) * curve.chord(key);
        curve.slopesIn[key] = (float) ((1 - continuity) * behind + (1 + continuity) * ahead);
        curve.slopesOut[key] = (float) ((1 + continuity) * behind + (1 - continuity) * ahead);
    }

    /** What stands in the place of such a key's slopes is a bias in percent, the one before it negated. */
    static void automatic(Curve curve, int key, int flags) {
        boolean first = key == 0 || curve.times[key - 1] >= curve.times[key];
        boolean last = key + 1 == curve.keys() || curve.times[key + 1] <= curve.times[key];
        double biasIn = -curve.slopesIn[key] / 100.0;
        double biasOut = curve.slopesOut[key] / 100.0;
        boolean level = (!first && curve.chord(key - 1) == 0) || (!last && curve.chord(key) == 0);
        if ((first && last) || ((flags & CLAMP) != 0 && level)) {
            curve.slopesIn[key] = 0;
            curve.slopesOut[key] = 0;
        } else if (first || last) {
            double bias = first ? biasOut : biasIn;
            double slope = curve.chord(first ? key : key - 1)
                    + ((flags & TIME_INDEPENDENT) == 0 ? Math.copySign(excess(bias), bias) : 0);
            curve.slopesIn[key] = (flags & NO_OVERSHOOT) != 0 ? 0 : (float) slope;
            curve.slopesOut[key] = curve.slopesIn[key];
        } else {
            curve.slopesIn[key] = (float) between(curve, key, flags, biasIn);
            curve.slopesOut[key] = (float) between(curve, key, flags, biasOut);
        }
    }

    private static double between(Curve curve, int key, int flags, double bias) {
        double behind = curve.chord(key - 1);
        double ahead = curve.chord(key);
        double place = (curve.times[key] - curve.times[key - 1]) / (curve.times[key + 1] - curve.times[key - 1]);
        double slope = place * behind + (1 - place) * ahead;
        if ((flags & TIME_INDEPENDENT) == 0) {
            // The mean of the line through both neighbours and of the parabola through all three is the chords' mean.
            slope = (behind + ahead) / 2;
            double pull = (bias > 0 ? ahead : behind) - slope;
            slope += Math.abs(bias) * pull + Math.copySign(excess(bias), Math.abs(pull) > 1e-5 ? pull : bias);
        }
        if ((flags & NO_OVERSHOOT) != 0) {
            double sign = slope < 0 ? -1 : 1;
            double steepest = Math.min(sign * behind / curve.weightsIn[key], sign * ahead / curve.weightsOut[key]);
            slope = steepest > 0 ? sign * Math.min(Math.abs(slope), steepest) : 0;
        }
        return slope;
    }

    /** The slope that a bias beyond 500% adds. */
    private static double excess(double bias) {
        return 40 * Math.pow(Math.max(0, Math.abs(bias) - 5), 2);
    }
}
