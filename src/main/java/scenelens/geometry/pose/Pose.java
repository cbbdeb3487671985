package scenelens.geometry.pose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/** Where every node of an asset is at a moment, and how its meshes are deformed. It costs the nodes, not the vertices. */
public final class Pose {
    private final Asset asset;
    private final Moment moment;
    private final Map<NodeKey, Map<Track.Target, double[]>> keyed = new HashMap<>();
    private final Frame played = new Frame(new HashMap<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
    private final Map<NodeKey, Matrix4dc> bound = new HashMap<>();
    private final Map<NodeKey, Matrix4dc> worlds = new HashMap<>();
    private final Map<AssetNode, Matrix4dc> locals = new HashMap<>();
    /** Per node with a skin, the world matrix of its file's root. */
    private final Map<NodeKey, Matrix4dc> fileRoots = new HashMap<>();

    private Pose(Asset asset, Moment moment) {
        this.asset = asset;
        this.moment = moment;
        Double time = moment.time();
        for (Rig rig : asset.root().rigs()) {
            if (time != null && moment.clip() < rig.clips().size() && !rig.posed() && !moment.bind()) {
                play(rig.clips().get(moment.clip()), time);
            }
            for (Skin skin : moment.bind() ? rig.skins() : List.<Skin>of()) {
                for (int j = 0; j < skin.joints().size(); j++) {
                    Matrix4d bind = skin.inverseBinds().get(j).invert(new Matrix4d());
                    skin.meshBind().mul(bind, bind);
                    if (bind.isFinite()) {
                        bound.putIfAbsent(skin.joints().get(j), bind);
                    }
                }
            }
        }
        place(asset.root(), AssetNode.IDENTITY, AssetNode.IDENTITY);
    }

    private void play(Clip clip, double time) {
        Motion motion = clip.motion();
        if (motion != null) {
            Frame frame = motion.at(time);
            played.transforms().putAll(frame.transforms());
            played.weights().putAll(frame.weights());
            played.shapes().putAll(frame.shapes());
            played.shown().putAll(frame.shown());
            return;
        }
        for (Track track : clip.tracks()) {
            double[] value = track.sample(time);
            if (!Arrays.stream(value).allMatch(Double::isFinite)) {
                continue;
            }
            if (track.target() == Track.Target.WEIGHTS) {
                played.weights().put(track.node(), value);
            } else {
                keyed.computeIfAbsent(track.node(), unused -> new EnumMap<>(Track.Target.class))
                        .put(track.target(), value);
            }
        }
    }

    public static Pose at(Asset asset, Moment moment) {
        return new Pose(asset, moment);
    }

    /** The asset as it looks at that moment, with the same paths and numbering; itself if nothing in it can move. */
    public static Asset posed(Asset asset, Moment moment) {
        return asset.root().rigs().stream().allMatch(rig -> rig.isEmpty() || rig.posed())
                ? asset
                : at(asset, moment).asset();
    }

    /** The same for good: without skins, blend shapes and clips. */
    public static Asset frozen(Asset asset, Moment moment) {
        if (asset.root().rigs().stream().allMatch(Rig::isEmpty)) {
            return asset.mapMeshes(Deformer::withoutDeformers);
        }
        Asset posed = posed(asset, moment).mapMeshes(Deformer::withoutDeformers);
        return posed.withRoot(posed.root().mapNodes(Pose::withoutRig)).withOrigin(null);
    }

    private static AssetNode withoutRig(AssetNode node) {
        NodeRig rigging = node.rigging();
        return node.toBuilder()
                .rig(null)
                .rigging(rigging == null ? null : rigging.frozen())
                .build();
    }

    private void place(AssetNode node, Matrix4dc above, Matrix4dc fileRoot) {
        if (locals.containsKey(node)) {
            return;
        }
        NodeRig rigging = node.rigging();
        Matrix4dc local = rigging == null ? node.transform() : local(node, rigging, above, fileRoot);
        Matrix4dc world = local == AssetNode.IDENTITY ? above : above.mul(local, new Matrix4d());
        locals.put(node, local);
        if (rigging != null) {
            worlds.put(rigging.key(), world);
            fileRoots.put(rigging.key(), fileRoot);
        }
        for (AssetNode child : node.children()) {
            place(child, world, node.rig() == null ? fileRoot : world);
        }
    }

    private Matrix4dc local(AssetNode node, NodeRig rigging, Matrix4dc above, Matrix4dc fileRoot) {
        Matrix4dc bind = bound.get(rigging.key());
        if (bind != null && above.determinant3x3() != 0) {
            return above.invert(new Matrix4d()).mul(fileRoot).mul(bind);
        }
        Map<Track.Target, double[]> values = keyed.getOrDefault(rigging.key(), Map.of());
        Matrix4dc local = values.isEmpty()
                ? played.transforms().getOrDefault(rigging.key(), node.transform())
                : trs(node, rigging, values).matrix();
        // A skin's vertices are expressed in their node's space, so that must not be flat.
        return rigging.skin() != null && local.determinant3x3() == 0 ? AssetNode.IDENTITY : local;
    }

    private static Trs trs(AssetNode node, NodeRig rigging, Map<Track.Target, double[]> values) {
        Trs rest = Objects.requireNonNullElseGet(rigging.rest(), () -> Trs.of(node.transform()));
        double[] translation = values.get(Track.Target.TRANSLATION);
        double[] q = values.get(Track.Target.ROTATION);
        double[] scale = values.get(Track.Target.SCALE);
        Quaterniondc rotation = q == null ? rest.rotation() : new Quaterniond(q[0], q[1], q[2], q[3]).normalize();
        return new Trs(
                translation == null ? rest.translation() : new Vector3d(translation),
                rotation.isFinite() ? rotation : rest.rotation(),
                scale == null ? rest.scale() : new Vector3d(scale));
    }

    /** From a node's space to the world's; null for a node that is in no scene. */
    public @Nullable Matrix4dc world(NodeKey node) {
        return worlds.get(node);
    }

    /** From a node's space to its parent's. */
    public Matrix4dc local(AssetNode node) {
        return locals.getOrDefault(node, node.transform());
    }

    /** Whether the clip puts other shapes in a node's place, or shows and hides nodes, which only {@link #posed} follows. */
    public boolean changesShapes() {
        return !played.shapes().isEmpty() || !played.shown().isEmpty();
    }

    /** One for each of a node's blend shapes. */
    public double[] blendWeights(NodeRig rigging) {
        double[] animated = played.weights().getOrDefault(rigging.key(), new double[0]);
        Map<Integer, Double> set = moment.blendWeights().getOrDefault(rigging.key(), Map.of());
        double[] weights = new double[rigging.blendShapes().size()];
        Arrays.setAll(
                weights,
                b -> set.getOrDefault(
                        b,
                        b < animated.length
                                ? animated[b]
                                : rigging.blendShapes().get(b).weight()));
        return weights;
    }

    /** What deforms a node's meshes, in the node's own space. A joint that is in no scene stays as it was bound. */
    public Deformer deformer(NodeRig rigging) {
        Skin skin = rigging.skin();
        List<Matrix4dc> joints = new ArrayList<>();
        Matrix4d toNode = worlds.getOrDefault(rigging.key(), AssetNode.IDENTITY).invert(new Matrix4d());
        for (int j = 0; skin != null && toNode.isFinite() && j < skin.joints().size(); j++) {
            Matrix4dc world = moment.bind() ? null : worlds.get(skin.joints().get(j));
            joints.add(
                    world == null
                            ? fileRoots
                                    .getOrDefault(rigging.key(), AssetNode.IDENTITY)
                                    .mul(skin.meshBind(), new Matrix4d())
                            : world.mul(skin.inverseBinds().get(j), new Matrix4d()));
        }
        return new Deformer(rigging.shares(blendWeights(rigging)), joints, toNode);
    }

    private Asset asset() {
        return asset.withRoot(posed(asset.root(), new HashMap<>())).withFindings(asset.findings());
    }

    private AssetNode posed(AssetNode node, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(node);
        if (result == null) {
            NodeRig rigging = node.rigging();
            Deformer deformer = rigging == null
                            || (rigging.skin() == null && rigging.blendShapes().isEmpty())
                    ? null
                    : deformer(rigging);
            Map<Shape, Shape> cached = cached(node);
            result = node.map(
                    stated -> {
                        Shape shape = cached.getOrDefault(stated, stated);
                        return deformer != null && shape instanceof Mesh mesh ? deformer.apply(mesh) : shape;
                    },
                    child -> posed(child, done));
            BitSet shown = shownChildren(node);
            Matrix4dc local = Objects.requireNonNull(locals.get(node));
            Rig rig = node.rig();
            if (local != node.transform() || rig != null || !Objects.equals(shown, node.shownChildren())) {
                result = result.toBuilder()
                        .shownChildren(shown)
                        .transform(local)
                        .rig(rig == null ? null : rig.asPosed())
                        .build();
            }
            done.put(node, result);
        }
        return result;
    }

    /** What a cache has in place of a node's shapes. They keep their materials, which a scene of several files renumbers. */
    private Map<Shape, Shape> cached(AssetNode node) {
        NodeRig rigging = node.rigging();
        Supplier<List<Shape>> source = rigging == null ? null : played.shapes().get(rigging.key());
        List<Shape> shapes = source == null ? List.of() : source.get();
        Map<Shape, Shape> cached = new HashMap<>();
        for (int s = 0; s < Math.min(shapes.size(), node.shapes().size()); s++) {
            Shape stated = node.shapes().get(s);
            cached.put(
                    stated,
                    shapes.get(s) instanceof Mesh mesh
                                    && stated instanceof Mesh old
                                    && (old.materials().runCount() == 1
                                            || old.primitiveCount() == mesh.primitiveCount())
                            ? mesh.withMaterials(old.materials())
                            : shapes.get(s));
        }
        return cached;
    }

    private @Nullable BitSet shownChildren(AssetNode node) {
        BitSet stated = node.shownChildren();
        if (played.shown().isEmpty()) {
            return stated;
        }
        BitSet shown = new BitSet();
        for (int c = 0; c < node.children().size(); c++) {
            NodeRig child = node.children().get(c).rigging();
            boolean atRest = stated == null || stated.get(c);
            shown.set(c, child == null ? atRest : played.shown().getOrDefault(child.key(), atRest));
        }
        return shown.cardinality() == node.children().size() ? null : shown;
    }
}
