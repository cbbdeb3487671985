package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.graph.AssetNode;

/** Lists what a glTF holds beyond the model: its rig, clips, cameras and lights, and what no scene uses. */
final class GltfContents {

    /** {@link Annotations} lists the last two. */
    private static final Set<String> NO_DETAILS = Set.of("name", "type", "extras", "extensions");

    private static final List<Double> IDENTITY =
            Arrays.stream(AssetNode.IDENTITY.get(new double[16])).boxed().toList();

    private final Resolver resolver;
    private final JsonNode root;
    private final List<Content> found = new ArrayList<>();

    private GltfContents(Resolver resolver) {
        this.resolver = resolver;
        root = resolver.root();
    }

    /** Reads the file anew. {@code nodeLabels} has the nodes that are in a scene, by index. */
    static List<Content> read(ReadContext context, Map<Integer, String> nodeLabels) throws IOException {
        Container container = Container.read(context);
        Buffers buffers = new Buffers(container, context, new PathSearch(context.file()));
        Resolver resolver = new Resolver(
                container.json(), new AccessorReader(container.gltf(), buffers), nodeLabels, context.progress());
        GltfContents contents = new GltfContents(resolver);
        contents.list();
        contents.found.addAll(Annotations.of(resolver));
        return contents.found;
    }

    private void list() {
        attached(Content.Kind.SKIN, root.path("skins"), "/skin", this::skin);
        root.path("animations").forEach(clip -> add(Content.Kind.ANIMATION, Resolver.name(clip), "", channels(clip)));
        attached(Content.Kind.CAMERA, root.path("cameras"), "/camera", GltfContents::camera);
        attached(
                Content.Kind.LIGHT,
                root.path("extensions").path(Extensions.LIGHTS).path("lights"),
                "/extensions/" + Extensions.LIGHTS + "/light",
                GltfContents::light);
        Set<Integer> placedMeshes = new HashSet<>();
        for (int index = 0; index < root.path("nodes").size(); index++) {
            JsonNode node = root.path("nodes").path(index);
            if (resolver.isInScene(index)) {
                placedMeshes.add(node.path("mesh").asInt(-1));
                blendWeights(node, resolver.node(index));
            } else {
                add(Content.Kind.UNUSED, Resolver.name(node), "", unusedNode(node));
            }
        }
        // A file without nodes shows all its meshes.
        for (int index = 0; root.has("nodes") && index < root.path("meshes").size(); index++) {
            JsonNode mesh = root.path("meshes").path(index);
            if (!placedMeshes.contains(index)) {
                add(Content.Kind.UNUSED, Resolver.name(mesh), "", unusedMesh(mesh));
            }
        }
    }

    private void add(Content.Kind kind, String name, String owner, List<Property> details) {
        found.add(new Content(kind, name, owner, details));
    }

    /** Things that nodes refer to at {@code place}. */
    private void attached(Content.Kind kind, JsonNode list, String place, Function<JsonNode, List<Property>> describe) {
        Map<Integer, List<Property>> users = resolver.users(place);
        for (int index = 0; index < list.size(); index++) {
            List<Property> details = new ArrayList<>(describe.apply(list.path(index)));
            details.addAll(users.getOrDefault(index, List.of()));
            add(kind, Resolver.name(list.path(index)), "", details);
        }
    }

    private List<Property> skin(JsonNode skin) {
        List<Property> details = new ArrayList<>();
        Property.Value matrices =
                skin.has("inverseBindMatrices") ? resolver.values(skin.path("inverseBindMatrices")) : null;
        for (int joint = 0; joint < skin.path("joints").size(); joint++) {
            Property.Value matrix =
                    matrices instanceof Property.Numbers all && all.numbers().size() >= 16 * (joint + 1L)
                            ? new Property.Numbers(all.numbers().subList(16 * joint, 16 * joint + 16))
                            : matrices == null ? new Property.Numbers(IDENTITY) : new Property.Text("unreadable");
            details.add(Property.group(
                    "joint " + resolver.node(skin.path("joints").path(joint).asInt(-1)),
                    List.of(Property.numbers("number", joint), new Property("inverse bind matrix", matrix))));
        }
        if (skin.has("skeleton")) {
            details.add(new Property(
                    "root at " + resolver.node(skin.path("skeleton").asInt(-1)), ""));
        }
        return details;
    }

