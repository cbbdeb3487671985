package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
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
import scenelens.util.Words;

/** Reads skins, animations, blend weights, cameras and lights. A broken one is left out with a finding. */
final class RigReader {
    private final JsonNode json;
    private final AccessorReader accessors;
    private final ReadContext context;
    private final Map<Integer, NodeKey> keys = new HashMap<>();
    private final Map<Integer, Skin> skins = new TreeMap<>();
    private final Set<NodeKey> joints = new HashSet<>();

    RigReader(JsonNode json, AccessorReader accessors, ReadContext context) {
        this.json = json;
        this.accessors = accessors;
        this.context = context;
        for (int s = 0; s < json.path("skins").size(); s++) {
            try {
                Skin skin = skin(json.path("skins").path(s));
                skins.put(s, skin);
                joints.addAll(skin.joints());
            } catch (IOException e) {
                Parts.leftOut("Skin " + s, e, context);
            }
        }
    }

    Rig rig() {
        List<Clip> clips = new ArrayList<>();
        for (JsonNode animation : json.path("animations")) {
            List<Track> tracks = new ArrayList<>();
            for (JsonNode channel : animation.path("channels")) {
                context.progress().checkCancelled();
                try {
                    track(
                                    channel.path("target"),
                                    animation
                                            .path("samplers")
                                            .path(channel.path("sampler").asInt(-1)))
                            .ifPresent(tracks::add);
                } catch (IOException e) {
                    Parts.leftOut("A channel of animation " + clips.size(), e, context);
                }
            }
            clips.add(new Clip(animation.path("name").asText(), List.copyOf(tracks)));
        }
        return new Rig(
                List.copyOf(skins.values()),
                List.copyOf(clips),
                json.path("meshes").valueStream().mapToInt(RigReader::targets).sum(),
                false);
    }

    NodeRig node(int index) {
        JsonNode node = json.path("nodes").path(index);
        JsonNode mesh = json.path("meshes").path(node.path("mesh").asInt(-1));
        JsonNode weights = node.has("weights") ? node.path("weights") : mesh.path("weights");
        NodeRig.BlendShape[] shapes = new NodeRig.BlendShape[targets(mesh)];
        Arrays.setAll(
                shapes,
                t -> new NodeRig.BlendShape(targetName(mesh, t), weights.path(t).asDouble()));
        JsonNode camera = json.path("cameras").path(node.path("camera").asInt(-1));
        JsonNode light = json.path("extensions")
                .path(Extensions.LIGHTS)
                .path("lights")
                .path(node.path("extensions")
                        .path(Extensions.LIGHTS)
                        .path("light")
                        .asInt(-1));
        return new NodeRig(
                key(index),
                node.has("matrix") ? null : trs(node),
                joints.contains(key(index)),
                skins.get(node.path("skin").asInt(-1)),
                List.of(shapes),
                camera.isObject() ? lens(camera) : null,
                light.isObject() ? light(light) : null);
    }

    static String targetName(JsonNode mesh, int target) {
        return mesh.path("extras").path("targetNames").path(target).asText(Integer.toString(target));
    }

    static Trs trs(JsonNode node) {
        double[] q = JsonProperties.numbers(node.path("rotation"), 0, 0, 0, 1);
        return new Trs(
                new Vector3d(JsonProperties.numbers(node.path("translation"), 0, 0, 0)),
                new Quaterniond(q[0], q[1], q[2], q[3]),
                new Vector3d(JsonProperties.numbers(node.path("scale"), 1, 1, 1)));
    }

    private static int targets(JsonNode mesh) {
        int most = 0;
        for (JsonNode primitive : mesh.path("primitives")) {
            most = Math.max(most, primitive.path("targets").size());
        }
        return most;
    }

    private NodeKey key(int index) {
        return keys.computeIfAbsent(index, unused -> {
            String name = json.path("nodes").path(index).path("name").asText();
            return new NodeKey(name.isEmpty() ? "node " + index : name);
        });
    }

