package scenelens.geometry.spatial;

import org.joml.Vector3dc;
import scenelens.work.Progress;

/** The distance to the nearest of many points. Points that are not finite are passed over. Safe on any thread. */
public final class NearestPoint {
    private final double[] xyz;
    private final Bvh bvh;

    /** {@code xyz} has three numbers for each point. */
    public NearestPoint(double[] xyz, Progress progress) {
        this.xyz = xyz;
        bvh = Bvh.over(
                xyz.length / 3, (item, box) -> box.add(xyz[3 * item], xyz[3 * item + 1], xyz[3 * item + 2]), progress);
    }

    /** Infinity where there are no points, or {@code from} is not finite. */
    public double distance(Vector3dc from) {
        return bvh.closest(from, item -> from.distance(xyz[3 * item], xyz[3 * item + 1], xyz[3 * item + 2]));
    }
}
