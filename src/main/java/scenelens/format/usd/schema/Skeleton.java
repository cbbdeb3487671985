package scenelens.format.usd.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;

/** A Skeleton in one place, with the animation that is bound to it. Its joints become nodes below its own. */
final class Skeleton {
    private static final String SOURCE = "skel:animationSource";
    private static final String WEIGHTS = "blendShapeWeights";
    private static final List<String> PARTS = List.of("translations", "rotations", "scales");

    private final String name;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<NodeKey> keys = new ArrayList<>();

    /** Each joint's parent, which comes before it, or -1. */
    private final int[] parents;

    private final List<Matrix4dc> binds;
    private final List<Matrix4dc> rests;
    private final @Nullable Values animation;

    /** For each joint of the animation, the skeleton's, or -1. */
    private final int[] animated;

    private final Map<Matrix4dc, Skin> skins = new LinkedHashMap<>();
    private final double start;

    Skeleton(Place place, Stage stage, FindingLog findings) {
        start = stage.startTimeCode();
        Values values = new Values(place.prim(), start);
        Report report = new Report(findings, place.prim(), place.path());
        name = place.prim().name();
        List<String> paths = values.texts("joints");
        parents = new int[paths.size()];
        for (String path : paths) {
            parents[keys.size()] = parent(path);
            numbers.putIfAbsent(path, keys.size());
            keys.add(new NodeKey(path.substring(path.lastIndexOf('/') + 1)));
        }
        List<Matrix4dc> bind = perJoint(values, "bindTransforms", "The rest pose stands in.", report);
        List<Matrix4dc> rest = perJoint(values, "restTransforms", "The bind pose stands in.", report);
        binds = new ArrayList<>(bind);
        rests = new ArrayList<>(rest);
        for (int j = 0; j < parents.length; j++) {
            Matrix4dc above = parents[j] < 0 ? AssetNode.IDENTITY : binds.get(parents[j]);
            if (rest.isEmpty()) {
                rests.add(
                        bind.isEmpty()
                                ? AssetNode.IDENTITY
                                : above.invert(new Matrix4d()).mul(bind.get(j)));
            }
            if (bind.isEmpty()) {
                binds.add(above.mul(rests.get(j), new Matrix4d()));
            }
        }
        animation = animation(place, stage, findings);
        animated = animation == null
                ? new int[0]
                : animation.texts("joints").stream().mapToInt(this::number).toArray();
        for (String part : PARTS) {
            if (animation != null
                    && animated.length > 0
                    && part(animation, part).size() != animated.length) {
                report.on(animation.prim())
                        .wrongLength(
                                part,
                                part(animation, part).size(),
                                animated.length,
                                "for its joints",
                                "As in OpenUSD, the joints stay at rest.");
            }
        }
    }

