package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.scene.Property;
import scenelens.scene.shape.ArrayNumbers;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Turns a glTF's indices into what they stand for, so that its parts can be compared whatever their numbering. */
final class Resolver {
    private final JsonNode root;
    private final AccessorReader accessors;
    private final Map<Integer, String> nodeLabels;
    private final Progress progress;

    /** {@code nodeLabels} has the nodes that are in a scene, by index. */
    Resolver(JsonNode root, AccessorReader accessors, Map<Integer, String> nodeLabels, Progress progress) {
        this.root = root;
        this.accessors = accessors;
        this.nodeLabels = nodeLabels;
        this.progress = progress;
    }

    JsonNode root() {
        return root;
    }

    boolean isInScene(int node) {
        return nodeLabels.containsKey(node);
    }

    /** Such as {@code node "Hip"}. */
    String node(int index) {
        return nodeLabels.getOrDefault(index, label("node", root.path("nodes").path(index)));
    }

    static String label(String noun, JsonNode entry) {
        return name(entry).isEmpty() ? "unnamed " + noun : noun + " " + Words.quoted(name(entry));
    }

    static String name(JsonNode entry) {
        return entry.path("name").asText();
    }

    /** For each index that nodes state at {@code place}, a mark for each of those nodes. */
    Map<Integer, List<Property>> users(String place) {
        Map<Integer, List<Property>> users = new HashMap<>();
        JsonPointer pointer = JsonPointer.compile(place);
        JsonNode nodes = root.path("nodes");
        for (int node = 0; node < nodes.size(); node++) {
            JsonNode index = nodes.path(node).at(pointer);
            if (index.isNumber()) {
                users.computeIfAbsent(index.asInt(), unused -> new ArrayList<>())
                        .add(new Property("use by " + node(node), ""));
            }
        }
        return users;
    }

    /** An accessor's values, or the word that they cannot be read. */
    Property.Value values(JsonNode accessor) {
        progress.checkCancelled();
        try {
            return ArrayNumbers.of(accessors.array(accessor.asInt(-1), ""));
        } catch (IOException e) {
            return new Property.Text("unreadable");
        }
    }

    /** The values of each accessor in an object of them. */
    List<Property> attributes(JsonNode named) {
        return named.properties().stream()
                .map(member -> new Property(member.getKey(), values(member.getValue())))
                .toList();
    }

    /** An object's members by name, but for some. Anything else is one member. */
    static List<Property> members(JsonNode json, Set<String> without) {
        if (!json.isObject()) {
            return json.isMissingNode() ? List.of() : List.of(property("value", json));
        }
        return json.properties().stream()
                .filter(member -> !without.contains(member.getKey()))
                .sorted(Map.Entry.comparingByKey())
                .map(member -> property(member.getKey(), member.getValue()))
                .toList();
    }

    static Property property(String name, JsonNode value) {
        if (value.isObject()) {
            return Property.group(name, members(value, Set.of()));
        } else if (value.isArray() && !value.valueStream().allMatch(JsonNode::isNumber)) {
            return Property.group(
                    name,
                    IntStream.range(0, value.size())
                            .mapToObj(index -> property("item " + index, value.path(index)))
                            .toList());
        }
        // An id may have more digits than a double holds.
        return value.isIntegralNumber() && Math.abs(value.asDouble()) >= 0x1p53
                ? new Property(name, value.asText())
                : JsonProperties.of(name, value);
    }
}
