package scenelens.drawing.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.geometry.spatial.Extents;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;

/** Moves the parts of a scene apart. */
public final class Explosion {
    private Explosion() {}

    /**
     * Each part moves away from the scene's middle by {@code factor} times its own distance from it. A part is a node's
     * shapes together, or a single shape where there is only one node. Parts at the very middle stay.
     */
    public static List<Instance> of(List<Instance> instances, double factor) {
        if (factor == 0 || instances.isEmpty()) {
            return instances;
        }
        boolean oneNode = instances.stream()
                        .map(instance -> instance.path().node())
                        .distinct()
                        .count()
                == 1;
        Map<NodePath, ShapePath> firsts = new HashMap<>();
        Function<Instance, ShapePath> part = instance -> oneNode
                ? instance.path()
                : firsts.computeIfAbsent(instance.path().node(), unused -> instance.path());
        Map<ShapePath, Bounds> boxes = new HashMap<>();
        instances.forEach(instance -> boxes.merge(part.apply(instance), Extents.of(instance), Bounds::union));
        Vector3d middle =
                boxes.values().stream().reduce(Bounds.EMPTY, Bounds::union).center();
        return instances.stream()
                .map(instance -> {
                    Bounds box = boxes.getOrDefault(part.apply(instance), Bounds.EMPTY);
                    Vector3d move = box.isEmpty()
                            ? new Vector3d()
                            : box.center().sub(middle).mul(factor);
                    return new Instance(
                            instance.asset(),
                            instance.path(),
                            instance.shape(),
                            new Matrix4d().translation(move).mul(instance.world()),
                            instance.inherited(),
                            instance.shown());
                })
                .toList();
    }
}
