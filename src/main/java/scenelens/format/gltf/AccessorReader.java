package scenelens.format.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.ColorSpace;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** Turns accessors into arrays, whether interleaved, sparse, normalised or compressed. Each becomes one array, however often it is used. */
final class AccessorReader {
    /** Accessors may overlap or have no data, so their total is held against the bytes that are really there. */
    private static final int VALUES_PER_BYTE = 16;

    private static final int FREE_VALUES = 1 << 24;

    private final GlTF gltf;
    private final Buffers buffers;
    private final Map<Use, DataArray> arrays = new HashMap<>();
    private final Map<Integer, int[]> indexArrays = new HashMap<>();
    private long values;

    private record Use(int accessor, boolean texcoords) {}

    /** Takes the value at a place in the flat array. */
    private interface Sink {
        void put(int at, double value);
    }

    /** An accessor's data, checked. */
    private record Layout(
            Accessor accessor,
            int type,
            int components,
            int count,
            @Nullable ByteBuffer view,
            int stride) {}

    AccessorReader(GlTF gltf, Buffers buffers) {
        this.gltf = gltf;
        this.buffers = buffers;
    }

    /** glTF's v runs down from the image's top, so texture coordinates are turned over. */
    DataArray array(@Nullable Integer index, String name) throws IOException {
        boolean texcoords = name.startsWith("TEXCOORD_");
        Use key = new Use(Parts.required(index, "the accessor of " + name), texcoords);
        DataArray array = arrays.get(key);
        if (array == null) {
            Layout layout = layout(index);
            boolean normalised =
                    Boolean.TRUE.equals(layout.accessor.isNormalized()) && layout.type != GltfConstants.GL_FLOAT;
            double full = fullScale(layout.type);
            float[] floats = new float[layout.count * layout.components];
            ByteBuffer packed = packed(layout, GltfConstants.GL_FLOAT);
            if (packed != null) {
                packed.asFloatBuffer().get(floats);
            } else {
                read(layout, (at, value) -> floats[at] = (float) (normalised ? Math.max(value / full, -1) : value));
            }
            for (int at = 1; texcoords && layout.components == 2 && at < floats.length; at += 2) {
                floats[at] = 1 - floats[at];
            }
            String type = layout.accessor.getType() + " "
                    + GltfConstants.stringFor(layout.type).substring(3) + (normalised ? " normalised" : "")
                    + (layout.accessor.getSparse() == null ? "" : " sparse");
            array = DataArray.of(name, layout.components, floats)
                    .storedAs(type + ", accessor " + index)
                    .inSpace(ColorSpace.LINEAR);
            arrays.put(key, array);
        }
        return array;
    }

    /** The numbers as they are stored, flat. */
    double[] stored(int index) throws IOException {
        Layout layout = layout(index);
        values -= (long) layout.count * layout.components;
        double[] stored = new double[layout.count * layout.components];
        read(layout, (at, value) -> stored[at] = value);
        return stored;
    }

    /** The stored number that stands for 1 in a normalised accessor. */
    static double fullScale(int type) {
        boolean signed = type == GltfConstants.GL_BYTE || type == GltfConstants.GL_SHORT;
        return Math.pow(2, 8 * bytes(type) - (signed ? 1 : 0)) - 1;
    }

    PrimitiveSet.Indexed indices(int index, Mode mode) throws IOException {
        int[] indices = indexArrays.get(index);
        if (indices == null) {
            Layout layout = layout(index);
            int[] read = new int[layout.count * layout.components];
            ByteBuffer packed = packed(layout, GltfConstants.GL_UNSIGNED_INT);
            if (packed != null) {
                packed.asIntBuffer().get(read);
                for (int at = 0; at < read.length; at++) {
                    read[at] = read[at] < 0 ? Integer.MAX_VALUE : read[at];
                }
            } else {
                read(layout, (at, value) -> read[at] = (int) value);
            }
            indexArrays.put(index, read);
            indices = read;
        }
        int bytes = bytes(gltf.getAccessors().get(index).getComponentType());
        return buffers.draco().holds(index)
                ? decoded(mode, indices, bytes)
                : new PrimitiveSet.Indexed(mode, indices, bytes);
    }

    /** What a primitive without indices draws: its vertices in turn, unless they come with Draco's triangles. */
    PrimitiveSet unindexed(@Nullable Integer positions, Mode mode, int vertices) throws IOException {
        int[] corners =
                positions != null && mode != Mode.POINTS && buffers.draco().holds(positions)
                        ? buffers.draco().corners(positions)
                        : new int[0];
        return corners.length == 0 ? new PrimitiveSet.Range(mode, 0, vertices) : decoded(mode, corners, Short.BYTES);
    }

    /** Draco gives separate triangles for a strip too, and may give more vertices than the stated type can number. */
    private static PrimitiveSet.Indexed decoded(Mode mode, int[] indices, int statedBytes) {
        int highest = Arrays.stream(indices).max().orElse(0);
        return new PrimitiveSet.Indexed(
                mode == Mode.TRIANGLE_STRIP ? Mode.TRIANGLES : mode,
                indices,
                Math.max(statedBytes, highest > 0xFFFF ? Integer.BYTES : highest > 0xFF ? Short.BYTES : 1));
    }

