package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import scenelens.scene.Property;
import scenelens.scene.material.Definition;
import scenelens.scene.material.Material;
import scenelens.util.Words;

/**
 * A material's JSON.
 *
 * @param slots one for each of the material's maps, in the same order
 */
record GltfMaterial(JsonNode json, List<Slot> slots) implements Definition {
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String EXTENSION_PREFIX = "KHR_materials_";

    /** What glTF means by a primitive without a material: white, rough metal, seen from the front. */
    static final Material DEFAULT = new Material(
            "",
            new GltfMaterial(MissingNode.getInstance(), List.of()),
            List.of(),
            GltfSurfaces.resolve(MissingNode.getInstance(), Map.of()),
            false,
            null);

    /** Where in the JSON a texture is named, and its sampler's JSON. */
    record Slot(JsonPointer place, JsonNode sampler) {}

    @Override
    public List<Property> properties() {
        List<Property> found = new ArrayList<>();
        list("", json, found);
        return found;
    }

    private static void list(String prefix, JsonNode object, List<Property> found) {
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            String key = member.getKey();
            JsonNode value = member.getValue();
            String name = prefix + JsonProperties.words(key);
            if (key.equals("pbrMetallicRoughness")) {
                list(prefix, value, found);
            } else if (key.equals("extensions")) {
                for (Map.Entry<String, JsonNode> extension : value.properties()) {
                    found.add(new Property("Extension", extension.getKey()));
                    list(prefix, extension.getValue(), found);
                }
            } else if (key.endsWith("Factor") && value.size() >= 3) {
                found.add(Property.color(
                        name,
                        JsonProperties.color(value, 0).srgb(),
                        JsonProperties.numbers(value, new double[value.size()])));
            } else if (!key.equals("name") && !key.endsWith("Texture")) {
                found.add(JsonProperties.of(name, value));
            }
        }
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        for (Map.Entry<String, JsonNode> extension : json.path("extensions").properties()) {
            String name = extension.getKey();
            if (!name.startsWith(EXTENSION_PREFIX)) {
                words.add("extension " + Words.quoted(name));
            } else if (!GltfSurfaces.RESOLVED.contains(name)) {
                words.add(JsonProperties.words(
                                name.substring(EXTENSION_PREFIX.length()).replace('_', ' '))
                        .toLowerCase(Locale.ROOT));
            }
        }
        if (json.has("extras")) {
            words.add("custom properties (extras)");
        }
        return words;
    }
}
