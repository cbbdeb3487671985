package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;

/**
 * Finds the accessors whose data is in a primitive's {@code KHR_draco_mesh_compression}, and decodes each stream once,
 * when it is first asked for. Counts are the decoder's, since encoders split vertices and drop faces.
 */
final class DracoPrimitives {
    private static final int INDICES = -1;
    /** The decoder's tables, roughly. */
    private static final int WORKING_BYTES_PER_ELEMENT = 32;
    /** A stream may have this many corners for each of its bytes even where its accessors state fewer. */
    private static final int UNDECLARED_PER_BYTE = 64;

    private final Buffers buffers;
    private final ReadContext context;
    private final Map<Integer, Source> sources = new HashMap<>();
    private final Map<Integer, Long> declaredByView = new HashMap<>();
    private final Map<Integer, Geometry> decoded = new HashMap<>();
    private final Map<Integer, FileException> failed = new HashMap<>();
    private long decodedBytes;

    /** {@code id} is the attribute's unique id in the stream, or {@link #INDICES}. */
    private record Source(int view, int id) {}

    /** Tightly packed, little-endian rows of a glTF component type. */
    record Values(ByteBuffer rows, int count, int components, int type, boolean normalised) {}

    /** {@code corners} has three points for each triangle, and attributes go by unique id. */
    record Geometry(int points, int[] corners, Map<Integer, Values> attributes, Set<Integer> unreadable) {}

    DracoPrimitives(JsonNode gltf, Buffers buffers, ReadContext context) {
        this.buffers = buffers;
        this.context = context;
        for (JsonNode primitive : Compression.primitives(gltf)) {
            if (Compression.draco(primitive).isObject()) {
                add(primitive, gltf.path("accessors"));
            }
        }
    }

    /** A primitive that also has all its data uncompressed is read from that, which is exact. */
    private void add(JsonNode primitive, JsonNode accessors) {
        JsonNode extension = Compression.draco(primitive);
        int view = extension.path("bufferView").asInt(-1);
        Map<Integer, Source> found = new HashMap<>();
        found.put(primitive.path("indices").asInt(-1), new Source(view, INDICES));
        for (Map.Entry<String, JsonNode> id : extension.path("attributes").properties()) {
            found.put(
                    primitive.path("attributes").path(id.getKey()).asInt(-1),
                    new Source(view, id.getValue().asInt(-1) & Integer.MAX_VALUE));
        }
        found.remove(-1);
        if (!found.keySet().stream().allMatch(index -> accessors.path(index).has("bufferView"))) {
            found.forEach((index, source) -> {
                sources.putIfAbsent(index, source);
                declaredByView.merge(view, accessors.path(index).path("count").asLong(), Math::max);
            });
        }
    }

    boolean holds(int accessor) {
        return sources.containsKey(accessor);
    }

    boolean holdsIndices(int accessor) throws FileException {
        return source(accessor).id == INDICES;
    }

    long decodedBytes() {
        return decodedBytes;
    }

    /** The triangles of the stream that holds an accessor. A cloud of points has none. */
    int[] corners(int accessor) throws IOException {
        return geometry(source(accessor).view).corners;
    }

    Values values(int accessor) throws IOException {
        Source source = source(accessor);
        Geometry geometry = geometry(source.view);
        if (geometry.unreadable.contains(source.id)) {
            throw new FileException("Scenelens cannot decode attribute " + source.id
                    + " of the Draco data in buffer view " + source.view + ". Export the file again without Draco");
        } else if (source.id != INDICES) {
            return Parts.required(
                    geometry.attributes.get(source.id),
                    "attribute " + source.id + " of the Draco data in buffer view " + source.view);
        }
        int[] indices = geometry.corners.length > 0
                ? geometry.corners
                : IntStream.range(0, geometry.points).toArray();
        ByteBuffer rows = ByteBuffer.allocate(Integer.BYTES * indices.length).order(ByteOrder.LITTLE_ENDIAN);
        rows.asIntBuffer().put(indices);
        return new Values(rows, indices.length, 1, GltfConstants.GL_UNSIGNED_INT, false);
    }

    private Source source(int accessor) throws FileException {
        return Parts.required(sources.get(accessor), "the Draco data of accessor " + accessor);
    }

    private Geometry geometry(int view) throws IOException {
        Geometry geometry = decoded.get(view);
        if (geometry != null) {
            return geometry;
        } else if (failed.containsKey(view)) {
            throw failed.get(view);
        }
        ByteBuffer packed = buffers.view(view);
        byte[] stream = new byte[packed.limit()];
        packed.get(0, stream);
        try {
            long elements = DracoHeader.elements(stream);
            Limits.check(
                    "its number of corners or points",
                    elements,
                    Math.max(declaredByView.getOrDefault(view, 0L), (long) UNDECLARED_PER_BYTE * stream.length));
            Limits.check(
                    "the size of the decoded data",
                    buffers.loadedBytes() + WORKING_BYTES_PER_ELEMENT * elements,
                    context.limits().inflatedBytes());
            geometry = DracoDecoder.decode(stream, elements, context.progress());
        } catch (FileException e) {
            FileException failure = new FileException(
                    "the Draco data in buffer view " + view + " cannot be decoded: " + e.getMessage(), e);
            failed.put(view, failure);
            throw failure;
        }
        decodedBytes += (long) Integer.BYTES * geometry.corners.length
                + geometry.attributes.values().stream()
                        .mapToLong(values -> values.rows.limit())
                        .sum();
        decoded.put(view, geometry);
        return geometry;
    }
}
