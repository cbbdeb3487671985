package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.scene.Content;
import scenelens.scene.Property;

/** Lists the extras and extensions of all parts of a glTF, and what else it says that only glTF has words for. */
final class Annotations {

    /** The model or {@link GltfContents} holds these, or they only say how data is stored. */
    private static final Set<String> ACCOUNTED_FOR = Stream.of(
                    Extensions.IMAGES,
                    Compression.EXTENSIONS,
                    List.of(Extensions.TEXTURE_TRANSFORM, Extensions.LIGHTS, "KHR_animation_pointer"))
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<String> TOP_LEVEL = Set.of(
            "asset",
            "scene",
            "scenes",
            "nodes",
            "meshes",
            "materials",
            "textures",
            "images",
            "samplers",
            "skins",
            "animations",
            "cameras",
            "accessors",
            "bufferViews",
            "buffers",
            "extensionsUsed",
            "extensionsRequired",
            "extensions",
            "extras");

    private final Resolver resolver;
    private final JsonNode root;
    private final List<Content> found = new ArrayList<>();

    private Annotations(Resolver resolver) {
        this.resolver = resolver;
        root = resolver.root();
    }

    static List<Content> of(Resolver resolver) {
        Annotations annotations = new Annotations(resolver);
        annotations.list();
        return annotations.found;
    }

    private void list() {
        JsonNode asset = root.path("asset");
        if (asset.has("copyright")) {
            add(Content.Kind.NOTES, "", List.of(Resolver.property("copyright", asset.path("copyright"))));
        }
        // Programs differ in which of the two places they take for the file's own extras.
        add(
                Content.Kind.CUSTOM_PROPERTIES,
                "",
                Stream.of(asset, root)
                        .flatMap(owner -> Resolver.members(owner.path("extras"), Set.of()).stream())
                        .toList());
        extensions(asset, "");
        extensions(root, "");
        for (Property unknown : Resolver.members(root, TOP_LEVEL)) {
            found.add(new Content(Content.Kind.EXTENSION, unknown.name(), "", List.of(unknown)));
        }
        for (int node = 0; node < root.path("nodes").size(); node++) {
            within(root.path("nodes").path(node), resolver.node(node));
        }
        each("scenes", "scene");
        each("materials", "material");
        for (JsonNode mesh : root.path("meshes")) {
            String owner = Resolver.label("mesh", mesh);
            own(mesh, owner);
            for (int primitive = 0; primitive < mesh.path("primitives").size(); primitive++) {
                own(mesh.path("primitives").path(primitive), "primitive " + primitive + " of " + owner);
            }
        }
        root.path("materials").forEach(this::filters);
        each("skins", "skin");
        each("animations", "animation");
        each("cameras", "camera");
        root.at("/extensions/" + Extensions.LIGHTS + "/lights")
                .forEach(light -> within(light, Resolver.label("light", light)));
        each("textures", "texture");
        each("samplers", "sampler");
        each("images", "image");
        each("accessors", "accessor");
        each("bufferViews", "buffer view");
        each("buffers", "buffer");
    }

    private void each(String list, String noun) {
        root.path(list).forEach(entry -> within(entry, Resolver.label(noun, entry)));
    }

    /** Those of an object and of all objects inside it. */
    private void within(JsonNode json, String owner) {
        own(json, owner);
        if (json.isArray()) {
            json.forEach(item -> within(item, owner));
        }
        json.properties().stream()
                .filter(member ->
                        !member.getKey().equals("extras") && !member.getKey().equals("extensions"))
                .forEach(member -> within(member.getValue(), owner));
    }

    private void own(JsonNode json, String owner) {
        add(Content.Kind.CUSTOM_PROPERTIES, owner, Resolver.members(json.path("extras"), Set.of()));
        extensions(json, owner);
    }

    private void add(Content.Kind kind, String owner, List<Property> details) {
        if (!details.isEmpty()) {
            found.add(new Content(kind, "", owner, details));
        }
    }

    private void extensions(JsonNode json, String owner) {
        for (Map.Entry<String, JsonNode> extension : json.path("extensions").properties()) {
            String name = extension.getKey();
            List<Property> details = details(name, extension.getValue());
            if (!ACCOUNTED_FOR.contains(name) && !(GltfSurfaces.RESOLVED.contains(name) && details.isEmpty())) {
                found.add(new Content(Content.Kind.EXTENSION, name, owner, details));
            }
        }
    }

    /** An unknown extension's indices cannot be told from its other numbers. */
    private List<Property> details(String name, JsonNode extension) {
        if (name.equals(Extensions.GPU_INSTANCING)) {
            return resolver.attributes(extension.path("attributes"));
        } else if (name.equals(Extensions.VARIANTS) && extension.has("mappings")) {
            return variants(extension.path("mappings"));
        }
        JsonNode rest = extension.deepCopy();
        if (name.startsWith(GltfMaterial.EXTENSION_PREFIX) && rest instanceof ObjectNode object) {
            // The material's maps hold the textures, and its surface some of the factors.
            object.remove(List.of(
                    "emissiveStrength",
                    "ior",
                    "transmissionFactor",
                    "clearcoatFactor",
                    "clearcoatRoughnessFactor",
                    "diffuseFactor"));
            for (JsonPointer place :
                    MaterialReader.texturePlaces(extension, JsonPointer.empty()).toList()) {
                if (object.at(place) instanceof ObjectNode texture
                        && texture.remove(List.of("index", "texCoord", "extensions"))
                                .isEmpty()) {
                    object.remove(place.getMatchingProperty());
                }
            }
        }
        return Resolver.members(rest, Set.of());
    }

    private List<Property> variants(JsonNode mappings) {
        JsonNode variants = root.path("extensions").path(Extensions.VARIANTS).path("variants");
        List<Property> details = new ArrayList<>();
        for (JsonNode mapping : mappings) {
            String material = Resolver.name(
                    root.path("materials").path(mapping.path("material").asInt(-1)));
            mapping.path("variants")
                    .forEach(variant -> details.add(new Property(
                            "material of " + Resolver.label("variant", variants.path(variant.asInt(-1))), material)));
        }
        return details;
    }

    /** The model has no word for how a distant texture is filtered. */
    private void filters(JsonNode material) {
        List<Property> details = new ArrayList<>();
        MaterialReader.texturePlaces(material, JsonPointer.empty()).forEach(place -> {
            JsonNode texture =
                    root.path("textures").path(material.at(place).path("index").asInt(-1));
            JsonNode filter = root.path("samplers")
                    .path(texture.path("sampler").asInt(-1))
                    .path("minFilter");
            if (filter.isNumber()) {
                String map =
                        JsonProperties.words(place.last().getMatchingProperty()).toLowerCase(Locale.ROOT);
                details.add(new Property(
                        map + " map's minification filter",
                        GltfConstants.stringFor(filter.asInt()).replaceFirst("^GL_", "")));
            }
        });
        add(Content.Kind.SETTINGS, Resolver.label("material", material), details);
    }
}