    private int parent(String path) {
        for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            if (numbers.containsKey(path.substring(0, slash))) {
                return number(path.substring(0, slash));
            }
        }
        return -1;
    }

    /** Empty unless there is one for each joint. */
    private List<Matrix4dc> perJoint(Values values, String property, String outcome, Report report) {
        List<Matrix4dc> matrices = values.matrices(property);
        if (matrices.size() != parents.length && values.states(property)) {
            report.wrongLength(property, matrices.size(), parents.length, "for its joints", outcome);
        }
        return matrices.size() == parents.length ? matrices : List.of();
    }

    /** Its samples are kept in memory, as every frame needs them. */
    private @Nullable Values animation(Place place, Stage stage, FindingLog findings) {
        Place binder = place.nearest(prim -> !prim.targets(SOURCE).isEmpty());
        Prim prim = binder == null
                ? null
                : new Report(findings, binder.prim(), binder.path())
                        .target(
                                stage,
                                SOURCE,
                                binder.prim().targets(SOURCE).get(0),
                                "SkelAnimation",
                                "The skeleton stays at rest.");
        if (prim == null) {
            return null;
        }
        for (String property : List.of("translations", "rotations", "scales", WEIGHTS)) {
            Attribute attribute = prim.attribute(property);
            if (attribute != null) {
                Values.samples(attribute).forEach(NumberArray::keep);
            }
        }
        return new Values(prim, start);
    }

    private static NumberArray part(Values values, String part) {
        return values.array(part, part.equals("rotations") ? NumberType.QUATF : NumberType.FLOAT3);
    }

    /** -1 if there is no joint of that path. */
    int number(String path) {
        return numbers.getOrDefault(path, -1);
    }

    /** The skin for meshes that were bound with this transform. */
    Skin skin(Matrix4dc geomBind) {
        return skins.computeIfAbsent(
                geomBind,
                unused -> new Skin(
                        name,
                        keys,
                        binds.stream()
                                .<Matrix4dc>map(
                                        bind -> bind.invert(new Matrix4d()).mul(geomBind))
                                .toList(),
                        null,
                        geomBind));
    }

    /** At least one if it has joints, so that those count where no mesh is bound. */
    Collection<Skin> skins() {
        return skins.isEmpty() && !keys.isEmpty() ? List.of(skin(AssetNode.IDENTITY)) : skins.values();
    }

    /** The joints without a parent, with all below them. */
    List<AssetNode> nodes(StageMotion motion, int mostLevels) throws FileException {
        Matrix4dc[] locals = locals(start);
        List<Deque<AssetNode>> children = Stream.<Deque<AssetNode>>generate(ArrayDeque::new)
                .limit(parents.length + 1L)
                .toList();
        for (int j = parents.length - 1; j >= 0; j--) {
            AssetNode node = AssetNode.builder(keys.get(j).label(), "joint")
                    .transform(locals[j])
                    .children(List.copyOf(children.get(j + 1)))
                    .rigging(new NodeRig(keys.get(j), null, true, null, List.of(), null, null))
                    .build();
            Limits.check("the nesting of joints", node.depth(), mostLevels);
            children.get(parents[j] + 1).addFirst(node);
        }
        List<Attribute> varying = animation == null ? List.of() : animation.varying(PARTS);
        List<NodeKey> moving =
                Arrays.stream(animated).filter(j -> j >= 0).mapToObj(keys::get).toList();
        motion.add(varying, moving, (frame, time) -> {
            Matrix4dc[] now = locals(time);
            Arrays.stream(animated).filter(j -> j >= 0).forEach(j -> frame.transforms()
                    .put(keys.get(j), now[j]));
        });
        varying.forEach(attribute -> list(attribute, motion));
        return List.copyOf(children.get(0));
    }

    private void list(Attribute attribute, StageMotion motion) {
        int width = attribute.name().equals("rotations") ? 4 : 3;
        List<float[]> samples = Values.samples(attribute).stream()
                .map(NumberArray::floats)
                .filter(sample -> sample.length == width * animated.length)
                .toList();
        boolean whole = samples.size() == attribute.times().length;
        for (int a = 0; whole && a < animated.length; a++) {
            float[] own = new float[width * samples.size()];
            for (int key = 0; key < samples.size(); key++) {
                System.arraycopy(samples.get(key), width * a, own, width * key, width);
            }
            if (animated[a] >= 0) {
                motion.list(
                        keys.get(animated[a]),
                        attribute,
                        Track.Interpolation.LINEAR,
                        DataArray.of(attribute.name(), width, own));
            }
        }
    }

    private Matrix4dc[] locals(double time) {
        Matrix4dc[] locals = rests.toArray(Matrix4dc[]::new);
        if (animation == null) {
            return locals;
        }
        double[][] parts = PARTS.stream()
                .map(part -> part(animation.at(time), part).doubles())
                .toArray(double[][]::new);
        double[] t = parts[0];
        double[] q = parts[1];
        double[] s = parts[2];
        boolean whole = t.length == 3 * animated.length && q.length == 4 * animated.length && s.length == t.length;
        for (int a = 0; whole && a < animated.length; a++) {
            if (animated[a] >= 0) {
                locals[animated[a]] = new Matrix4d()
                        .translation(t[3 * a], t[3 * a + 1], t[3 * a + 2])
                        .rotate(Xform.unit(q[4 * a], q[4 * a + 1], q[4 * a + 2], q[4 * a + 3]))
                        .scale(s[3 * a], s[3 * a + 1], s[3 * a + 2]);
            }
        }
        return locals;
    }

    /** The weights of some blend shapes at any time code; 0 for those that the animation does not name. */
    DoubleFunction<double[]> weights(List<String> shapes) {
        List<String> order = animation == null ? List.of() : animation.texts("blendShapes");
        int[] places = shapes.stream().mapToInt(order::indexOf).toArray();
        return time -> {
            double[] all = animation == null
                    ? new double[0]
                    : animation.at(time).array(WEIGHTS, NumberType.FLOAT).doubles();
            return Arrays.stream(places)
                    .mapToDouble(at -> at >= 0 && at < all.length ? all[at] : 0)
                    .toArray();
        };
    }

    List<Attribute> varyingWeights() {
        return animation == null ? List.of() : animation.varying(List.of(WEIGHTS));
    }
}
