package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaterniond;
import scenelens.format.io.FileException;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.DataArray;

/** Writes what nodes have to do with a rig while they are written, and then the skins and clips that refer to them. */
final class RigWriter {
    private final ObjectNode gltf;
    private final BufferBuilder buffer;
    /** A node that several scenes share is written once for each. */
    private final Map<NodeKey, List<Integer>> written = new HashMap<>();

    private final Map<Skin, List<ObjectNode>> skinned = new LinkedHashMap<>();
    private final Map<DataArray, Integer> accessors = new HashMap<>();

    RigWriter(ObjectNode gltf, BufferBuilder buffer) {
        this.gltf = gltf;
        this.buffer = buffer;
    }

    /** Only a node whose transform is in parts can be animated. */
    static void place(Trs trs, ObjectNode node) {
        Quaterniond q = trs.rotation().normalize(new Quaterniond());
        put(
                node,
                "translation",
                0,
                trs.translation().x(),
                trs.translation().y(),
                trs.translation().z());
        if (q.isFinite() && q.w != 1) {
            node.putArray("rotation").add(q.x).add(q.y).add(q.z).add(q.w);
        }
        put(node, "scale", 1, trs.scale().x(), trs.scale().y(), trs.scale().z());
    }

    private static void put(ObjectNode node, String key, double usual, double... values) {
        if (Arrays.stream(values).anyMatch(value -> value != usual)) {
            Arrays.stream(values).forEach(node.putArray(key)::add);
        }
    }

    /** Whether a skin has joints below several children of a root, which must then be a node for them to share. */
    static boolean hasScatteredJoints(AssetNode root) {
        Map<NodeKey, AssetNode> tops = new HashMap<>();
        Set<Skin> skins = Collections.newSetFromMap(new IdentityHashMap<>());
        for (AssetNode top : root.children()) {
            for (AssetNode node : top.distinctNodes()) {
                NodeRig rigging = node.rigging();
                if (rigging != null) {
                    tops.putIfAbsent(rigging.key(), top);
                    Optional.ofNullable(rigging.skin()).ifPresent(skins::add);
                }
            }
        }
        return skins.stream()
                .anyMatch(skin -> skin.joints().stream()
                                .map(tops::get)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        > 1);
    }

    /** After the node has its mesh, if it gets one. */
    void node(NodeRig rigging, int index) {
        ObjectNode node = (ObjectNode) gltf.get("nodes").get(index);
        written.computeIfAbsent(rigging.key(), unused -> new ArrayList<>()).add(index);
        Skin skin = rigging.skin();
        if (skin != null && node.has("mesh")) {
            skinned.computeIfAbsent(skin, unused -> new ArrayList<>()).add(node);
        }
        if (hasTargets(node)) {
            put(
                    node,
                    "weights",
                    0,
                    rigging.blendShapes().stream()
                            .mapToDouble(NodeRig.BlendShape::weight)
                            .toArray());
        }
        Optional.ofNullable(rigging.camera())
                .ifPresent(lens -> node.put("camera", BufferBuilder.add(gltf, "cameras", camera(lens))));
        Optional.ofNullable(rigging.light()).ifPresent(light -> {
            if (!gltf.path("extensions").has(Extensions.LIGHTS)) {
                gltf.withArrayProperty("extensionsUsed").add(Extensions.LIGHTS);
            }
            node.withObjectProperty("extensions")
                    .putObject(Extensions.LIGHTS)
                    .put(
                            "light",
                            BufferBuilder.add(
                                    gltf.withObjectProperty("extensions").withObjectProperty(Extensions.LIGHTS),
                                    "lights",
                                    light(light)));
        });
    }

    private boolean hasTargets(JsonNode node) {
        return gltf.path("meshes")
                .path(node.path("mesh").asInt(-1))
                .path("primitives")
                .path(0)
                .has("targets");
    }

