package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.format.io.WriteContext;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.Saver;
import scenelens.geometry.normals.SharedVertices;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** Puts edited meshes into a glTF's primitives. An accessor keeps its number unless something else still needs it as it was. */
final class MeshEdits {
    /** Each is a draw call, so a mesh that was cut into more strips than this is better rebuilt. */
    private static final int MOST_PRIMITIVES = 64;

    private final GltfReader.Document document;
    private final ObjectNode gltf;
    private final BufferEdits buffers;
    private final WriteContext context;
    private final DracoPrimitives draco;
    /** By the accessor that is replaced, or -1: each new content. */
    private final Map<Integer, List<Content>> contents = new TreeMap<>();
    /** By mesh and primitive: the primitives that take its place. */
    private final Map<Integer, Map<Integer, List<ObjectNode>>> replaced = new TreeMap<>();

    /** New values, and the places in primitives that are to name them. */
    private record Content(StoredValues values, int target, List<Slot> slots) {}

    private record Slot(ObjectNode primitive, JsonPointer place) {
        void set(int accessor) {
            ((ObjectNode) primitive.at(place.head())).put(place.last().getMatchingProperty(), accessor);
        }
    }

    MeshEdits(GltfReader.Document document, ObjectNode gltf, BufferEdits buffers, WriteContext context) {
        this.document = document;
        this.gltf = gltf;
        this.buffers = buffers;
        this.context = context;
        this.draco = document.buffers().draco();
    }

    void apply(Revision revision) throws IOException {
        List<Mesh> asRead = revision.before().meshes();
        List<Mesh> readAgain = document.asset().meshes();
        if (readAgain.size() != asRead.size()) {
            throw new NotPatchableException("its buffers have changed on disk since it was read");
        }
        for (int m = 0; m < asRead.size(); m++) {
            context.progress().step(m, asRead.size());
            Mesh now = revision.now(asRead.get(m));
            if (now == null || !sameGeometry(asRead.get(m), now)) {
                GltfReader.Place place =
                        Objects.requireNonNull(document.places().get(readAgain.get(m)));
                replaced.computeIfAbsent(place.mesh(), unused -> new HashMap<>())
                        .put(place.primitive(), now == null ? List.of() : primitives(asRead.get(m), now, place));
            }
        }
        for (Map.Entry<Integer, Map<Integer, List<ObjectNode>>> mesh : replaced.entrySet()) {
            replace(mesh.getKey(), mesh.getValue());
        }
        store();
    }

    private List<ObjectNode> primitives(Mesh old, Mesh edited, GltfReader.Place place) throws IOException {
        Mesh now = edited.attributes().stream().allMatch(each -> each.indices() == null)
                ? edited
                : SharedVertices.of(edited);
        JsonNode mesh = gltf.path("meshes").path(place.mesh());
        JsonNode stated = mesh.path("primitives").path(place.primitive());
        DataArray positions = now.positions().array();
        boolean renumbered = IntStream.range(0, positions.rows())
                .anyMatch(row -> positions.rowIn(old.positions().array(), row) != row);
        refuseWhatIsNotCarried(
                stated,
                place,
                now,
                positions.rows() != old.positions().array().rows() || renumbered || isDecoded(stated));
        if (renumbered) {
            Saver.beforeRenumbering(
                    Stream.of(mesh, stated)
                            .flatMap(owner -> owner.path("extensions").properties().stream())
                            .map(Map.Entry::getKey)
                            .filter(name -> !name.equals(Extensions.VARIANTS) && !name.equals(Compression.DRACO))
                            .map(name -> "the extension " + Words.quoted(name))
                            .toList(),
                    context);
        }
        List<ObjectNode> primitives = new ArrayList<>();
        for (PrimitiveSet set : now.sets()) {
            for (int run = 0; run < set.runCount(); run++) {
                if (set.runLength(run) > 0) {
                    primitives.add(primitive(stated, old.sets().get(0), set, run, positions.rows()));
                }
            }
        }
        primitives.forEach(primitive -> CompressionEdits.removeExtensions(primitive, List.of(Compression.DRACO)));
        attributes(old, now, stated, place)
                .forEach((key, values) -> primitives.forEach(primitive ->
                        want(stated.at(key).asInt(), values, GltfConstants.GL_ARRAY_BUFFER, new Slot(primitive, key))));
        return primitives;
    }

