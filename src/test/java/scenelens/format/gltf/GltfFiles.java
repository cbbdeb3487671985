package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import scenelens.format.io.ReadContext;
import scenelens.image.Images;
import scenelens.scene.material.TextureImage;
import scenelens.work.Progress;

/** Small glTF files for tests. JSON is written with single quotes. */
public final class GltfFiles {
    private GltfFiles() {}

    /**
     * A skinned, animated square of two triangles, the second wound the wrong way, with a blend shape that lifts vertex
     * 3. Vertex 0 is unused, and vertices 5 and 6 lie on 2 and 3: 5 is just like 2, and 6 is not lifted.
     */
    public static Path rigged(Path file, int... indices) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(388).order(ByteOrder.LITTLE_ENDIAN);
        float[] corners = {9, 9, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1};
        for (int v = 0; v < 7; v++) {
            data.putFloat(corners[2 * v])
                    .putFloat(corners[2 * v + 1])
                    .putFloat(0)
                    .putInt(0)
                    .put(new byte[] {-1, 0, 0, 0});
        }
        data.position(140).putInt(3).putFloat(0).putFloat(0).putFloat(5);
        data.putFloat(0).putFloat(1).putFloat(0).putFloat(1);
        Arrays.stream(indices).forEach(index -> data.putShort((short) index));
        String uri = "data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(Arrays.copyOf(data.array(), 212));
        return write(file, """
{
  'asset': {'version': '2.0', 'extras': {'licence': 'CC-BY', 'east': 4812345.7890}},
  'scenes': [{'nodes': [0, 1]}],
  'nodes': [{'mesh': 0, 'skin': 0, 'extensions': {'STUDIO_notes': {'ok': true}}}, {'name': 'hip'}],
  'skins': [{'joints': [1]}],
  'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}], 'samplers': [{'input': 5, 'output': 6}]}],
  'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}, 'indices': 4, 'targets': [{'POSITION': 3}]}]}],
  'accessors': [
    {'bufferView': 0, 'componentType': 5126, 'count': 7, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [9, 9, 0]},
    {'bufferView': 0, 'byteOffset': 12, 'componentType': 5121, 'count': 7, 'type': 'VEC4'},
    {'bufferView': 0, 'byteOffset': 16, 'componentType': 5121, 'normalized': true, 'count': 7, 'type': 'VEC4'},
    {'componentType': 5126, 'count': 7, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [0, 0, 5],
     'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5125}, 'values': {'bufferView': 1, 'byteOffset': 4}}},
    {'bufferView': 3, 'componentType': 5123, 'count': %d, 'type': 'SCALAR'},
    {'bufferView': 2, 'componentType': 5126, 'count': 2, 'type': 'SCALAR', 'min': [0], 'max': [1]},
    {'bufferView': 2, 'byteOffset': 8, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'}
  ],
  'bufferViews': [{'buffer': 0, 'byteLength': 140, 'byteStride': 20}, {'buffer': 0, 'byteOffset': 140, 'byteLength': 16},
    {'buffer': 0, 'byteOffset': 156, 'byteLength': 16}, {'buffer': 0, 'byteOffset': 172, 'byteLength': 40}],
  'buffers': [{'byteLength': 212, 'uri': '%s'}],
  'extensionsUsed': ['STUDIO_notes']
}
""".formatted(indices.length, uri));
    }

    /**
     * A unit square with UVs from 0 to 1 in set 0, all 0.25 in set 1, and optionally grey vertex colours of 0.5. Texture
     * 0 is two by one pixels: opaque red, and blue with alpha 64.
     */
    public static Path square(Path file, String material, String sampler, boolean colored) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(160).order(ByteOrder.LITTLE_ENDIAN);
        for (int v = 0; v < 4; v++) {
            data.asFloatBuffer()
                    .put(10 * v, new float[] {v & 1, v >> 1, 0, v & 1, 1 - (v >> 1), 0.25f, 0.25f, 0.5f, 0.5f, 0.5f});
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Images.writePng(new TextureImage.Pixels("", 2, 1, new int[] {0xFFFF0000, 0x400000FF}), png);
        return write(file, """
{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}], 'materials': [{'name': 'm' %s}],
 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2 %s}, 'mode': 5, 'material': 0}]}],
 'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{%s}], 'images': [{'uri': 'data:image/png;base64,%s'}],
 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
   {'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
   {'bufferView': 0, 'byteOffset': 20, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
   {'bufferView': 0, 'byteOffset': 28, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}],
 'bufferViews': [{'buffer': 0, 'byteLength': 160, 'byteStride': 40}],
 'buffers': [{'byteLength': 160, 'uri': 'data:application/octet-stream;base64,%s'}]}
""".formatted(
                        material.isEmpty() ? "" : ", " + material,
                        colored ? ", 'COLOR_0': 3" : "",
                        sampler,
                        Base64.getEncoder().encodeToString(png.toByteArray()),
                        Base64.getEncoder().encodeToString(data.array())));
    }

    public static Path write(Path file, String json) throws IOException {
        return Files.writeString(file, json.replace('\'', '"'));
    }

    /** The JSON of a glTF or GLB. */
    public static JsonNode json(Path file) throws IOException {
        return Container.read(ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE))
                .json();
    }
}