    private NodeKey existing(JsonNode index) throws FileException {
        Parts.required(json.path("nodes").get(index.asInt(-1)), "node " + index.asText("?"));
        return key(index.asInt());
    }

    private Skin skin(JsonNode skin) throws IOException {
        List<NodeKey> members = new ArrayList<>();
        for (JsonNode joint : skin.path("joints")) {
            members.add(existing(joint));
        }
        double[] matrices = skin.has("inverseBindMatrices")
                ? accessors.stored(skin.path("inverseBindMatrices").asInt(-1))
                : null;
        if (matrices != null && matrices.length < 16L * members.size()) {
            throw new FileException("it has " + Words.count(members.size(), "joint") + " and "
                    + Words.count(matrices.length / 16, "inverse bind matrix", "inverse bind matrices"));
        }
        return new Skin(
                skin.path("name").asText(),
                List.copyOf(members),
                IntStream.range(0, members.size())
                        .mapToObj(j -> matrices == null ? AssetNode.IDENTITY : new Matrix4d().set(matrices, 16 * j))
                        .toList(),
                json.path("nodes").has(skin.path("skeleton").asInt(-1))
                        ? key(skin.path("skeleton").asInt())
                        : null);
    }

    /** Empty for a channel that only an extension gives a target. */
    private Optional<Track> track(JsonNode target, JsonNode sampler) throws IOException {
        String path = target.path("path").asText();
        Optional<Track.Target> what = Arrays.stream(Track.Target.values())
                .filter(each -> each.name().equalsIgnoreCase(path))
                .findFirst();
        if (what.isEmpty() || !target.has("node")) {
            return Optional.empty();
        }
        String how = sampler.path("interpolation").asText();
        Track track = new Track(
                existing(target.path("node")),
                what.get(),
                how.equals("STEP")
                        ? Track.Interpolation.STEP
                        : how.equals("CUBICSPLINE") ? Track.Interpolation.CUBIC_SPLINE : Track.Interpolation.LINEAR,
                accessors.array(sampler.path("input").asInt(-1), "Key times"),
                accessors.array(sampler.path("output").asInt(-1), "Key values"));
        int wanted = what.get() == Track.Target.ROTATION ? 4 : 3;
        if (track.keys() == 0 || (what.get() == Track.Target.WEIGHTS ? track.width() == 0 : track.width() != wanted)) {
            throw new FileException("its values do not fit its " + Words.count(track.keys(), "key"));
        }
        return Optional.of(track);
    }

    private static Lens lens(JsonNode camera) {
        boolean parallel = camera.path("type").asText().equals("orthographic");
        JsonNode stated = camera.path(parallel ? "orthographic" : "perspective");
        return new Lens(
                camera.path("name").asText(),
                parallel,
                parallel
                        ? 2 * stated.path("ymag").asDouble(1)
                        : stated.path("yfov").asDouble(1),
                parallel
                        ? stated.path("xmag").asDouble(1) / stated.path("ymag").asDouble(1)
                        : stated.path("aspectRatio").asDouble(),
                stated.path("znear").asDouble(),
                stated.path("zfar").asDouble(Double.POSITIVE_INFINITY));
    }

    private static Light light(JsonNode light) {

        return new Light(
                light.path("name").asText(),
                Arrays.stream(Light.Kind.values())
                        .filter(kind ->
                                kind.name().equalsIgnoreCase(light.path("type").asText()))
                        .findFirst()
                        .orElse(Light.Kind.POINT),
                JsonProperties.color(light.path("color"), 1),
                light.path("intensity").asDouble(1),
                light.path("range").asDouble(Double.POSITIVE_INFINITY),
                light.at("/spot/innerConeAngle").asDouble(),
                light.at("/spot/outerConeAngle").asDouble(Math.PI / 4));
    }
}