    /** The attributes to store, by their place in the primitive: those that differ, and all that Draco held. */
    private Map<JsonPointer, StoredValues> attributes(Mesh old, Mesh now, JsonNode stated, GltfReader.Place place)
            throws IOException {
        Map<JsonPointer, StoredValues> changed = new LinkedHashMap<>();
        for (int a = 0; a < old.attributes().size(); a++) {
            Attribute attribute = now.attributes().get(a);
            DataArray asRead = old.attributes().get(a).array();
            JsonPointer key = place.accessors().get(a);
            int accessor = stated.at(key).asInt();
            if (attribute.array() != asRead || draco.holds(accessor)) {
                double[] stored = document.accessors().stored(accessor);
                StoredValues values = StoredValues.ofArray(
                        attribute, asRead, stored, gltf.path("accessors").path(accessor));
                if (draco.holds(accessor) || !Arrays.equals(stored, values.numbers())) {
                    changed.put(key, values);
                }
            }
        }
        if (isDecoded(stated) && DracoRounding.remove(changed)) {
            context.note(
                    "Draco's rounding is taken out of weights, tangents and colours where glTF does not allow it.");
        }
        return changed;
    }

    private boolean isDecoded(JsonNode primitive) {
        return Compression.draco(primitive).isObject()
                && primitive.path("attributes").valueStream().anyMatch(accessor -> draco.holds(accessor.asInt(-1)));
    }

    private static boolean sameGeometry(Mesh old, Mesh now) {
        return old.sets().equals(now.sets()) && old.attributes().equals(now.attributes());
    }

    private static void refuseWhatIsNotCarried(
            JsonNode primitive, GltfReader.Place place, Mesh now, boolean otherVertices) throws NotPatchableException {
        int stated = primitive.path("attributes").size()
                + primitive
                        .path("targets")
                        .valueStream()
                        .mapToInt(JsonNode::size)
                        .sum();
        if (now.positions().array().rows() == 0) {
            throw new NotPatchableException("mesh " + place.mesh() + " has no vertex left");
        } else if (otherVertices && stated != place.accessors().size()) {
            throw new NotPatchableException(
                    "an attribute of mesh " + place.mesh() + " could not be read, and cannot follow its vertices");
        } else if (now.sets().stream().mapToInt(PrimitiveSet::runCount).sum() > MOST_PRIMITIVES) {
            throw new NotPatchableException(
                    "mesh " + place.mesh() + " would become more than " + MOST_PRIMITIVES + " primitives");
        }
    }

    private ObjectNode primitive(JsonNode stated, PrimitiveSet old, PrimitiveSet set, int run, int vertices) {
        ObjectNode primitive = stated.deepCopy();
        boolean decoded = isDecoded(stated) && old instanceof PrimitiveSet.Indexed;
        if (set.mode() != old.mode() || (decoded && stated.has("mode"))) {
            primitive.put("mode", set.mode().ordinal());
        }
        int[] indices = IntStream.range(set.runStart(run), set.runStart(run + 1))
                .map(set::vertex)
                .toArray();
        int bytes = old instanceof PrimitiveSet.Indexed indexed ? indexed.indexBytes() : 2;
        if (set instanceof PrimitiveSet.Indexed indexed
                && old instanceof PrimitiveSet.Indexed was
                && indexed.indices() == was.indices()) {
            bytes = indexed.indexBytes();
        }
        StoredValues values = StoredValues.ofIndices(indices, bytes);
        boolean same = old instanceof PrimitiveSet.Indexed was
                ? Arrays.equals(was.indices(), indices) && was.indexBytes() <= values.rowBytes()
                : Arrays.equals(IntStream.range(0, vertices).toArray(), indices);
        if (!same || decoded) {
            want(
                    stated.path("indices").asInt(-1),
                    values,
                    GltfConstants.GL_ELEMENT_ARRAY_BUFFER,
                    new Slot(primitive, JsonPointer.compile("/indices")));
        }
        return primitive;
    }

