package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.Property;
import scenelens.util.Words;

/** Lists what a glTF holds beyond its geometry and materials. */
final class Inventory {
    static final String SKIN = "skin";
    static final String MORPH = "morphTarget";
    static final String ANIMATION = "animation";
    static final String CAMERA = "camera";
    static final String EXTENSION = "extension";

    private Inventory() {}

    static GltfNotes of(JsonNode json, ReadContext context) throws IOException {
        JsonNode about = json.path("asset");
        List<Property> found = new ArrayList<>();
        about.properties().stream()
                .filter(entry -> entry.getValue().isTextual())
                .forEach(entry ->
                        found.add(new Property(entry.getKey(), entry.getValue().asText())));
        for (JsonNode skin : json.path("skins")) {
            found.add(named(SKIN, skin, Words.count(skin.path("joints").size(), "joint")));
        }
        for (JsonNode animation : json.path("animations")) {
            found.add(named(
                    ANIMATION, animation, Words.count(animation.path("channels").size(), "channel")));
        }
        for (JsonNode camera : json.path("cameras")) {
            found.add(named(CAMERA, camera, camera.path("type").asText()));
        }
        for (JsonNode mesh : json.path("meshes")) {
            int targets = mesh.path("primitives").path(0).path("targets").size();
            if (targets > 0) {
                found.add(named(MORPH, mesh, Words.count(targets, "target")));
            }
        }
        Extensions.used(json).forEach(name -> found.add(new Property(EXTENSION, name)));
        return new GltfNotes(
                found,
                about.has("extras") ? about.path("extras") : json.path("extras"),
                about.path("copyright").asText(),
                -1,
                Rereading.of(context),
                Map.of());
    }

    private static Property named(String kind, JsonNode entry, String detail) {
        return new Property(kind, entry.path("name").asText("(unnamed)") + ": " + detail);
    }
}
