package scenelens.export.svg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.Strands;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.spatial.StandIn;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Reduces a scene to what can be drawn at once. */
final class Drafts {
    /** In triangles and hair vertices. */
    static final int HEAVY = 150_000;

    private static final int BUDGET = 25_000;
    private static final int SMALLEST = 64;
    private static final Stated REDUCED = Stated.of(List.of(new Property("Draft", "reduced")));

    private Drafts() {}

    static long weight(List<Instance> instances) {
        return instances.stream()
                .mapToLong(instance -> weight(instance.shape()))
                .sum();
    }

    /** Whether the instance's faces are no longer those of the file. */
    static boolean isReduced(Instance instance) {
        return instance.shape().stated() == REDUCED;
    }

    static List<Instance> reduce(List<Instance> instances, Progress progress) {
        double share = (double) BUDGET / Math.max(BUDGET, weight(instances));
        Map<Shape, Shape> reduced = new HashMap<>();
        return instances.stream()
                .map(instance -> instance.withShape(reduced.computeIfAbsent(
                        instance.shape(), unused -> reduce(instance, share, new Unreported(progress)))))
                .toList();
    }

    private static long weight(Shape shape) {
        return shape instanceof Mesh mesh
                ? mesh.faces().cornerCount() - 2 * mesh.faces().count()
                : shape instanceof Hair hair ? Splines.flatSegments(hair) + hair.strandCount() : 0;
    }

    private static Shape reduce(Instance instance, double share, Progress progress) {
        int target = (int) Math.max(SMALLEST, share * weight(instance.shape()));
        if (instance.shape() instanceof Hair hair) {
            return Strands.keepStrands(hair, strand -> strand % Math.round(1 / share) == 0);
        } else if (instance.shape() instanceof Mesh mesh && Triangles.of(mesh).count() > 2 * target) {
            StandIn standIn = StandIn.of(mesh, Extents.own(instance), target, progress);
            int[] primitives = Arrays.stream(standIn.sources())
                    .map(triangle -> mesh.faces().primitive(Triangles.of(mesh).face(triangle)))
                    .toArray();
            return new Mesh(
                    mesh.name(),
                    List.of(Attribute.perVertex(
                            Attribute.Semantic.POSITION, DataArray.of("", 3, standIn.points()), null)),
                    List.of(PrimitiveSet.Indexed.narrowest(Mode.TRIANGLES, standIn.corners())),
                    mesh.materials().select(primitives),
                    null,
                    REDUCED);
        }
        return instance.shape();
    }
}