    void finish(List<Rig> rigs) throws FileException {
        for (Map.Entry<Skin, List<ObjectNode>> users : skinned.entrySet()) {
            int skin = BufferBuilder.add(gltf, "skins", skin(users.getKey()));
            users.getValue().forEach(node -> node.put("skin", skin));
        }
        for (Rig rig : rigs) {
            for (Clip clip : rig.clips()) {
                ObjectNode animation = named(clip.name());
                for (Track track : clip.tracks()) {
                    channels(track, animation);
                }
                if (animation.has("channels")) {
                    BufferBuilder.add(gltf, "animations", animation);
                }
            }
        }
    }

    private ObjectNode named(String name) {
        return name.isEmpty() ? gltf.objectNode() : gltf.objectNode().put("name", name);
    }

    /** A joint that is in no scene gets a node of its own, so that the indices still fit. */
    private ObjectNode skin(Skin skin) throws FileException {
        ObjectNode json = named(skin.name());
        float[] matrices = new float[16 * skin.joints().size()];
        for (int j = 0; j < skin.joints().size(); j++) {
            json.withArrayProperty("joints")
                    .add(written.computeIfAbsent(
                                    skin.joints().get(j),
                                    key -> List.of(BufferBuilder.add(gltf, "nodes", named(key.label()))))
                            .get(0));
            skin.inverseBinds().get(j).get(matrices, 16 * j);
        }
        Optional.ofNullable(skin.root()).map(written::get).ifPresent(nodes -> json.put("skeleton", nodes.get(0)));
        return json.put("inverseBindMatrices", buffer.data(matrices, 16, false));
    }

    private void channels(Track track, ObjectNode animation) throws FileException {
        for (int node : written.getOrDefault(track.node(), List.of())) {
            if (track.target() == Track.Target.WEIGHTS
                    && !hasTargets(gltf.get("nodes").get(node))) {
                continue;
            }
            ObjectNode sampler = gltf.objectNode()
                    .put("input", accessor(track.times(), true))
                    .put("output", accessor(track.values(), false))
                    .put("interpolation", track.interpolation().name().replace("_", ""));
            animation
                    .withArrayProperty("channels")
                    .addObject()
                    .put("sampler", BufferBuilder.add(animation, "samplers", sampler))
                    .putObject("target")
                    .put("node", node)
                    .put("path", track.target().name().toLowerCase(Locale.ROOT));
        }
    }

    private int accessor(DataArray array, boolean withBounds) throws FileException {
        Integer index = accessors.get(array);
        if (index == null) {
            index = buffer.data(array.floats(), array.components(), withBounds || array.components() == 1);
            accessors.put(array, index);
        }
        return index;
    }

    private ObjectNode camera(Lens lens) {
        String type = lens.parallel() ? "orthographic" : "perspective";
        ObjectNode camera = named(lens.name()).put("type", type);
        ObjectNode values = camera.putObject(type).put("znear", lens.near());
        if (lens.parallel()) {
            values.put("xmag", lens.aspect() * lens.height() / 2).put("ymag", lens.height() / 2);
        } else {
            values.put("yfov", lens.height());
        }
        if (!lens.parallel() && lens.aspect() > 0) {
            values.put("aspectRatio", lens.aspect());
        }
        if (Double.isFinite(lens.far())) {
            values.put("zfar", lens.far());
        }
        return camera;
    }

    private ObjectNode light(Light light) {
        ObjectNode json = named(light.name())
                .put("type", light.kind().name().toLowerCase(Locale.ROOT))
                .put("intensity", light.intensity());
        put(json, "color", 1, light.color().toArray());
        if (Double.isFinite(light.range())) {
            json.put("range", light.range());
        }
        if (light.kind() == Light.Kind.SPOT) {
            json.putObject("spot").put("innerConeAngle", light.innerCone()).put("outerConeAngle", light.outerCone());
        }
        return json;
    }
}
