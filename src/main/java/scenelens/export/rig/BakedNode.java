package scenelens.export.rig;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Track;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/**
 * A node as up to three, of which only the last is the file's: one whose scale is 0 while a clip hides it, one with its
 * move, turn and scale if it shears, and itself. It gathers what each clip does to them.
 */
final class BakedNode {
    /** What a track may stand for. */
    private enum Part {
        TRANSLATION(Track.Target.TRANSLATION),
        ROTATION(Track.Target.ROTATION),
        SCALE(Track.Target.SCALE),
        SHEAR(Track.Target.ROTATION),
        WEIGHTS(Track.Target.WEIGHTS),
        VISIBILITY(Track.Target.SCALE);

        private final Track.Target target;

        Part(Track.Target target) {
            this.target = target;
        }
    }

    private final NodeRig rigging;
    private final Factoring.Factors rest;
    private final boolean shown;
    private final NodeKey outer;
    private final NodeKey blinker;
    private final Set<Part> animated = EnumSet.noneOf(Part.class);
    private final IdentityHashMap<Clip, Map<Part, Track>> tracks = new IdentityHashMap<>();

    BakedNode(AssetNode node, boolean shown) {
        this.shown = shown;
        rigging = Objects.requireNonNullElseGet(node.rigging(), () -> plain(new NodeKey(node.name()), null));
        Trs stated = rigging.rest();
        rest = stated != null
                ? new Factoring.Factors(stated, new Quaterniond())
                : new Factoring().next(node.transform());
        outer = new NodeKey(node.name());
        blinker = new NodeKey(node.name());
    }

    /** Takes the frames of one clip. */
    final class Recording {
        private final Map<Part, Sampled> parts = new EnumMap<>(Part.class);
        private final Factoring factoring = new Factoring(rest);
        private final float[] times;

        Recording(float[] times) {
            this.times = times;
        }

        void take(int index, Frame frame) {
            Matrix4dc matrix = frame.transforms().get(rigging.key());
            if (matrix != null && matrix.isFinite()) {
                Factoring.Factors factors = factoring.next(matrix);
                for (Part part : List.of(Part.TRANSLATION, Part.ROTATION, Part.SCALE, Part.SHEAR)) {
                    set(part, index, value(part, factors));
                }
            }
            double[] weights = frame.weights().get(rigging.key());
            if (weights != null && !rigging.blendShapes().isEmpty()) {
                set(
                        Part.WEIGHTS,
                        index,
                        rigging.shares(
                                Arrays.copyOf(weights, rigging.blendShapes().size())));
            }
            Boolean visible = frame.shown().get(rigging.key());
            if (visible != null) {
                set(Part.VISIBILITY, index, scale(visible));
            }
        }

        private void set(Part part, int index, double[] value) {
            parts.computeIfAbsent(part, unused -> new Sampled(part.target, value(part, rest), times.length))
                    .set(index, value);
        }

        void finish(Clip clip) {
            parts.forEach((part, sampled) -> {
                if (sampled.leavesRest()) {
                    animated.add(part);
                    tracks.computeIfAbsent(clip, unused -> new EnumMap<>(Part.class))
                            .put(part, sampled.track(rigging.key(), times, interpolation(part)));
                }
            });
        }
    }

    private static Track.Interpolation interpolation(Part part) {
        return part == Part.VISIBILITY ? Track.Interpolation.STEP : Track.Interpolation.LINEAR;
    }

    private double[] value(Part part, Factoring.Factors factors) {
        return switch (part) {
            case TRANSLATION -> numbers(factors.outer().translation());
            case ROTATION -> numbers(factors.outer().rotation().normalize(new Quaterniond()));
            case SCALE -> numbers(factors.outer().scale());
            case SHEAR -> numbers(factors.inner());
            case WEIGHTS ->
                rigging.shares(rigging.blendShapes().stream()
                        .mapToDouble(NodeRig.BlendShape::weight)
                        .toArray());
            case VISIBILITY -> scale(shown);
        };
    }

    private static double[] scale(boolean visible) {
        return numbers(new Vector3d(visible ? 1 : 0));
    }

    private static double[] numbers(Vector3dc vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    private static double[] numbers(Quaterniondc turn) {
        return new double[] {turn.x(), turn.y(), turn.z(), turn.w()};
    }

    /** Whether a clip shows or hides it. */
    boolean blinks() {
        return animated.contains(Part.VISIBILITY);
    }

    void stopBlinking() {
        animated.remove(Part.VISIBILITY);
    }

    private boolean shears() {
        return rest.shears() || animated.contains(Part.SHEAR);
    }

    /** What only other clips change is held at rest, since a player leaves it as the last clip did. */
    Stream<Track> tracks(Clip clip, float start) {
        return animated.stream().map(part -> {
            Track track = tracks.getOrDefault(clip, Map.of()).get(part);
            if (track == null) {
                track = new Sampled(part.target, value(part, rest), 1)
                        .track(rigging.key(), new float[] {start}, interpolation(part));
            }
            NodeKey node =
                    switch (part) {
                        case TRANSLATION, ROTATION, SCALE -> shears() ? outer : rigging.key();
                        case SHEAR, WEIGHTS -> rigging.key();
                        case VISIBILITY -> blinker;
                    };
            return new Track(node, track.target(), track.interpolation(), track.times(), track.values());
        });
    }

    /** What takes the place of the node, given that with its children baked. */
    AssetNode nodes(AssetNode node) {
        Trs own = shears() ? new Trs(new Vector3d(), rest.inner(), new Vector3d(1)) : rest.outer();
        AssetNode result = node.toBuilder()
                .transform(shears() ? own.matrix() : node.transform())
                .rigging(new NodeRig(
                        rigging.key(),
                        own,
                        rigging.isJoint(),
                        rigging.skin(),
                        blendShapes(node),
                        rigging.camera(),
                        rigging.light()))
                .build();
        if (shears()) {
            result = above(result, node.name() + " shear", outer, rest.outer());
        }
        Trs visibility = new Trs(new Vector3d(), new Quaterniond(), new Vector3d(scale(shown)));
        return blinks() ? above(result, node.name() + " visibility", blinker, visibility) : result;
    }

    /** In-betweens become blend shapes of their own. */
    private List<NodeRig.BlendShape> blendShapes(AssetNode node) {
        double[] shares = value(Part.WEIGHTS, rest);
        Map<Integer, String> names = new HashMap<>();
        for (Shape shape : node.shapes()) {
            for (Attribute attribute : shape instanceof Mesh mesh ? mesh.attributes() : List.<Attribute>of()) {
                if (attribute.semantic() == Attribute.Semantic.BLEND_SHAPE) {
                    names.put(attribute.unit(), attribute.label());
                }
            }
        }
        return IntStream.range(0, shares.length)
                .mapToObj(unit -> new NodeRig.BlendShape(
                        unit < rigging.blendShapes().size()
                                ? rigging.blendShapes().get(unit).name()
                                : names.getOrDefault(unit, ""),
                        shares[unit]))
                .toList();
    }

    private static AssetNode above(AssetNode child, String name, NodeKey key, Trs place) {
        return AssetNode.builder(name, AssetNode.ADDED_TRANSFORM)
                .transform(place.matrix())
                .rigging(plain(key, place))
                .children(List.of(child))
                .build();
    }

    private static NodeRig plain(NodeKey key, @Nullable Trs place) {
        return new NodeRig(key, place, false, null, List.of(), null, null);
    }
}
