package scenelens.ui.timeline;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.gltf.GltfFiles;

/** A small glTF file that moves in the three ways there are. */
public final class Walkers {
    private Walkers() {}

    /**
     * Three red triangles with the corners (0, 0), (1, 0) and (0, 1). One stands still at y = 4. The clip "slide" takes
     * a skinned one at y = 0 and a rigid one at y = 2 from x = 0 to x = 4 in two seconds; the clip "rise" takes the
     * skinned one to z = 4. The skinned one's own node is scaled by 0.01, which must not show.
     */
    public static Path write(Path file, String... clips) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(152).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
                .put(new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                .put(new float[] {0, 2, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 4});
        Map<String, String> animations = Map.of(
                "slide",
                "{'name': 'slide', 'samplers': [{'input': 2, 'output': 3}], 'channels': [%s, %s]}"
                        .formatted(channel(1), channel(2)),
                "rise",
                "{'name': 'rise', 'samplers': [{'input': 2, 'output': 4}], 'channels': [%s]}".formatted(channel(1)));
        return GltfFiles.write(file, """
                {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0, 1, 2, 4]}],
                'nodes': [{'mesh': 0, 'skin': 0, 'scale': [0.01, 0.01, 0.01]}, {'name': 'hip'}, {'name': 'cart', 'children': [3]},
                  {'mesh': 1, 'translation': [0, 2, 0]}, {'mesh': 1, 'translation': [0, 4, 0]}],
                'skins': [{'joints': [1]}], 'animations': [%s],
                'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1], 'metallicFactor': 0}}],
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 1, 'JOINTS_0': 5}, 'material': 0}]},
                  {'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],
                'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [1, 1, 0]},
                  {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 84, 'componentType': 5126, 'count': 2, 'type': 'SCALAR', 'min': [0], 'max': [2]},
                  {'bufferView': 0, 'byteOffset': 92, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 116, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 140, 'componentType': 5121, 'count': 3, 'type': 'VEC4'}],
                'bufferViews': [{'buffer': 0, 'byteLength': 152}],
                'buffers': [{'byteLength': 152, 'uri': 'data:application/octet-stream;base64,%s'}]}
                """.formatted(
                        Stream.of(clips).map(animations::get).collect(Collectors.joining(", ")),
                        Base64.getEncoder().encodeToString(data.array())));
    }

    private static String channel(int node) {
        return "{'sampler': 0, 'target': {'node': " + node + ", 'path': 'translation'}}";
    }
}
