package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/**
 * What a glTF says of itself, a node or a mesh, beside their geometry.
 *
 * @param extras the application's own data; missing where there is none
 * @param copyright empty but for the file itself
 */
record GltfNotes(List<Property> listed, JsonNode extras, String copyright) implements Stated {
    static GltfNotes of(JsonNode owner, List<Property> listed) {
        return new GltfNotes(listed, owner.path("extras"), "");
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
        if (!copyright.isEmpty()) {
            words.add("the copyright notice");
        }
        return words;
    }

    /** Puts what was stated, if that was in a glTF, into the object that is written for the same thing. */
    static void restate(Stated stated, ObjectNode into) {
        if (stated instanceof GltfNotes notes && !notes.extras.isMissingNode()) {
            into.set("extras", notes.extras);
        }
        if (stated instanceof GltfNotes notes && !notes.copyright.isEmpty()) {
            into.put("copyright", notes.copyright);
        }
    }
}
