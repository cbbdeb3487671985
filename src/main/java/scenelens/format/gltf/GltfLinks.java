package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.format.LineTable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;

/** Says which parts of a glTF's JSON stand for which parts of its asset. */
final class GltfLinks {
    private final JsonNode root;
    private final LineTable table;
    private final List<Link> links = new ArrayList<>();
    private final Set<String> linked = new HashSet<>();

    /** By buffer view: the first thing that keeps its data there. */
    private final Map<Integer, Reference> viewUsers = new HashMap<>();

    /** A link that does not define its thing leads only from the JSON to it. */
    private record Link(String pointer, Reference reference, boolean defines) {}

    GltfLinks(Asset asset, Map<Mesh, GltfReader.Place> places, JsonNode root, LineTable table) {
        this.root = root;
        this.table = table;
        nodes(asset);
        asset.meshes().forEach(mesh -> primitive(mesh, Objects.requireNonNull(places.get(mesh))));
        for (int index = 0; index < asset.materials().size(); index++) {
            add("/materials/" + index, new Reference.ToMaterial(index), true);
            if (asset.materials().get(index).stated() instanceof GltfMaterial material) {
                for (int map = 0; map < material.slots().size(); map++) {
                    texture("/materials/" + index + material.slots().get(map).place(), new Reference.ToMap(index, map));
                }
            }
        }
    }

    Set<String> pointers() {
        return linked;
    }

    @Nullable
    Reference userOfView(int view) {
        return viewUsers.get(view);
    }

    void fill(Map<String, JsonLayout.Span> spans) {
        for (Link link : links) {
            JsonLayout.Span span = spans.get(link.pointer);
            if (span != null && link.defines) {
                table.define(link.reference, span.first(), span.last());
            } else if (span != null) {
                table.mention(link.reference, span.first(), span.last());
            }
        }
    }

    private void add(String pointer, Reference reference, boolean defines) {
        if (linked.add(pointer) || defines) {
            links.add(new Link(pointer, reference, defines));
        }
    }

    private void nodes(Asset asset) {
        List<AssetNode> scenes = root.path("scenes").size() > 1 ? asset.root().children() : List.of(asset.root());
        for (int scene = 0; scene < scenes.size(); scene++) {
            add("/scenes/" + scene, table.to(scenes.get(scene)), true);
        }
        Map<Integer, Reference> byIndex = new HashMap<>();
        for (AssetNode node : asset.root().distinctNodes()) {
            if (node.stated() instanceof GltfNotes notes && notes.node() >= 0) {
                Reference reference = table.to(node);
                JsonNode json = root.path("nodes").path(notes.node());
                byIndex.put(notes.node(), reference);
                add("/nodes/" + notes.node(), reference, true);
                add("/cameras/" + json.path("camera").asInt(-1), reference, false);
                add("/skins/" + json.path("skin").asInt(-1), reference, false);
                String lights = "/extensions/" + Extensions.LIGHTS;
                add(lights + "/lights/" + json.at(lights + "/light").asInt(-1), reference, false);
            }
        }
        for (int clip = 0; clip < root.path("animations").size(); clip++) {
            JsonNode channels = root.path("animations").path(clip).path("channels");
            for (int channel = 0; channel < channels.size(); channel++) {
                Reference target =
                        byIndex.get(channels.path(channel).at("/target/node").asInt(-1));
                if (target != null) {
                    add("/animations/" + clip + "/channels/" + channel, target, false);
                }
            }
        }
    }

    private void primitive(Mesh mesh, GltfReader.Place place) {
        Reference.ToShape shape = table.to(mesh);
        String pointer = "/meshes/" + place.mesh() + "/primitives/" + place.primitive();
        add("/meshes/" + place.mesh(), shape, false);
        add(pointer, shape, true);
        for (int attribute = 0; attribute < place.accessors().size(); attribute++) {
            String use = pointer + place.accessors().get(attribute);
            add(use, new Reference.ToAttribute(shape.path(), attribute), true);
            accessor(root.at(use), table.to(mesh.attributes().get(attribute).array()), true);
        }
        accessor(
                root.at(pointer + "/indices"), Reference.parts(shape.path(), Reference.Domain.PRIMITIVE_SET, 0), false);
    }

    private void accessor(JsonNode index, Reference user, boolean defines) {
        String pointer = "/accessors/" + index.asInt(-1);
        add(pointer, user, defines);
        view(root.at(pointer), user);
    }

    private void texture(String pointer, Reference map) {
        add(pointer, map, true);
        String texture = "/textures/" + root.at(pointer).path("index").asInt(-1);
        String image = "/images/" + MaterialReader.source(root.at(texture));
        add(texture, map, false);
        add("/samplers/" + root.at(texture).path("sampler").asInt(-1), map, false);
        add(image, map, false);
        view(root.at(image), map);
    }

    private void view(JsonNode owner, Reference user) {
        int view = owner.path("bufferView").asInt(-1);
        viewUsers.putIfAbsent(view, user);
        add("/bufferViews/" + view, user, false);
    }
}
