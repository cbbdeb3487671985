package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Clears away the compressed data, fallback buffers and extension names that edits have left without a use. */
final class CompressionEdits {
    /** A buffer may not be empty. */
    private static final String ONE_BYTE = "data:application/octet-stream;base64,AA==";

    private final JsonNode before;
    private final ObjectNode gltf;
    private final BufferEdits buffers;

    private CompressionEdits(JsonNode before, ObjectNode gltf, BufferEdits buffers) {
        this.before = before;
        this.gltf = gltf;
        this.buffers = buffers;
    }

    /** {@code gltf} is {@code before} with its edits. What was without a use before them stays. */
    static void tidy(JsonNode before, ObjectNode gltf, BufferEdits buffers) throws IOException {
        Set<String> had = inUse(before);
        if (!had.isEmpty()) {
            CompressionEdits edits = new CompressionEdits(before, gltf, buffers);
            edits.releaseViews();
            edits.dropBuffers();
            had.removeAll(inUse(gltf));
            edits.unlist("extensionsUsed", had);
            edits.unlist("extensionsRequired", had);
        }
    }

    static void removeExtensions(JsonNode owner, Collection<String> names) {
        if (owner.get("extensions") instanceof ObjectNode extensions
                && names.stream().anyMatch(extensions::has)
                && extensions.remove(names).isEmpty()) {
            ((ObjectNode) owner).remove("extensions");
        }
    }

    /** A view keeps its number, since an unknown extension may count on those after it. */
    private void releaseViews() throws IOException {
        Set<Integer> unused = numbers(before, "bufferView");
        unused.removeAll(numbers(gltf, "bufferView"));
        Set<Integer> dracoViews = Compression.primitives(before).stream()
                .map(primitive ->
                        Compression.draco(primitive).path("bufferView").asInt(-1))
                .collect(Collectors.toSet());
        for (int index : unused) {
            if (gltf.path("bufferViews").get(index) instanceof ObjectNode view) {
                JsonNode packed = Compression.meshopt(view);
                if (packed.isObject()) {
                    for (String key : List.of("buffer", "byteOffset", "byteLength")) {
                        view.put(key, packed.path(key).asInt());
                    }
                    view.remove(List.of("byteStride", "target"));
                    removeExtensions(view, Compression.MESHOPT);
                }
                if (packed.isObject() || dracoViews.contains(index)) {
                    buffers.release(view);
                }
            }
        }
    }

    /** Only the last buffer can go without renumbering the others. */
    private void dropBuffers() {
        Set<Integer> unused = numbers(before, "buffer");
        unused.removeAll(numbers(gltf, "buffer"));
        for (int index = gltf.path("buffers").size() - 1; index >= 0; index--) {
            if (unused.contains(index)
                    && gltf.get("buffers") instanceof ArrayNode all
                    && all.get(index) instanceof ObjectNode buffer
                    && buffers.standsIn(index)) {
                if (index == all.size() - 1) {
                    all.remove(index);
                } else {
                    removeExtensions(buffer.put("uri", ONE_BYTE).put("byteLength", 1), Compression.MESHOPT);
                }
            }
        }
    }

    private void unlist(String list, Set<String> names) {
        if (!names.isEmpty()
                && gltf.get(list) instanceof ArrayNode listed
                && listed.removeIf(name -> names.contains(name.asText())).isEmpty()) {
            gltf.remove(list);
        }
    }

    private static Set<String> inUse(JsonNode gltf) {
        Set<String> names = new HashSet<>();
        for (Iterable<JsonNode> owners :
                List.of(Compression.primitives(gltf), gltf.path("bufferViews"), gltf.path("buffers"))) {
            owners.forEach(owner -> owner.path("extensions").fieldNames().forEachRemaining(names::add));
        }
        names.retainAll(Compression.EXTENSIONS);
        return names;
    }

    private static Set<Integer> numbers(JsonNode gltf, String key) {
        return gltf.findValues(key).stream()
                .filter(JsonNode::isInt)
                .map(JsonNode::asInt)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
