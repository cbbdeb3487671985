package scenelens.geometry.spatial;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Shape;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Adds up a graph without visiting every placement. What is only moved keeps its totals, so a shape or a node is
 * measured once for each way in which it is turned and scaled.
 */
final class GraphTotals {
    private final boolean countsHidden;
    private final Progress progress;
    private final Map<Turned<Shape>, Sum> shapes = new LinkedHashMap<>();
    private final Map<Turned<AssetNode>, Sum> nodes = new HashMap<>();

    private record Turned<T>(T what, Matrix3dc linear) {}

    /** The totals about the origin of a shape, or of a node with its parts and where each of them lies. */
    private static final class Sum {
        private final List<Sum> parts = new ArrayList<>(0);
        private final List<Vector3dc> places = new ArrayList<>(0);
        private @Nullable Totals totals;

        void add(Sum part, Vector3dc place) {
            parts.add(part);
            places.add(place);
        }

        Totals totals() {
            if (totals == null) {
                List<Totals> placed = new ArrayList<>(parts.size());
                for (int i = 0; i < parts.size(); i++) {
                    placed.add(parts.get(i).totals().moved(places.get(i)));
                }
                totals = Totals.sum(placed);
            }
            return totals;
        }
    }

    private GraphTotals(boolean countsHidden, Progress progress) {
        this.countsHidden = countsHidden;
        this.progress = progress;
    }

    static Totals of(Asset asset, Progress progress) {
        GraphTotals graph = new GraphTotals(asset.conventions().countsHidden(), progress);
        Sum whole = new Sum();
        graph.place(asset.root(), Totals.UNTURNED, whole);
        List<Map.Entry<Turned<Shape>, Sum>> distinct = List.copyOf(graph.shapes.entrySet());
        Parallel.each(distinct.size(), progress, i -> {
            Turned<Shape> shape = distinct.get(i).getKey();
            distinct.get(i).getValue().totals = Totals.of(shape.what, shape.linear);
        });
        return whole.totals();
    }

    private void place(AssetNode node, Matrix3dc above, Sum parent) {
        progress.checkCancelled();
        Matrix3d own = node.transform().get3x3(new Matrix3d());
        Matrix3dc linear = own.equals(Totals.UNTURNED, 0) ? above : own.mulLocal(above);
        Vector3dc place = node.transform().getTranslation(new Vector3d()).mul(above);
        for (Shape shape : node.shapes()) {
            parent.add(shapes.computeIfAbsent(new Turned<>(shape, linear), unused -> new Sum()), place);
        }
        if (!node.children().isEmpty()) {
            parent.add(children(node, linear), place);
        }
    }

    private Sum children(AssetNode node, Matrix3dc linear) {
        Turned<AssetNode> key = new Turned<>(node, linear);
        Sum sum = nodes.get(key);
        if (sum == null) {
            sum = new Sum();
            BitSet shown = countsHidden ? null : node.shownChildren();
            for (int i = 0; i < node.children().size(); i++) {
                if (shown == null || shown.get(i)) {
                    place(node.children().get(i), linear, sum);
                }
            }
            nodes.put(key, sum);
        }
        return sum;
    }
}
