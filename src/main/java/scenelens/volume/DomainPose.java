package scenelens.volume;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;

/**
 * Where the user put a domain: scaled, then turned about its origin, then moved.
 *
 * @param turn degrees about x, then y, then z
 */
public record DomainPose(Vector3dc move, Vector3dc turn, Vector3dc scale) {
    private static final double LIMIT = 1e9;

    public static final DomainPose AS_IN_FILE = new DomainPose(new Vector3d(), new Vector3d(), new Vector3d(1));

    private static final Option<Vector3dc> MOVE =
            Option.vector("domain-move", "Move", "Moves each file that holds a volume.", AS_IN_FILE.move);
    private static final Option<Vector3dc> TURN = Option.vector(
            "domain-turn",
            "Turn",
            "Turns each file that holds a volume about x, then y, then z, in degrees.",
            AS_IN_FILE.turn);
    private static final Option<Vector3dc> SCALE = Option.vector(
            "domain-scale", "Scale", "Scales each file that holds a volume along x, y and z.", AS_IN_FILE.scale);

    public static final List<Option<?>> OPTIONS = List.of(MOVE, TURN, SCALE);

    public DomainPose {
        if (Math.abs(scale.get(scale.minComponent())) < 1 / LIMIT) {
            throw new UsageException("A scale of 0 would flatten the domain");
        } else if (Math.max(move.length(), Math.max(turn.length(), scale.length())) > LIMIT) {
            throw new UsageException(
                    "The domain cannot be moved, turned or scaled by more than " + Words.number(LIMIT));
        }
    }

    public static DomainPose of(Settings settings) {
        return new DomainPose(settings.get(MOVE), settings.get(TURN), settings.get(SCALE));
    }

    /** Reads three numbers for each, or one that stands for all three. */
    public static DomainPose parse(String move, String turn, String scale) {
        return new DomainPose(vector(move), vector(turn), vector(scale));
    }

    /** Only what differs from the file. */
    public Settings asSettings() {
        return Settings.DEFAULTS
                .with(MOVE, move.equals(AS_IN_FILE.move) ? null : move)
                .with(TURN, turn.equals(AS_IN_FILE.turn) ? null : turn)
                .with(SCALE, scale.equals(AS_IN_FILE.scale) ? null : scale);
    }

    public Matrix4d matrix() {
        return new Matrix4d()
                .translation(move)
                .rotateZYX(Math.toRadians(turn.z()), Math.toRadians(turn.y()), Math.toRadians(turn.x()))
                .scale(scale);
    }

    /** The file in this pose, if it holds a volume. */
    public Asset place(Asset asset) {
        if (equals(AS_IN_FILE) || asset.shapes().stream().noneMatch(Volume.class::isInstance)) {
            return asset;
        }
        return asset.withRoot(asset.root().toBuilder()
                        .transform(matrix().mul(asset.root().transform()))
                        .build())
                .withFindings(asset.findings());
    }

    private static Vector3dc vector(String text) {
        return text.contains(",") ? new ValueType.Vector().parse(text) : new Vector3d(ValueType.Real.ANY.parse(text));
    }
}
