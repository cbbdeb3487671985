package scenelens.format.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.ElementType;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;

/** A small glTF with one of everything: a skinned, textured strip of four triangles, a clip, a camera and a light. */
public final class Rigs {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The data of each accessor. The last one is of indices. */
    public final List<float[]> arrays = new ArrayList<>(List.of(
            new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0, 1, 2, 0},
            new float[] {1, 0, 0, 0, 1, 0, 0, 0, .5f, .5f, 0, 0, .5f, .5f, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0},
            new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1
            },
            new float[] {0, 1},
            new float[] {0, 1, 0, 0, 2, 0},
            new float[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5}));

    /** Of a 2 by 2 texture. */
    public final int[] pixels = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};

    private final List<String> types = List.of("VEC3", "VEC4", "MAT4", "SCALAR", "VEC3", "SCALAR");
    private boolean backwards;
    private String text = """
            {'asset': {'version': '2.0', 'generator': 'by hand', 'copyright': 'CC0'}, 'extras': {'job': 7, 'tags': ['a', 'b']},
             'extensions': {'KHR_lights_punctual': {'lights': [{'name': 'sun', 'type': 'point', 'intensity': 3}]}},
             'scenes': [{'nodes': [0, 1, 3, 4]}],
             'nodes': [{'name': 'body', 'mesh': 0, 'skin': 0, 'extensions': {'ACME_mass': {'kg': 70}}},
               {'name': 'hip', 'children': [2]}, {'name': 'knee', 'translation': [0, 1, 0]},
               {'name': 'eye', 'camera': 0, 'extensions': {'KHR_lights_punctual': {'light': 0}}},
               {'name': 'socket', 'translation': [3, 0, 0]}],
             'meshes': [{'name': 'leg', 'primitives': [{'attributes': {'POSITION': @0, 'WEIGHTS_0': @1}, 'indices': @5, 'material': 0}]}],
             'skins': [{'name': 'rig', 'joints': [1, 2], 'inverseBindMatrices': @2}],
             'animations': [{'name': 'kick', 'samplers': [{'input': @3, 'output': @4}],
               'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'translation'}}]}],
             'cameras': [{'name': 'main', 'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0.1}}],
             'materials': [{'name': 'skin', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}},
               'extensions': {'KHR_materials_sheen': {'sheenRoughnessFactor': 0.25}}}],
             'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': 10497, 'minFilter': 9729}],
             'images': [{'name': 'paint', 'uri': '@image'}]}
            """;

    /** Replaces some of the JSON, which has single quotes. */
    public Rigs with(String old, String now) {
        assertThat(text).contains(old);
        text = text.replace(old, now);
        return this;
    }

    /** Stores the accessors and their views in the opposite order. */
    public Rigs backwards() {
        backwards = true;
        return this;
    }

    public byte[] png() throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 2, pixels, 0, 2);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    /** A {@code .glb}, or else one line of JSON. */
    public Path write(Path file) throws IOException {
        int last = arrays.size() - 1;
        String filled = text.replace(
                "@image", "data:image/png;base64," + Base64.getEncoder().encodeToString(png()));
        for (int i = 0; i <= last; i++) {
            filled = filled.replace("@" + i, Integer.toString(backwards ? last - i : i));
        }
        ObjectNode json = (ObjectNode) JSON.readTree(filled.replace('\'', '"'));
        ByteBuffer data = ByteBuffer.allocate(
                        4 * arrays.stream().mapToInt(array -> array.length).sum())
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int place = 0; place <= last; place++) {
            int i = backwards ? last - place : place;
            json.withArrayProperty("bufferViews")
                    .addObject()
                    .put("buffer", 0)
                    .put("byteOffset", data.position())
                    .put("byteLength", 4 * arrays.get(i).length);
            json.withArrayProperty("accessors")
                    .addObject()
                    .put("bufferView", place)
                    .put("componentType", i == last ? 5125 : 5126)
                    .put("type", types.get(i))
                    .put(
                            "count",
                            arrays.get(i).length
                                    / ElementType.forString(types.get(i)).getNumComponents());
            for (float value : arrays.get(i)) {
                data.putInt(i == last ? (int) value : Float.floatToIntBits(value));
            }
        }
        ObjectNode buffer = json.withArrayProperty("buffers").addObject().put("byteLength", data.limit());
        if (!file.toString().endsWith(".glb")) {
            buffer.put(
                    "uri",
                    "data:application/octet-stream;base64,"
                            + Base64.getEncoder().encodeToString(data.array()));
            return Files.write(file, JSON.writeValueAsBytes(json));
        }
        byte[] bytes = JSON.writeValueAsBytes(json);
        int padded = bytes.length + (-bytes.length & 3);
        byte[] whole = new byte[28 + padded + data.limit()];
        ByteBuffer.wrap(whole)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x46546C67)
                .putInt(2)
                .putInt(whole.length)
                .putInt(padded)
                .putInt(0x4E4F534A)
                .put(bytes)
                .put(" ".repeat(padded - bytes.length).getBytes(StandardCharsets.US_ASCII))
                .putInt(data.limit())
                .putInt(0x004E4942)
                .put(data.array());
        return Files.write(file, whole);
    }
}
