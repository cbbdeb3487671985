package scenelens.format.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.FileException;
import scenelens.format.Limits;
import scenelens.scene.Bounds;

/** Gathers a glTF's one buffer, and declares a buffer view and an accessor for each thing in it. */
final class BufferBuilder {
    private static final List<String> TYPES = List.of("SCALAR", "VEC2", "VEC3", "VEC4");

    private final GlTF gltf;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<BufferView> views = new ArrayList<>();
    private final List<Accessor> accessors = new ArrayList<>();

    BufferBuilder(GlTF gltf) {
        this.gltf = gltf;
    }

    /** Hands the views and accessors to the glTF, and returns the buffer. */
    byte[] finish() {
        if (!views.isEmpty()) {
            gltf.setBufferViews(views);
        }
        if (!accessors.isEmpty()) {
            gltf.setAccessors(accessors);
        }
        return bytes.toByteArray();
    }

    int view(byte[] data, @Nullable Integer target) throws FileException {
        Limits.check(
                "the size of the glTF's buffer", bytes.size() + (long) data.length, Limits.DEFAULT.inflatedBytes());
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset(bytes.size());
        view.setByteLength(data.length);
        view.setTarget(target);
        views.add(view);
        bytes.writeBytes(data);
        bytes.writeBytes(new byte[-data.length & 3]);
        return views.size() - 1;
    }

    /** Positions must state their bounds. */
    int floats(float[] values, int components, boolean withBounds) throws FileException {
        byte[] packed = allocate(values.length, Float.BYTES);
        ByteBuffer data = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(values);
        Accessor accessor = accessor(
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
            accessor.setMin(new Number[] {bounds.minX(), bounds.minY(), bounds.minZ()});
            accessor.setMax(new Number[] {bounds.maxX(), bounds.maxY(), bounds.maxZ()});
        }
        return accessors.size() - 1;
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
        accessor(
                view(packed, GltfConstants.GL_ELEMENT_ARRAY_BUFFER),
                narrow ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_UNSIGNED_INT,
                1,
                indices.length);
        return accessors.size() - 1;
    }

    private static byte[] allocate(int count, int size) throws FileException {
        Limits.check("the size of an accessor", (long) count * size, Limits.DEFAULT.inflatedBytes());
        return new byte[count * size];
    }

    private Accessor accessor(int view, int type, int components, int count) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(view);
        accessor.setComponentType(type);
        accessor.setType(TYPES.get(components - 1));
        accessor.setCount(count);
        accessors.add(accessor);
        return accessor;
    }
}
