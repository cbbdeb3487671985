package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import scenelens.format.io.Limits;

/** Changes the bytes of a glTF's buffers: in place where there is room, and otherwise at a buffer's end. */
final class BufferEdits {
    private static final Set<Integer> COMPONENT_TYPES = Set.of(
            GltfConstants.GL_BYTE,
            GltfConstants.GL_UNSIGNED_BYTE,
            GltfConstants.GL_SHORT,
            GltfConstants.GL_UNSIGNED_SHORT,
            GltfConstants.GL_UNSIGNED_INT,
            GltfConstants.GL_FLOAT);

    /** Closing gaps changes the offset of all that follows, so it is done only for this share of a buffer. */
    private static final int WORTH_CLOSING = 16;

    private final ObjectNode gltf;
    private final Buffers buffers;
    private final Map<Integer, Edited> edited = new TreeMap<>();
    private final List<Extent> asRead;

    /** {@code freed} marks bytes that an edit has left behind. */
    private record Edited(byte[] bytes, ByteArrayOutputStream appended, BitSet freed) {}

    /** The bytes of a buffer that an accessor, or anything else with a buffer view, reads. */
    private record Extent(JsonNode owner, int buffer, int start, int count, int size, int stride) {
        int end() {
            return (int) Math.min(Integer.MAX_VALUE, start + (count - 1L) * stride + size);
        }

        /** Interleaved accessors cover the same stretch, and still share no byte. */
        boolean overlaps(Extent other) {
            int shift = Math.floorMod(other.start - start, Math.max(1, stride));
            return buffer == other.buffer
                    && start < other.end()
                    && other.start < end()
                    && (stride != other.stride || shift < size || shift + other.size > stride);
        }
    }

    BufferEdits(ObjectNode gltf, Buffers buffers) {
        this.gltf = gltf;
        this.buffers = buffers;
        asRead = extents();
    }

    /** Gives an accessor whose data was in a Draco stream values of its own. */
    void storeDecoded(ObjectNode accessor, StoredValues values, int target) throws IOException {
        accessor.put("bufferView", append(home(), values, target)).remove(List.of("byteOffset", "sparse"));
        accessor.put("componentType", values.type()).put("count", values.rows());
    }

    /** Tells that a view's bytes may go, as far as nothing else reads them. */
    void release(JsonNode view) throws IOException {
        Extent extent = whole(view, view);
        if (gltf.path("buffers").has(extent.buffer)) {
            Edited edit = edit(extent.buffer);
            if (extent.size > 0 && extent.end() <= edit.bytes.length) {
                edit.freed.set(extent.start, extent.end());
            }
        }
    }

    boolean standsIn(int buffer) {
        return buffers.standsIn(buffer);
    }

    /** The first buffer that has bytes of its own, or the number of a new one. */
    private int home() {
        int buffer = 0;
        while (standsIn(buffer)) {
            buffer++;
        }
        return buffer;
    }

    /** Gives an accessor other values. One that {@code ownsBytes} may have them written over its old ones. */
    void store(ObjectNode accessor, StoredValues values, boolean ownsBytes, int target) throws IOException {
        boolean dense = accessor.has("bufferView");
        Extent old = dense ? extent(accessor) : null;
        boolean sameType = accessor.path("componentType").asInt() == values.type();
        boolean compressed = dense && view(accessor).has("extensions");
        int buffer = old != null && !compressed ? old.buffer : home();
        if (old != null && ownsBytes && !compressed) {
            edit(buffer).freed.set(old.start, old.end());
        }
        accessor.remove("sparse");
        if (old == null && target != GltfConstants.GL_ELEMENT_ARRAY_BUFFER) {
            storeSparse(accessor, values);
        } else if (old != null
                && ownsBytes
                && !compressed
                && sameType
                && values.rows() <= old.count
                && asRead.stream().noneMatch(other -> other.owner != accessor && old.overlaps(other))) {
            values.put(edit(buffer).bytes, old.start, old.stride);
        } else {
            accessor.put("bufferView", append(buffer, values, target)).remove("byteOffset");
        }
        accessor.put("componentType", values.type()).put("count", values.rows());
    }

