package scenelens.check.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The normal of a vertex in a fold: as near to the mean as it can be without pointing against any of its faces. */
final class FoldNormal {
    private static final int DIRECTIONS = 512;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** A cosine that stays clear of {@link NormalAnalysis#AGAINST} once it is rounded in a file. */
    private static final double CLEAR = -0.3;

    private FoldNormal() {}

    /** Tries directions that a Fibonacci spiral spreads evenly over the sphere. All vectors are of unit length. */
    static Vector3d of(Vector3dc mean, List<Vector3dc> fronts) {
        Vector3d best = new Vector3d(mean);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            double z = 1 - (2.0 * i + 1) / DIRECTIONS;
            double radius = Math.sqrt(1 - z * z);
            Vector3d direction =
                    new Vector3d(radius * Math.cos(i * GOLDEN_ANGLE), radius * Math.sin(i * GOLDEN_ANGLE), z);
            double worst = 1;
            for (Vector3dc front : fronts) {
                worst = Math.min(worst, direction.dot(front));
            }
            double score = worst < CLEAR ? worst - 2 : direction.dot(mean);
            if (score > bestScore) {
                bestScore = score;
                best = direction;
            }
        }
        return best;
    }
}
