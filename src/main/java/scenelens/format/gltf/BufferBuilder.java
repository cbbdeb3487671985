package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.shape.DataArray;

/** Gathers a glTF's one buffer, and declares a buffer view and an accessor for each thing in it. */
final class BufferBuilder {
    private static final List<String> TYPES = List.of("SCALAR", "VEC2", "VEC3", "VEC4");

    /** What the JSON of a sparse accessor costs, in vertices. */
    private static final int SPARSE_OVERHEAD = 32;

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

    /** A vertex attribute. Positions must state their bounds. */
    int floats(float[] values, int components, boolean withBounds) throws FileException {
        return floats(values, components, withBounds, GltfConstants.GL_ARRAY_BUFFER);
    }

    /** Keys or matrices. Times must state their bounds. */
    int data(float[] values, int components, boolean withBounds) throws FileException {
        return floats(values, components, withBounds, null);
    }

    private int floats(float[] values, int components, boolean withBounds, @Nullable Integer target)
            throws FileException {
        ObjectNode accessor =
                accessor(view(packed(values), target), GltfConstants.GL_FLOAT, components, values.length / components);
        return declare(accessor, values, components, withBounds);
    }

    /** A morph target's three numbers for each vertex. If it leaves most vertices alone, only the others are stored. */
    int offsets(float[] values, boolean withBounds) throws FileException {
        int rows = values.length / 3;
        int[] moved = IntStream.range(0, rows)
                .filter(row -> row == 0 || values[3 * row] != 0 || values[3 * row + 1] != 0 || values[3 * row + 2] != 0)
                .toArray();
        if (2 * moved.length + SPARSE_OVERHEAD > rows) {
            return floats(values, 3, withBounds);
        }
        byte[] indices = allocate(moved.length, Integer.BYTES);
        ByteBuffer.wrap(indices).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(moved);
        ObjectNode accessor = accessor(0, GltfConstants.GL_FLOAT, 3, rows).without("bufferView");
        ObjectNode sparse = accessor.putObject("sparse").put("count", moved.length);
        sparse.putObject("indices")
                .put("bufferView", view(indices, null))
                .put("componentType", GltfConstants.GL_UNSIGNED_INT);
        sparse.putObject("values")
                .put(
                        "bufferView",
                        view(packed(DataArray.of("", 3, values).select(moved).floats()), null));
        return declare(accessor, values, 3, withBounds);
    }

    private static byte[] packed(float[] values) throws FileException {
        byte[] packed = allocate(values.length, Float.BYTES);
        ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
        return packed;
    }

    private int declare(ObjectNode accessor, float[] values, int components, boolean withBounds) {
        for (int c = 0; withBounds && c < components; c++) {
            float least = Float.MAX_VALUE;
            float most = -Float.MAX_VALUE;
            for (int at = c; at < values.length; at += components) {
                least = values[at] < least ? values[at] : least;
                most = values[at] > most ? values[at] : most;
            }
            accessor.withArrayProperty("min").add((double) least);
            accessor.withArrayProperty("max").add((double) most);
        }
        return add(gltf, "accessors", accessor);
    }

    /** Four joint indices for each vertex. */
    int joints(float[] values) throws FileException {
        byte[] packed = allocate(values.length, Short.BYTES);
        ByteBuffer data = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : values) {
            data.putShort((short) value);
        }
        return add(
                gltf,
                "accessors",
                accessor(
                        view(packed, GltfConstants.GL_ARRAY_BUFFER),
                        GltfConstants.GL_UNSIGNED_SHORT,
                        4,
                        values.length / 4));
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
                .put("type", components == 16 ? "MAT4" : TYPES.get(components - 1));
    }
}