    private void storeSparse(ObjectNode accessor, StoredValues values) throws IOException {
        int[] rows = values.rowsInUse();
        if (rows.length > 0) {
            StoredValues indices = StoredValues.ofIndices(rows, 2);
            ObjectNode sparse = accessor.putObject("sparse").put("count", rows.length);
            sparse.putObject("indices")
                    .put("bufferView", append(home(), indices, 0))
                    .put("componentType", indices.type());
            sparse.putObject("values").put("bufferView", append(home(), values.select(rows), 0));
        }
    }

    /** Each row of a vertex attribute starts at a multiple of four bytes. {@code target} is 0 for none. */
    private int append(int buffer, StoredValues values, int target) throws IOException {
        int stride = values.rowBytes() + (target == GltfConstants.GL_ARRAY_BUFFER ? -values.rowBytes() & 3 : 0);
        byte[] bytes = new byte[Math.multiplyExact(values.rows(), stride)];
        values.put(bytes, 0, stride);
        int index = append(buffer, bytes);
        ObjectNode view = (ObjectNode) gltf.get("bufferViews").get(index);
        if (stride != values.rowBytes()) {
            view.put("byteStride", stride);
        }
        if (target != 0) {
            view.put("target", target);
        }
        return index;
    }

    /** Returns the number of a new buffer view that holds the bytes. */
    int append(byte[] bytes) throws IOException {
        return append(home(), bytes);
    }

    private int append(int buffer, byte[] bytes) throws IOException {
        Edited into = edit(buffer);
        into.appended.writeBytes(new byte[-(into.bytes.length + into.appended.size()) & 3]);
        int start = into.bytes.length + into.appended.size();
        Limits.check("the size of the glTF's buffer", (long) start + bytes.length, Limits.DEFAULT.inflatedBytes());
        into.appended.writeBytes(bytes);
        return BufferBuilder.add(
                gltf,
                "bufferViews",
                gltf.objectNode().put("buffer", buffer).put("byteOffset", start).put("byteLength", bytes.length));
    }

    /** The new content of each buffer that has changed, by its number. The JSON is brought into line with it. */
    Map<Integer, byte[]> finish() {
        Map<Integer, byte[]> finished = new TreeMap<>();
        List<Extent> inUse = extents();
        edited.forEach((buffer, edit) -> {
            inUse.stream()
                    .filter(extent -> extent.buffer == buffer)
                    .forEach(extent -> edit.freed.clear(extent.start, Math.max(extent.start, extent.end())));
            boolean movable = gltf.path("bufferViews").findValues("extensions").stream()
                    .allMatch(named ->
                            named.propertyStream().map(Map.Entry::getKey).allMatch(Compression.MESHOPT::contains));
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            if (movable && edit.freed.cardinality() > edit.bytes.length / WORTH_CLOSING) {
                closeGaps(buffer, edit, all);
            } else {
                all.writeBytes(edit.bytes);
            }
            all.writeBytes(edit.appended.toByteArray());
            ((ObjectNode) gltf.get("buffers").get(buffer)).put("byteLength", all.size());
            finished.put(buffer, all.toByteArray());
        });
        return finished;
    }

