package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.Property;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Lists what a glTF holds beyond its geometry and materials, and refuses a file that cannot be shown without it. */
final class Inventory {
    static final String SKIN = "skin";
    static final String MORPH = "morphTarget";
    static final String ANIMATION = "animation";
    static final String CAMERA = "camera";
    static final String EXTENSION = "extension";

    private static final Set<String> UNDERSTOOD = Stream.of(
                    List.of(
                            "KHR_mesh_quantization",
                            MaterialReader.TEXTURE_TRANSFORM,
                            GpuInstances.EXTENSION,
                            GltfReader.VISIBILITY,
                            GltfNotes.VARIANTS,
                            GltfContents.LIGHTS),
                    Compression.EXTENSIONS,
                    MaterialReader.IMAGE_EXTENSIONS,
                    GltfSurfaces.RESOLVED)
            .flatMap(Collection::stream)
            .collect(Collectors.toUnmodifiableSet());
    /** Without these the shapes are still right. */
    private static final Pattern LOOKS_ONLY = Pattern.compile("(KHR|EXT|MSFT)_(materials|texture|lights)_.*");

    private Inventory() {}

    static GltfNotes of(JsonNode json, ReadContext context) throws IOException {
        for (JsonNode required : json.path("extensionsRequired")) {
            String name = required.asText();
            if (!UNDERSTOOD.contains(name) && !LOOKS_ONLY.matcher(name).matches()) {
                throw new FileException("the file requires the extension " + Words.quoted(name)
                        + ", which Scenelens lacks. Export it again without that extension");
            }
        }
        List<Property> found = new ArrayList<>();
        json.path("asset").properties().stream()
                .filter(entry -> entry.getValue().isTextual())
                .forEach(entry ->
                        found.add(new Property(entry.getKey(), entry.getValue().asText())));
        list(
                SKIN,
                json.path("skins"),
                skin -> named(skin, Words.count(skin.path("joints").size(), "joint")),
                found,
                context);
        list(
                ANIMATION,
                json.path("animations"),
                animation ->
                        named(animation, Words.count(animation.path("channels").size(), "channel")),
                found,
                context);
        list(
                CAMERA,
                json.path("cameras"),
                camera -> named(camera, camera.path("type").asText()),
                found,
                context);
        list(
                MORPH,
                select(json.path("meshes"), mesh -> targets(mesh) > 0),
                mesh -> named(mesh, Words.count(targets(mesh), "target")),
                found,
                context);
        select(json.path("extensionsUsed"), name -> UNDERSTOOD.contains(name.asText()))
                .forEach(name -> found.add(new Property(EXTENSION, name.asText())));
        list(
                EXTENSION,
                select(json.path("extensionsUsed"), name -> !UNDERSTOOD.contains(name.asText())),
                JsonNode::asText,
                found,
                context);
        JsonNode about = json.path("asset");
        return new GltfNotes(
                found,
                about.has("extras") ? about.path("extras") : json.path("extras"),
                about.path("copyright").asText(),
                -1,
                Rereading.of(context),
                Map.of());
    }

    private static void list(
            String kind,
            Iterable<JsonNode> entries,
            Function<JsonNode, String> describe,
            List<Property> found,
            ReadContext context) {
        for (JsonNode entry : entries) {
            found.add(new Property(kind, describe.apply(entry)));
            if (!kind.equals(EXTENSION)) {
                continue;
            }
            String what = "The extension " + Words.quoted(entry.asText()) + " is";
            String message = what + " listed, but not applied.";
            // A material's extension goes where the material goes.
            boolean ofMaterials = entry.asText().startsWith(GltfMaterial.EXTENSION_PREFIX);
            context.findings()
                    .add(
                            what,
                            ofMaterials
                                    ? Finding.of(FileRules.SKIPPED, 1, message)
                                    : Finding.skipped(
                                            1, Noun.of(Words.quoted(entry.asText()) + " extension"), message));
        }
    }

    private static List<JsonNode> select(JsonNode array, Predicate<JsonNode> wanted) {
        return StreamSupport.stream(array.spliterator(), false).filter(wanted).toList();
    }

    private static int targets(JsonNode mesh) {
        return mesh.path("primitives").path(0).path("targets").size();
    }

    private static String named(JsonNode entry, String detail) {
        return entry.path("name").asText("(unnamed)") + ": " + detail;
    }
}