    private Layout layout(@Nullable Integer index) throws IOException {
        Accessor accessor = Parts.entry(gltf.getAccessors(), index, "accessor");
        int type = Parts.required(accessor.getComponentType(), "the component type of accessor " + index);
        int components = ElementType.forString(Parts.required(accessor.getType(), "the type of accessor " + index))
                .getNumComponents();
        int count = Parts.required(accessor.getCount(), "the count of accessor " + index);
        ByteBuffer view = null;
        int stride = components * bytes(type);
        if (index != null && buffers.draco().holds(index)) {
            DracoPrimitives.Values decoded = buffers.draco().values(index);
            if (decoded.components() != components) {
                throw new FileException("accessor " + index + " has " + Words.count(components, "component")
                        + ", and its Draco data has " + decoded.components());
            }
            count = decoded.count();
            type = buffers.draco().holdsIndices(index) ? decoded.type() : type;
            stride = components * bytes(type);
            view = type == decoded.type() ? decoded.rows() : converted(decoded, type, accessor);
        } else if (accessor.getBufferView() != null) {
            ByteBuffer whole = buffers.view(accessor.getBufferView());
            stride = Objects.requireNonNullElse(
                    gltf.getBufferViews().get(accessor.getBufferView()).getByteStride(), stride);
            view = slice(
                    whole,
                    accessor.getByteOffset(),
                    (count - 1L) * stride + (long) components * bytes(type),
                    "accessor " + index);
        }
        Limits.check(
                "the number of values in accessors",
                values + (long) count * components,
                Math.min(Limits.DEFAULT.arrayEntries(), FREE_VALUES + VALUES_PER_BYTE * buffers.loadedBytes()));
        values += (long) count * components;
        return new Layout(accessor, type, components, count, view, stride);
    }

    /** An encoder may have kept an attribute in another type than its accessor states. */
    private static ByteBuffer converted(DracoPrimitives.Values decoded, int type, Accessor accessor) {
        double scale = 1;
        if (type == GltfConstants.GL_FLOAT && decoded.normalised()) {
            scale = 1 / fullScale(decoded.type());
        } else if (decoded.type() == GltfConstants.GL_FLOAT && Boolean.TRUE.equals(accessor.isNormalized())) {
            scale = fullScale(type);
        }
        double[] numbers = new double[decoded.count() * decoded.components()];
        int size = bytes(decoded.type());
        for (int at = 0; at < numbers.length; at++) {
            double value = scale * get(decoded.rows(), at * size, decoded.type());
            numbers[at] = type == GltfConstants.GL_FLOAT ? value : Math.rint(value);
        }
        byte[] rows = new byte[numbers.length * bytes(type)];
        new StoredValues(numbers, 1, type).put(rows, 0, bytes(type));
        return ByteBuffer.wrap(rows).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The values, if they are of this type and can be copied in one piece. */
    private static @Nullable ByteBuffer packed(Layout layout, int type) {
        return layout.view != null
                        && layout.type == type
                        && layout.count > 0
                        && layout.stride == layout.components * bytes(type)
                        && layout.accessor.getSparse() == null
                ? layout.view.slice(0, layout.count * layout.stride).order(layout.view.order())
                : null;
    }

    private void read(Layout layout, Sink sink) throws IOException {
        int size = bytes(layout.type);
        for (int row = 0; layout.view != null && row < layout.count; row++) {
            for (int c = 0; c < layout.components; c++) {
                sink.put(row * layout.components + c, get(layout.view, row * layout.stride + c * size, layout.type));
            }
        }
        if (layout.accessor.getSparse() != null) {
            substitute(layout, layout.accessor.getSparse(), sink);
        }
    }

    private void substitute(Layout layout, AccessorSparse sparse, Sink sink) throws IOException {
        int count = Parts.orZero(sparse.getCount());
        var indices = Parts.required(sparse.getIndices(), "a sparse accessor's list of indices");
        var changed = Parts.required(sparse.getValues(), "a sparse accessor's list of values");
        int indexType = Parts.required(indices.getComponentType(), "the type of sparse indices");
        int size = bytes(layout.type);
        ByteBuffer rows = slice(
                buffers.view(indices.getBufferView()),
                indices.getByteOffset(),
                (long) count * bytes(indexType),
                "a sparse accessor");
        ByteBuffer data = slice(
                buffers.view(changed.getBufferView()),
                changed.getByteOffset(),
                (long) count * layout.components * size,
                "a sparse accessor");
        for (int i = 0; i < count; i++) {
            double row = get(rows, i * bytes(indexType), indexType);
            if (row >= layout.count) {
                throw new FileException("a sparse accessor changes row " + (long) row + " of " + layout.count);
            }
            for (int c = 0; c < layout.components; c++) {
                sink.put(
                        ((int) row) * layout.components + c,
                        get(data, (i * layout.components + c) * size, layout.type));
            }
        }
    }

    private static ByteBuffer slice(ByteBuffer view, @Nullable Integer offset, long length, String what)
            throws FileException {
        if (Parts.orZero(offset) + length > view.limit()) {
            throw new FileException(what + " needs " + Words.count(Parts.orZero(offset) + length, "byte")
                    + " of a buffer view of " + Words.grouped(view.limit()));
        }
        return view.slice(Parts.orZero(offset), (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int bytes(int type) {
        return Accessors.getNumBytesForAccessorComponentType(type);
    }

    private static double get(ByteBuffer data, int at, int type) {
        return switch (type) {
            case GltfConstants.GL_BYTE -> data.get(at);
            case GltfConstants.GL_UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
            case GltfConstants.GL_SHORT -> data.getShort(at);
            case GltfConstants.GL_UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
            case GltfConstants.GL_INT -> (double) data.getInt(at);
            case GltfConstants.GL_UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
            default -> data.getFloat(at);
        };
    }
}