    /** Cuts whole words out, so that all stays aligned. A buffer view keeps its number, and so its first row. */
    private void closeGaps(int buffer, Edited edit, ByteArrayOutputStream out) {
        List<ObjectNode> views = new ArrayList<>();
        for (JsonNode view : gltf.path("bufferViews")) {
            if (Compression.meshopt(view) instanceof ObjectNode packed
                    && packed.path("buffer").asInt() == buffer) {
                views.add(packed);
            }
            if (view.path("buffer").asInt() == buffer) {
                views.add((ObjectNode) view);
                int start = view.path("byteOffset").asInt();
                edit.freed.clear(
                        start, start + Math.max(1, view.path("byteStride").asInt()));
            }
        }
        NavigableMap<Integer, Integer> cutBefore = new TreeMap<>(Map.of(0, 0));
        int copied = 0;
        for (int from = edit.freed.nextSetBit(0), to; from >= 0; from = edit.freed.nextSetBit(to)) {
            to = edit.freed.nextClearBit(from);
            int length = (to - from) & ~3;
            out.write(edit.bytes, copied, from - copied);
            copied = from + length;
            cutBefore.put(from, copied - out.size());
        }
        out.write(edit.bytes, copied, edit.bytes.length - copied);
        IntUnaryOperator moved = at -> {
            Map.Entry<Integer, Integer> cut = cutBefore.lowerEntry(at);
            Map.Entry<Integer, Integer> earlier = cut == null ? null : cutBefore.lowerEntry(cut.getKey());
            return cut == null
                    ? at
                    : Math.max(at - cut.getValue(), cut.getKey() - (earlier == null ? 0 : earlier.getValue()));
        };
        for (Extent extent : extents()) {
            if (extent.buffer == buffer && extent.owner.has("bufferView") && extent.owner.has("byteOffset")) {
                int base = view(extent.owner).path("byteOffset").asInt();
                ((ObjectNode) extent.owner)
                        .put(
                                "byteOffset",
                                moved.applyAsInt(base
                                                + extent.owner
                                                        .path("byteOffset")
                                                        .asInt())
                                        - moved.applyAsInt(base));
            }
        }
        for (ObjectNode view : views) {
            int start = view.path("byteOffset").asInt();
            view.put(
                    "byteLength",
                    moved.applyAsInt(start + view.path("byteLength").asInt()) - moved.applyAsInt(start));
            if (start > 0) {
                view.put("byteOffset", moved.applyAsInt(start));
            }
        }
    }

    private Edited edit(int buffer) throws IOException {
        Edited edit = edited.get(buffer);
        if (edit == null) {
            ByteBuffer read = gltf.path("buffers").has(buffer) ? buffers.buffer(buffer) : ByteBuffer.allocate(0);
            if (!gltf.path("buffers").has(buffer)) {
                BufferBuilder.add(gltf, "buffers", gltf.objectNode());
            }
            byte[] bytes = new byte[read.limit()];
            read.get(0, bytes);
            edit = new Edited(bytes, new ByteArrayOutputStream(), new BitSet());
            edited.put(buffer, edit);
        }
        return edit;
    }

    /** Any object that names a buffer view reads it: an accessor its rows, and anything else all of it. A compressed view reads its stream. */
    private List<Extent> extents() {
        List<Extent> extents = new ArrayList<>();
        collect(gltf, extents);
        for (JsonNode view : gltf.path("bufferViews")) {
            if (Compression.meshopt(view) instanceof ObjectNode packed) {
                extents.add(whole(packed, packed));
            }
        }
        return extents;
    }

    private void collect(JsonNode node, List<Extent> extents) {
        if (node.path("bufferView").isInt() && view(node).isObject()) {
            extents.add(extent(node));
        }
        node.forEach(member -> collect(member, extents));
    }

    private Extent extent(JsonNode owner) {
        JsonNode view = view(owner);
        String type = owner.path("type").asText();
        if (!type.matches("SCALAR|VEC[234]")
                || !COMPONENT_TYPES.contains(owner.path("componentType").asInt())) {
            return whole(owner, view);
        }
        int start = Math.max(0, view.path("byteOffset").asInt());
        int size = ElementType.forString(type).getNumComponents()
                * AccessorReader.bytes(owner.path("componentType").asInt());
        return new Extent(
                owner,
                view.path("buffer").asInt(),
                start + Math.max(0, owner.path("byteOffset").asInt()),
                owner.path("count").asInt(),
                size,
                view.path("byteStride").asInt(size));
    }

    private static Extent whole(JsonNode owner, JsonNode view) {
        int length = view.path("byteLength").asInt();
        return new Extent(
                owner,
                view.path("buffer").asInt(),
                Math.max(0, view.path("byteOffset").asInt()),
                1,
                length,
                length);
    }

    private JsonNode view(JsonNode owner) {
        return gltf.path("bufferViews").path(owner.path("bufferView").asInt());
    }
}
