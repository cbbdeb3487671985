package scenelens.ui.inspector;

import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import scenelens.scene.Asset;
import scenelens.scene.Instance;
import scenelens.scene.NodePath;
import scenelens.scene.Shape;
import scenelens.scene.ShapePath;
import scenelens.work.Services;

/** Finds the {@link ShapeInspector} for a shape. */
final class Shapes {
    private static final List<ShapeInspector> INSPECTORS = Services.load(ShapeInspector.class);

    private Shapes() {}

    static Optional<ShapeInspector> inspector(Shape shape) {
        return INSPECTORS.stream().filter(inspector -> inspector.handles(shape)).findFirst();
    }

    static Ikon icon(Shape shape) {
        return inspector(shape).map(ShapeInspector::icon).orElse(MaterialDesignS.SHAPE_OUTLINE);
    }

    static String summary(Shape shape) {
        return inspector(shape).map(inspector -> inspector.summary(shape)).orElse("");
    }

    /** The placement at a path that the asset has. Walks the graph. */
    static Instance instance(Asset asset, ShapePath path) {
        return asset.instances().stream()
                .filter(instance -> instance.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    static List<Instance> below(Asset asset, NodePath node) {
        return node.equals(NodePath.ROOT)
                ? asset.instances()
                : asset.instances().stream()
                        .filter(instance -> instance.path().node().startsWith(node))
                        .toList();
    }
}
