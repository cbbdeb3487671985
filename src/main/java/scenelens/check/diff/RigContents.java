package scenelens.check.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.ArrayNumbers;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The skins, clips, cameras and lights of an asset, for a file that does not list them in words of its own. */
final class RigContents {
    static final Set<Content.Kind> KINDS = EnumSet.range(Content.Kind.SKIN, Content.Kind.BLEND_WEIGHTS);

    /** What has no keys to compare is compared at so many times of its clip. */
    private static final int TIMES = 24;

    private final Map<NodeKey, String> labels = new HashMap<>();
    private final List<Content> found = new ArrayList<>();

    private RigContents() {}

    static List<Content> of(Asset asset, Map<Stated, String> nodeLabels, Progress progress) {
        RigContents contents = new RigContents();
        for (AssetNode node : asset.root().distinctNodes()) {
            NodeRig rigging = node.rigging();
            if (rigging != null) {
                String label = node.stated() == Stated.NONE ? null : nodeLabels.get(node.stated());
                contents.labels.put(rigging.key(), Objects.requireNonNullElse(label, contents.label(rigging.key())));
                contents.attached(rigging);
            }
        }
        for (Rig rig : asset.root().rigs()) {
            rig.skins().forEach(contents::skin);
            rig.clips().forEach(clip -> contents.clip(clip, progress));
        }
        return contents.found;
    }

    private String label(NodeKey node) {
        return labels.getOrDefault(node, "node " + Words.quoted(node.label()));
    }

    private void attached(NodeRig rigging) {
        Lens lens = rigging.camera();
        if (lens != null) {
            List<Property> details = List.of(
                    new Property("projection", lens.parallel() ? "orthographic" : "perspective"),
                    Property.numbers(lens.parallel() ? "height" : "vertical field of view in radians", lens.height()),
                    Property.numbers("aspect ratio", lens.aspect()),
                    Property.numbers("near clip", lens.near()),
                    Property.numbers("far clip", lens.far()));
            found.add(new Content(Content.Kind.CAMERA, lens.name(), "", details));
        }
        Light light = rigging.light();
        if (light != null) {
            List<Property> details = List.of(
                    new Property("type", light.kind().name().toLowerCase(Locale.ROOT)),
                    Property.numbers("colour", light.color().toArray()),
                    Property.numbers("intensity", light.intensity()),
                    Property.numbers("range", light.range()),
                    Property.numbers("inner cone angle", light.innerCone()),
                    Property.numbers("outer cone angle", light.outerCone()));
            found.add(new Content(Content.Kind.LIGHT, light.name(), "", details));
        }
        if (!rigging.blendShapes().isEmpty()) {
            double[] weights = rigging.blendShapes().stream()
                    .mapToDouble(NodeRig.BlendShape::weight)
                    .toArray();
            found.add(new Content(
                    Content.Kind.BLEND_WEIGHTS,
                    "",
                    label(rigging.key()),
                    List.of(Property.numbers("at rest", weights))));
        }
    }

    private void skin(Skin skin) {
        List<Property> joints = IntStream.range(0, skin.joints().size())
                .mapToObj(joint -> Property.group(
                        "joint " + label(skin.joints().get(joint)),
                        List.of(
                                Property.numbers("number", joint),
                                Property.numbers(
                                        "inverse bind matrix",
                                        skin.inverseBinds().get(joint).get(new double[16])))))
                .toList();
        found.add(new Content(Content.Kind.SKIN, skin.name(), "", joints));
    }

    private void clip(Clip clip, Progress progress) {
        List<Property> details =
                new ArrayList<>(List.of(Property.numbers("range in seconds", clip.start(), clip.end())));
        clip.tracks().forEach(track -> details.add(track(track)));
        Motion motion = clip.motion();
        Set<NodeKey> keyed = clip.tracks().stream().map(Track::node).collect(Collectors.toSet());
        Map<String, List<Double>> sampled = new TreeMap<>();
        for (int step = 0; motion != null && step <= TIMES; step++) {
            progress.checkCancelled();
            Frame frame = motion.at(motion.start() + (motion.end() - motion.start()) * step / TIMES);
            for (NodeKey node : motion.moved()) {
                BiConsumer<String, double[]> add = (what, numbers) -> Arrays.stream(numbers)
                        .forEach(
                                sampled.computeIfAbsent(what + " of " + label(node), unused -> new ArrayList<>())::add);
                if (!keyed.contains(node)) {
                    Optional.ofNullable(frame.transforms().get(node))
                            .ifPresent(matrix -> add.accept("transforms", matrix.get(new double[16])));
                    Optional.ofNullable(frame.weights().get(node))
                            .ifPresent(weights -> add.accept("blend shape weights", weights));
                    Optional.ofNullable(frame.shown().get(node))
                            .ifPresent(shown -> add.accept("visibility", new double[] {shown ? 1 : 0}));
                }
                frame.shapes()
                        .getOrDefault(node, List::of)
                        .get()
                        .forEach(shape -> add.accept("cached points", moments(shape)));
            }
        }
        sampled.forEach((name, numbers) -> details.add(new Property(name, new Property.Numbers(numbers))));
        found.add(new Content(Content.Kind.ANIMATION, clip.name(), "", details));
    }

    private Property track(Track track) {
        List<Property> parts = new ArrayList<>(List.of(
                new Property("interpolation", track.interpolation().name()),
                new Property("key times", ArrayNumbers.of(track.times())),
                new Property("key values", ArrayNumbers.of(track.values()))));
        if (track.interpolation() == Track.Interpolation.PER_KEY) {
            parts.add(Property.numbers(
                    "values between the keys",
                    IntStream.range(1, track.keys())
                            .mapToObj(key -> track.sample((2 * track.time(key - 1) + track.time(key)) / 3))
                            .flatMapToDouble(Arrays::stream)
                            .toArray()));
        }
        return Property.group(track.property() + " of " + label(track.node()), parts);
    }

    /** The mean and the mean square of each coordinate, since a cache's frames would not all fit into memory. */
    private static double[] moments(Shape shape) {
        DataArray points = shape instanceof Mesh mesh
                ? mesh.positions().array()
                : shape instanceof Hair hair ? hair.points() : null;
        double[] moments = new double[6];
        for (int at = 0; points != null && at < 3 * points.rows(); at++) {
            double value = points.get(at / 3, at % 3);
            moments[at % 3] += value / points.rows();
            moments[3 + at % 3] += value * value / points.rows();
        }
        return moments;
    }
}
