package scenelens.geometry.camera;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/** Finds a view of a part of a scene that keeps some surroundings, from a side where nothing is in the way. */
public final class Vantage {
    /** How many spots are enough to judge a view by. */
    public static final int SPOTS = 24;

    private static final int TURNS = 12;
    private static final double[] ELEVATIONS_DEGREES = {20, -20, 55, -55, 85, -85};

    /** A view from straight above or below makes a model hard to recognise, and loses this share of the spots. */
    private static final double STEEPNESS = 0.3;

    /** A spot counts as free within this share of the way to it, which is the face that it lies on. */
    private static final double OWN_FACE = 0.004;

    /** Another side must be better by this share of the spots to be worth the turn. */
    private static final double WORTH_TURNING = 0.2;

    private final Camera camera;
    private final UpAxis up;
    private final Bounds framed;
    private final double aspect;

    /**
     * A place that should be seen.
     *
     * @param front the unit normal of the face there, or zero
     */
    public record Spot(Vector3dc point, Vector3dc front) {}

    private Vantage(Camera camera, UpAxis up, Bounds framed, double aspect) {
        this.camera = camera;
        this.up = up;
        this.framed = framed;
        this.aspect = aspect;
    }

    /** A small part gets a sixth of the scene around it, but never shrinks to less than a thirtieth of the view. */
    public static Vantage of(Projection view, UpAxis up, Bounds part, Bounds scene) {
        double size = part.diagonal();
        double whole = Math.max(size, scene.diagonal());
        double room = size > 0 ? Math.min(whole / 12, 8 * size) : whole / 24;
        room = Math.max(0.04 * size, room * (1 - size / Math.max(whole, Double.MIN_NORMAL)));
        Bounds.Builder grown = new Bounds.Builder();
        grown.add(part.corner(0).sub(room, room, room));
        grown.add(part.corner(7).add(room, room, room));
        return new Vantage(view.camera(), up, grown.build(), view.width() / view.height());
    }

    /**
     * The present direction if the spots show from there, and otherwise the best one, of equals the nearest.
     *
     * @param firstFace how far along a ray something blocks it, or infinity
     */
    public Camera best(List<Spot> spots, ToDoubleFunction<Ray> firstFace) {
        Camera present = camera.framing(framed, aspect);
        Camera best = present;
        double bestScore = spots.isEmpty() ? 1 : score(present, spots, firstFace) + WORTH_TURNING;
        if (bestScore >= 1) {
            return present;
        }
        Camera level = CameraMoves.from(camera, CameraMoves.Side.FRONT, up);
        for (double elevation : ELEVATIONS_DEGREES) {
            for (int turn = 0; turn < TURNS; turn++) {
                Camera tried = CameraMoves.orbit(
                                level, up, 2 * Math.PI * (turn + 0.5) / TURNS, Math.toRadians(elevation))
                        .framing(framed, aspect);
                double score = score(tried, spots, firstFace)
                        + 0.03 * tried.forward().dot(present.forward())
                        - STEEPNESS * Math.pow(elevation / 90, 4);
                if (score > bestScore) {
                    bestScore = score;
                    best = tried;
                }
            }
        }
        return best;
    }

    /** From 0 to 1. A face that is seen edge on counts for little, and either of its sides will do. */
    private static double score(Camera from, List<Spot> spots, ToDoubleFunction<Ray> firstFace) {
        double sum = 0;
        for (Spot spot : spots) {
            Vector3d sight = from.isOrthographic()
                    ? from.forward().mul(from.distance())
                    : spot.point.sub(from.eye(), new Vector3d());
            double way = sight.length();
            Vector3d start = spot.point.sub(sight, new Vector3d());
            Ray ray = Ray.of(start, sight.normalize()).between(0, way * (1 - OWN_FACE));
            if (Double.isInfinite(firstFace.applyAsDouble(ray))) {
                sum += spot.front.lengthSquared() == 0 ? 1 : Math.min(1, 0.4 + Math.abs(spot.front.dot(sight)));
            }
        }
        return sum / spots.size();
    }
}