    private void want(int accessor, StoredValues values, int target, Slot slot) {
        List<Content> known = contents.computeIfAbsent(accessor, unused -> new ArrayList<>());
        Content content = known.stream()
                .filter(other -> accessor >= 0
                        && other.values.type() == values.type()
                        && Arrays.equals(other.values.numbers(), values.numbers()))
                .findFirst()
                .orElseGet(() -> {
                    known.add(new Content(values, target, new ArrayList<>()));
                    return known.get(known.size() - 1);
                });
        content.slots.add(slot);
        slot.set(-1);
    }

    /** A mesh may not be empty, so one that has lost all stays in the list as it was, and no node shows it. */
    private void replace(int index, Map<Integer, List<ObjectNode>> changes) throws NotPatchableException {
        ObjectNode mesh = (ObjectNode) gltf.get("meshes").get(index);
        ArrayNode primitives = gltf.arrayNode();
        for (int p = 0; p < mesh.path("primitives").size(); p++) {
            primitives.addAll(changes.getOrDefault(
                    p, List.of((ObjectNode) mesh.path("primitives").path(p))));
        }
        if (!primitives.isEmpty()) {
            mesh.set("primitives", primitives);
            return;
        } else if (!gltf.has("nodes") || (mesh.findValue("targets") != null && gltf.has("animations"))) {
            throw new NotPatchableException("mesh " + index + " has no face left, and cannot simply be left out");
        }
        for (JsonNode node : gltf.path("nodes")) {
            if (node.path("mesh").asInt(-1) == index) {
                ((ObjectNode) node).remove(List.of("mesh", "skin", "weights"));
            }
        }
    }

    private void store() throws IOException {
        Set<Integer> needed = new HashSet<>();
        Set<JsonNode> dracoIds = Collections.newSetFromMap(new IdentityHashMap<>());
        Compression.primitives(gltf)
                .forEach(primitive -> dracoIds.add(Compression.draco(primitive).path("attributes")));
        Stream.of("attributes", "targets", "indices", "input", "output", "inverseBindMatrices")
                .flatMap(key -> gltf.findValues(key).stream())
                // A sparse accessor has "indices" too, which are no accessor.
                .filter(value -> !value.has("bufferView") && !dracoIds.contains(value))
                .forEach(value -> numbersIn(value, needed));
        for (Map.Entry<Integer, List<Content>> entry : contents.entrySet()) {
            JsonNode old = entry.getKey() < 0
                    ? gltf.objectNode().put("type", "SCALAR")
                    : gltf.path("accessors").path(entry.getKey()).deepCopy();
            for (Content content : entry.getValue()) {
                boolean takesPlace = entry.getKey() >= 0 && needed.add(entry.getKey());
                int index = takesPlace ? entry.getKey() : BufferBuilder.add(gltf, "accessors", old.deepCopy());
                ObjectNode accessor = (ObjectNode) gltf.get("accessors").get(index);
                if (draco.holds(entry.getKey())) {
                    buffers.storeDecoded(accessor, content.values, content.target);
                    context.note("Each edited primitive is stored without Draco compression.");
                } else {
                    JsonNode view =
                            gltf.path("bufferViews").path(old.path("bufferView").asInt(-1));
                    if (Compression.meshopt(view).isObject()) {
                        context.note("Each edited accessor is stored without meshopt compression.");
                    }
                    buffers.store(accessor, content.values, takesPlace, content.target);
                }
                bound(accessor, "min", content.values, DoubleSummaryStatistics::getMin);
                bound(accessor, "max", content.values, DoubleSummaryStatistics::getMax);
                content.slots.forEach(slot -> slot.set(index));
            }
        }
    }

    private static void numbersIn(JsonNode value, Set<Integer> found) {
        if (value.isInt()) {
            found.add(value.asInt());
        }
        value.forEach(member -> numbersIn(member, found));
    }

    private static void bound(
            ObjectNode accessor, String key, StoredValues values, ToDoubleFunction<DoubleSummaryStatistics> end) {
        for (int c = 0;
                accessor.get(key) instanceof ArrayNode stated && c < Math.min(stated.size(), values.components());
                c++) {
            double bound = end.applyAsDouble(values.range(c));
            if (Double.isFinite(bound) && (float) bound != (float) stated.get(c).asDouble()) {
                stated.set(
                        c,
                        values.type() == GltfConstants.GL_FLOAT
                                ? stated.numberNode((double) (float) bound)
                                : stated.numberNode((long) bound));
            }
        }
    }
}