    private List<Property> channels(JsonNode clip) {
        List<Property> channels = new ArrayList<>();
        for (JsonNode channel : clip.path("channels")) {
            JsonNode target = channel.path("target");
            JsonNode sampler =
                    clip.path("samplers").path(channel.path("sampler").asInt(-1));
            String path = target.path("path").asText();
            channels.add(Property.group(
                    target.has("node")
                            ? (path.equals("weights") ? "blend shape weights" : path) + " of "
                                    + resolver.node(target.path("node").asInt(-1))
                            : target.at("/extensions/KHR_animation_pointer/pointer")
                                    .asText(path),
                    List.of(
                            new Property(
                                    "interpolation",
                                    sampler.path("interpolation").asText("LINEAR")),
                            new Property("key times", resolver.values(sampler.path("input"))),
                            new Property("key values", resolver.values(sampler.path("output"))))));
        }
        return channels;
    }

    private static List<Property> camera(JsonNode camera) {
        String type = camera.path("type").asText();
        List<Property> details = new ArrayList<>(List.of(new Property("projection", type)));
        for (Property member : Resolver.members(camera.path(type), NO_DETAILS)) {
            String words =
                    switch (member.name()) {
                        case "yfov" -> "vertical field of view in radians";
                        case "znear" -> "near clip";
                        case "zfar" -> "far clip";
                        case "xmag" -> "half width";
                        case "ymag" -> "half height";
                        default -> JsonProperties.words(member.name()).toLowerCase(Locale.ROOT);
                    };
            details.add(new Property(words, member.value()));
        }
        return details;
    }

    private static List<Property> light(JsonNode light) {
        JsonNode spot = light.path("spot");
        return List.of(
                new Property("type", light.path("type").asText()),
                Property.numbers("colour", JsonProperties.numbers(light.path("color"), 1, 1, 1)),
                Property.numbers("intensity", light.path("intensity").asDouble(1)),
                Property.numbers("range", light.path("range").asDouble(Double.POSITIVE_INFINITY)),
                Property.numbers("inner cone angle", spot.path("innerConeAngle").asDouble(0)),
                Property.numbers("outer cone angle", spot.path("outerConeAngle").asDouble(Math.PI / 4)));
    }

    /** A node's own weights overrule its mesh's, and none are as good as zeros. */
    private void blendWeights(JsonNode node, String owner) {
        JsonNode mesh = root.path("meshes").path(node.path("mesh").asInt(-1));
        JsonNode weights = node.has("weights") ? node.path("weights") : mesh.path("weights");
        int targets = mesh.path("primitives").path(0).path("targets").size();
        if (targets > 0) {
            add(
                    Content.Kind.BLEND_WEIGHTS,
                    "",
                    owner,
                    List.of(Property.numbers("at rest", JsonProperties.numbers(weights, new double[targets]))));
        }
    }

    private List<Property> unusedNode(JsonNode node) {
        List<Property> details = new ArrayList<>(
                Resolver.members(node, Set.of("name", "extras", "extensions", "mesh", "children", "skin", "camera")));
        node.path("children")
                .forEach(child -> details.add(new Property("child " + resolver.node(child.asInt(-1)), "")));
        return details;
    }

    private List<Property> unusedMesh(JsonNode mesh) {
        List<Property> details = new ArrayList<>();
        for (JsonNode primitive : mesh.path("primitives")) {
            List<Property> arrays = new ArrayList<>(resolver.attributes(primitive.path("attributes")));
            if (primitive.has("indices")) {
                arrays.add(new Property("indices", resolver.values(primitive.path("indices"))));
            }
            details.add(Property.group("primitive " + details.size(), arrays));
        }
        return details;
    }
}
