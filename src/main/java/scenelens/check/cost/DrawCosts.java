package scenelens.check.cost;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        Map<Shape, List<Instance>> placements = new LinkedHashMap<>();
        for (Instance instance : asset.instances()) {
            if (!(instance.shape() instanceof Volume)) {
                placements
                        .computeIfAbsent(instance.shape(), unused -> new ArrayList<>(1))
                        .add(instance);
            }
        }
        List<Shape> distinct = List.copyOf(placements.keySet());
        Iterator<Upload> uploads = Parallel.map(distinct.size(), progress, i -> Upload.of(distinct.get(i), progress))
                .iterator();
        placements.values().forEach(instances -> add(instances, uploads.next()));
    }

    private void add(List<Instance> instances, Upload upload) {
        long shown = 0;
        for (Instance instance : instances) {
            if (instance.shown()) {
                shown++;
                upload.batches().forEach(batch -> addCall(instance, batch));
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
        Instance first = instances.get(0);
        shapes.add(new Costs.OfShape(
                first.shape().name().isEmpty()
                        ? first.node().name()
                        : first.shape().name(),
                instances.size() == 1
                        ? new Reference.ToShape(first.path())
                        : new Reference.ToMany(instances.stream()
                                .<Reference>map(instance -> new Reference.ToShape(instance.path()))
                                .toList()),
                instances.size(),
                shown * upload.triangles(),
                shown * upload.batches().size(),
                upload.vertices(),
                upload.vertexBytes() + upload.indexBytes()));
    }

    private void addCall(Instance instance, Upload.Batch batch) {
        int material = instance.asset().materialIndex(instance.path().node(), batch.material());
        if (material >= 0) {
            materialCalls[material]++;
            materialTriangles[material] += batch.triangles();
        }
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
