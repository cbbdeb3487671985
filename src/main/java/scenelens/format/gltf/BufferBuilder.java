package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.Bounds;

/** Gathers a glTF's one buffer, and declares a buffer view and an accessor for each thing in it. */
final class BufferBuilder {
    private static final List<String> TYPES = List.of("SCALAR", "VEC2", "VEC3", "VEC4");

    private final ObjectNode gltf;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    BufferBuilder(ObjectNode gltf) {
        this.gltf = gltf;
    }

    /** Adds to one of a glTF's lists, which may not be empty and so is made on first use; returns the index. */
    static int add(ObjectNode gltf, String list, JsonNode entry) {
        return gltf.withArrayProperty(list).add(entry).size() - 1;
    }

    byte[] bytes() {
        return bytes.toByteArray();
    }

    int view(byte[] data, @Nullable Integer target) throws FileException {
        Limits.check(
                "the size of the glTF's buffer", bytes.size() + (long) data.length, Limits.DEFAULT.inflatedBytes());
        ObjectNode view = gltf.objectNode()
                .put("buffer", 0)
                .put("byteOffset", bytes.size())
                .put("byteLength", data.length);
        if (target != null) {
            view.put("target", target);
        }
        bytes.writeBytes(data);
        bytes.writeBytes(new byte[-data.length & 3]);
        return add(gltf, "bufferViews", view);
    }

    /** Positions must state their bounds. */
    int floats(float[] values, int components, boolean withBounds) throws FileException {
        byte[] packed = allocate(values.length, Float.BYTES);
        ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
        ObjectNode accessor = accessor(
                view(packed, GltfConstants.GL_ARRAY_BUFFER),
                GltfConstants.GL_FLOAT,
                components,
                values.length / components);
        if (withBounds) {
            Bounds.Builder box = new Bounds.Builder();
            for (int at = 0; at < values.length; at += 3) {
                box.add(values[at], values[at + 1], values[at + 2]);
            }
            Bounds bounds = box.build();
            accessor.putArray("min").add(bounds.minX()).add(bounds.minY()).add(bounds.minZ());
            accessor.putArray("max").add(bounds.maxX()).add(bounds.maxY()).add(bounds.maxZ());
        }
        return add(gltf, "accessors", accessor);
    }

    /** A type's highest value would mean "restart the strip", so it is never used. */
    int indices(int[] indices, int vertexCount) throws FileException {
        boolean narrow = vertexCount <= 0xFFFF;
        byte[] packed = allocate(indices.length, narrow ? Short.BYTES : Integer.BYTES);
        ByteBuffer data = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
        for (int index : indices) {
            if (narrow) {
                data.putShort((short) index);
            } else {
                data.putInt(index);
            }
        }
        return add(
                gltf,
                "accessors",
                accessor(
                        view(packed, GltfConstants.GL_ELEMENT_ARRAY_BUFFER),
                        narrow ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_UNSIGNED_INT,
                        1,
                        indices.length));
    }

    private static byte[] allocate(int count, int size) throws FileException {
        Limits.check("the size of an accessor", (long) count * size, Limits.DEFAULT.inflatedBytes());
        return new byte[count * size];
    }

    private ObjectNode accessor(int view, int type, int components, int count) {
        return gltf.objectNode()
                .put("bufferView", view)
                .put("componentType", type)
                .put("count", count)
                .put("type", TYPES.get(components - 1));
    }
}
