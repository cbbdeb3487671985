package scenelens.geometry.hair;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Bvh;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Finds the strand that a ray passes, among all strands and not only those that are drawn. Safe on any thread. */
public final class StrandPicker {
    /** A value does not refer to its key, so it goes when the hair does. */
    private static final Map<Hair, Lazy<Curves>> TREES = Collections.synchronizedMap(new WeakHashMap<>());
    /** In a dense groom, a wide cone would nearly always meet another strand before the one under the pointer. */
    private static final double NARROW = 0.25;

    private final Instance instance;
    private final Hair hair;
    private final Bvh tree;

    /** Polylines along the strands, and the hierarchy over them. */
    private record Curves(Hair hair, Bvh tree) {
        static Curves of(Hair stated, Progress progress) {
            Hair flat =
                    Splines.flattened(stated.withRadii(null).withColors(null).withAttributes(List.of()));
            return new Curves(flat, Bvh.over(flat.strandCount(), (strand, box) -> cover(flat, strand, box), progress));
        }
    }

    /** Builds the hierarchy over the strands of the placed hair, unless it is there already. */
    public StrandPicker(Instance instance, Progress progress) {
        this.instance = instance;
        Hair stated = (Hair) instance.shape();
        Curves curves = TREES.computeIfAbsent(stated, unused -> new Lazy<>()).get(() -> Curves.of(stated, progress));
        hair = curves.hair;
        tree = curves.tree;
    }

    public Picker.@Nullable Hit pick(Ray ray) {
        Picker.Hit hit = nearest(new Ray(
                ray.origin(), ray.direction(), ray.near(), ray.far(), NARROW * ray.radius(), NARROW * ray.spread()));
        return hit != null ? hit : nearest(ray);
    }

    private static void cover(Hair hair, int strand, Bounds.Builder box) {
        Vector3d point = new Vector3d();
        for (int row = hair.starts()[strand]; row < hair.starts()[strand + 1]; row++) {
            box.add(hair.points().get(row, point));
        }
    }

    private Picker.@Nullable Hit nearest(Ray ray) {
        List<Picker.Hit> hits = new ArrayList<>();
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        tree.nearest(ray.transformed(instance.world().invertAffine(new Matrix4d())), strand -> {
            double least = Double.POSITIVE_INFINITY;
            instance.world().transformPosition(hair.points().get(hair.starts()[strand], from));
            for (int row = hair.starts()[strand]; row < hair.starts()[strand + 1]; row++) {
                Vector3d point = ray.closestOn(
                        from, instance.world().transformPosition(hair.points().get(row, to)));
                double distance = ray.toPoint(point);
                if (distance < least) {
                    least = distance;
                    hits.add(Picker.Hit.of(instance, Reference.Domain.STRAND, strand, distance, point));
                }
                from.set(to);
            }
            return least;
        });
        return hits.stream()
                .min(Comparator.comparingDouble(Picker.Hit::distance))
                .orElse(null);
    }
}
