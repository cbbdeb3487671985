package scenelens.ui.volume;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/**
 * Where the user put a domain: scaled, then turned about its origin, then moved.
 *
 * @param turn degrees about x, then y, then z
 */
record Pose(Vector3dc move, Vector3dc turn, Vector3dc scale) {
    static final Pose AS_IN_FILE = new Pose(new Vector3d(), new Vector3d(), new Vector3d(1));

    private static final double LIMIT = 1e9;

    /** Reads three numbers for each, or one that stands for all three. */
    static Pose parse(String move, String turn, String scale) {
        Pose pose = new Pose(vector(move), vector(turn), vector(scale));
        if (Math.abs(pose.scale.get(pose.scale.minComponent())) < 1 / LIMIT) {
            throw new UsageException("A scale of 0 would flatten the domain");
        }
        return pose;
    }

    Matrix4d matrix() {
        return new Matrix4d()
                .translation(move)
                .rotateZYX(Math.toRadians(turn.z()), Math.toRadians(turn.y()), Math.toRadians(turn.x()))
                .scale(scale);
    }

    private static Vector3dc vector(String text) {
        Vector3dc vector =
                text.contains(",") ? new ValueType.Vector().parse(text) : new Vector3d(ValueType.Real.ANY.parse(text));
        if (vector.length() > LIMIT) {
            throw new UsageException(Words.quoted(text) + " is more than " + Words.number(LIMIT));
        }
        return vector;
    }
}
