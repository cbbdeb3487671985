package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.Rereading;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.material.Material;
import scenelens.scene.material.Variants;
import scenelens.work.Progress;

/**
 * What a glTF says of itself, a node or a mesh, beside their geometry.
 *
 * @param extras the application's own data; missing where there is none
 * @param copyright empty but for the file itself
 * @param node a node's index; -1 for anything else
 * @param file null but for the file itself
 * @param variants empty but for a mesh
 */
record GltfNotes(
        List<Property> listed,
        JsonNode extras,
        String copyright,
        int node,
        @Nullable Rereading file,
        Map<String, Material> variants)
        implements Variants {

    static GltfNotes of(JsonNode owner, List<Property> listed) {
        return new GltfNotes(listed, owner.path("extras"), "", -1, null, Map.of());
    }

    /** {@code names} are the file's variants. A mapping that leads nowhere is passed over. */
    static GltfNotes ofPrimitive(JsonNode mesh, int primitive, JsonNode names, List<Material> materials) {
        Map<String, Material> variants = new LinkedHashMap<>();
        for (JsonNode mapping : mesh.path("primitives")
                .path(primitive)
                .path("extensions")
                .path(Extensions.VARIANTS)
                .path("mappings")) {
            int material = mapping.path("material").asInt(-1);
            for (JsonNode variant : mapping.path("variants")) {
                if (material >= 0 && material < materials.size() && names.has(variant.asInt(-1))) {
                    variants.put(names.path(variant.asInt()).path("name").asText(), materials.get(material));
                }
            }
        }
        List<Property> listed = variants.entrySet().stream()
                .map(entry -> new Property(
                        "Variant " + entry.getKey(), entry.getValue().name()))
                .toList();
        return new GltfNotes(listed, mesh.path("extras"), "", -1, null, variants);
    }

    static GltfNotes ofNode(JsonNode json, int index) {
        return new GltfNotes(List.of(Property.numbers("Index", index)), json.path("extras"), "", index, null, Map.of());
    }

    /** The file lists those of all its parts, since they refer to one another. */
    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) throws IOException {
        if (file == null) {
            return List.of();
        }
        Map<Integer, String> byIndex = new HashMap<>();
        nodeLabels.forEach((stated, label) -> {
            if (stated instanceof GltfNotes notes && notes.node >= 0) {
                byIndex.put(notes.node, label);
            }
        });
        return GltfContents.read(file.begin(progress), byIndex);
    }

    @Override
    public List<Property> properties() {
        return extras.isMissingNode()
                ? listed
                : Stream.concat(listed.stream(), Stream.of(JsonProperties.of("Extras", extras)))
                        .toList();
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        if (!extras.isMissingNode()) {
            words.add("custom properties (extras)");
        }
        if (!variants.isEmpty()) {
            words.add("the material variants");
        }
        if (!copyright.isEmpty()) {
            words.add("the copyright notice");
        }
        return words;
    }

    /** Puts custom properties, and what a glTF stated, into the object that is written for the same thing. */
    static void restate(Stated stated, ObjectNode into) {
        for (Property custom : stated.customProperties()) {
            into.withObjectProperty("extras").set(custom.name(), JsonProperties.json(custom.value()));
        }
        if (stated instanceof GltfNotes notes && !notes.extras.isMissingNode()) {
            into.set("extras", notes.extras);
        }
        if (stated instanceof GltfNotes notes && !notes.copyright.isEmpty()) {
            into.put("copyright", notes.copyright);
        }
    }
}
