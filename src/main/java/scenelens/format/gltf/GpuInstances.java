package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import scenelens.format.io.Limits;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** Reads {@code EXT_mesh_gpu_instancing}: a node's mesh is drawn once for each instance, and not at the node itself. */
final class GpuInstances {

    private GpuInstances() {}

    /** A node for each instance; {@code rigging} is that of their parent. */
    static List<AssetNode> of(
            JsonNode attributes, List<Mesh> meshes, NodeRig rigging, AccessorReader accessors, Limits limits)
            throws IOException {
        Map<String, DataArray> arrays = new HashMap<>();
        int count = Integer.MAX_VALUE;
        for (Map.Entry<String, JsonNode> attribute : attributes.properties()) {
            DataArray array = accessors.array(attribute.getValue().asInt(-1), attribute.getKey());
            count = Math.min(count, array.rows());
            if (array.components() == (attribute.getKey().equals("ROTATION") ? 4 : 3)) {
                arrays.put(attribute.getKey(), array);
            }
        }
        Limits.check("the number of instances", count, limits.placements());
        DataArray moves = arrays.get("TRANSLATION");
        DataArray turns = arrays.get("ROTATION");
        DataArray scales = arrays.get("SCALE");
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Trs trs = new Trs(
                            moves == null ? new Vector3d() : moves.get(i, new Vector3d()),
                            turns == null
                                    ? new Quaterniond()
                                    : new Quaterniond(
                                                    turns.get(i, 0), turns.get(i, 1), turns.get(i, 2), turns.get(i, 3))
                                            .normalize(),
                            scales == null ? new Vector3d(1) : scales.get(i, new Vector3d()));
                    NodeRig own = rigging.blendShapes().isEmpty()
                            ? null
                            : new NodeRig(
                                    new NodeKey("instance " + i), trs, false, null, rigging.blendShapes(), null, null);
                    return AssetNode.builder("", "instance")
                            .transform(trs.matrix())
                            .shapes(meshes)
                            .rigging(own)
                            .build();
                })
                .toList();
    }
}
