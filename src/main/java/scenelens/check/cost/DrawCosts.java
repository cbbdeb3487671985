package scenelens.check.cost;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Adds up the uploads of an asset's shapes, and the draw calls of their placements. */
final class DrawCosts {
    private final List<Costs.OfShape> shapes = new ArrayList<>();
    private final long[] materialCalls;
    private final long[] materialTriangles;
    private final Set<DataArray> uploaded = new HashSet<>();
    private long vertices;
    private long bytes;

    DrawCosts(Asset asset, Progress progress) {
        materialCalls = new long[asset.materials().size()];
        materialTriangles = new long[asset.materials().size()];
        Map<Shape, Uses> uses = Uses.ofShapes(asset.root());
        List<Instance> firsts = asset.firstInstances().stream()
                .filter(first -> !(first.shape() instanceof Volume))
                .toList();
        List<Upload> uploads = Parallel.map(
                firsts.size(), progress, i -> Upload.of(firsts.get(i).shape(), progress));
        for (int i = 0; i < firsts.size(); i++) {
            add(firsts.get(i), Objects.requireNonNull(uses.get(firsts.get(i).shape())), uploads.get(i));
        }
    }

    private void add(Instance first, Uses uses, Upload upload) {
        long shown = 0;
        for (Map.Entry<Integer, Long> below : uses.shownByMaterial().entrySet()) {
            shown += below.getValue();
            for (Upload.Batch batch : upload.batches()) {
                int material = batch.material() < 0 ? below.getKey() : batch.material();
                if (material >= 0) {
                    materialCalls[material] += below.getValue();
                    materialTriangles[material] += below.getValue() * batch.triangles();
                }
            }
        }
        if (upload.buffers().isEmpty()) {
            vertices += upload.vertices();
            bytes += upload.vertexBytes();
        } else if (upload.buffers().stream().anyMatch(array -> !uploaded.contains(array))) {
            vertices += upload.vertices();
            for (DataArray array : upload.buffers()) {
                bytes += uploaded.add(array) ? upload.vertices() * array.components() * Float.BYTES : 0;
            }
        }
        bytes += upload.indexBytes();
        shapes.add(new Costs.OfShape(
                first.shape().name().isEmpty()
                        ? first.node().name()
                        : first.shape().name(),
                new Reference.ToShape(first.path()),
                uses.placements(),
                shown * upload.triangles(),
                shown * upload.batches().size(),
                upload.vertices(),
                upload.vertexBytes() + upload.indexBytes()));
    }

    List<Costs.OfShape> shapes() {
        return shapes;
    }

    long vertices() {
        return vertices;
    }

    long bytes() {
        return bytes;
    }

    long callsOf(int material) {
        return materialCalls[material];
    }

    long trianglesOf(int material) {
        return materialTriangles[material];
    }
}
