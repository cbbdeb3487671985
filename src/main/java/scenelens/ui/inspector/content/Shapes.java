package scenelens.ui.inspector.content;

import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Shape;
import scenelens.ui.model.ShownPose;
import scenelens.work.Services;

/** Finds the {@link ShapeInspector} for a shape. */
public final class Shapes {
    private static final List<ShapeInspector> INSPECTORS = Services.load(ShapeInspector.class);

    private Shapes() {}

    public static Optional<ShapeInspector> inspector(Shape shape) {
        return INSPECTORS.stream().filter(inspector -> inspector.handles(shape)).findFirst();
    }

    public static Ikon icon(Shape shape) {
        return inspector(shape).map(ShapeInspector::icon).orElse(MaterialDesignS.SHAPE_OUTLINE);
    }

    public static String summary(Shape shape) {
        return inspector(shape).map(inspector -> inspector.summary(shape)).orElse("");
    }

    /** The placement at a path that the asset has. Walks the graph. */
    public static Instance instance(Asset asset, ShapePath path) {
        return asset.instances().stream()
                .filter(instance -> instance.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    /** The same placement in a pose; itself where nothing can move. */
    public static Instance posed(Instance instance, ShownPose pose) {
        Asset posed = pose.posed();
        return posed == instance.asset() ? instance : instance(posed, instance.path());
    }

    public static List<Instance> below(Asset asset, NodePath node) {
        return node.equals(NodePath.ROOT)
                ? asset.instances()
                : asset.instances().stream()
                        .filter(instance -> instance.path().node().startsWith(node))
                        .toList();
    }
}
