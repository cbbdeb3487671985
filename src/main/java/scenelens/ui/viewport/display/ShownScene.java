package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.topology.Triangles;
import scenelens.render.StillScene;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Document;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Visibility;
import scenelens.volume.SmokeDomain;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** What is visible in all open files at one moment. Safe on any thread. */
public final class ShownScene {
    public static final ShownScene EMPTY = new ShownScene(List.of(), List.of());

    private final List<Source> sources;
    private final List<Placed> all;
    private final List<Placed> meshes;
    private final Bounds bounds;
    private final long[] counts = new long[Elements.Kind.values().length];
    private final Lazy<Reduction> standIn = new Lazy<>();
    private final Lazy<Picker> picker = new Lazy<>();
    private final Map<Set<Channel>, Lazy<StillScene>> stills = new ConcurrentHashMap<>();
    private volatile @Nullable Picker readyPicker;

    /** A document's state, taken on the UI thread. */
    public record Source(Document document, ShownPose pose, Visibility visibility, int uvSet, Textures textures) {
        private boolean differsOnlyInPose(Source other) {
            return document == other.document
                    && pose.asset() == other.pose.asset()
                    && visibility.equals(other.visibility)
                    && uvSet == other.uvSet;
        }
    }

    private ShownScene(List<Source> sources, List<Placed> all) {
        this.sources = sources;
        this.all = all;
        meshes = all.stream().filter(Placed::isMesh).toList();
        bounds = all.isEmpty() ? aroundJoints(sources) : Placed.around(all);
        for (Placed placed : meshes) {
            counts[Elements.Kind.FACE.ordinal()] += Triangles.of(placed.mesh()).count();
            counts[Elements.Kind.SEGMENT.ordinal()] += placed.mesh().segments().count();
            counts[Elements.Kind.POINT.ordinal()] += placed.mesh().points().count();
        }
    }

    public static ShownScene of(List<Source> sources, Progress progress) {
        List<Placed> all = new ArrayList<>();
        for (Source source : sources) {
            for (Instance instance : BarePositions.orInstances(source.pose.posed())) {
                progress.checkCancelled();
                if (source.visibility.shows(instance)) {
                    all.add(new Placed(source.document, instance, boundsOf(instance), source.uvSet, source.textures));
                }
            }
        }
        return new ShownScene(sources, all);
    }

    /** A file of clips often has nothing but a skeleton. */
    private static Bounds aroundJoints(List<Source> sources) {
        Bounds.Builder box = new Bounds.Builder();
        for (Source source : sources) {
            Pose pose = Pose.at(source.pose.asset(), source.pose.moment());
            source.pose.asset().root().distinctNodes().stream()
                    .map(AssetNode::rigging)
                    .filter(rigging -> rigging != null && rigging.isJoint())
                    .flatMap(rigging -> Stream.ofNullable(pose.world(rigging.key())))
                    .forEach(world -> box.add(world.getTranslation(new Vector3d())));
        }
        return box.build();
    }

    /** A volume is framed by its domain, since a grid that is not shown may lie far away. */
    private static Bounds boundsOf(Instance instance) {
        Bounds domain = instance.shape() instanceof Volume volume
                ? SmokeDomain.of(volume).bounds()
                : Bounds.EMPTY;
        return domain.isEmpty() ? Extents.of(instance) : domain.transformed(instance.world());
    }

    /** The state of the document that this scene shows, without its pose; null if it is not in it. */
    @Nullable
    Asset assetOf(Document document) {
        return sources.stream()
                .filter(source -> source.document == document)
                .map(source -> source.pose.asset())
                .findFirst()
                .orElse(null);
    }

    /** Whether both show the same shapes of the same assets, in whatever poses. */
    public boolean differsOnlyInPose(ShownScene other) {
        return sources.size() == other.sources.size()
                && IntStream.range(0, sources.size())
                        .allMatch(i -> sources.get(i).differsOnlyInPose(other.sources.get(i)));
    }

    public List<Placed> all() {
        return all;
    }

    /** Every placement of every file in its pose, also those that the user hid. It walks the graphs. */
    public List<Instance> withHidden() {
        return sources.stream()
                .flatMap(source -> source.pose.posed().instances().stream())
                .toList();
    }

    public List<Placed> meshes() {
        return meshes;
    }

    public Bounds bounds() {
        return bounds;
    }

    public SceneSpace space() {
        return SceneSpace.around(bounds);
    }

    /** How many faces, segments or points the meshes draw; a face counts as its triangles. */
    public long count(Elements.Kind kind) {
        return counts[kind.ordinal()];
    }

    /** The meshes, reduced to what any machine draws at once. */
    public Reduction standIn(Progress progress) {
        return standIn.get(() -> new Reduction(meshes, Reduction.STAND_IN, progress));
    }

    /** Rays against the meshes. The first call is slow in a large scene, so keep it off the UI thread. */
    public Picker picker(Progress progress) {
        Picker made = picker.get(
                () -> new Picker(meshes.stream().map(Placed::instance).toList(), progress));
        readyPicker = made;
        return made;
    }

    /** The picker if it is there without waiting. */
    public @Nullable Picker readyPicker() {
        return readyPicker;
    }

    /** Whether there are no segments, points, strands or volumes. */
    public boolean hasOnlyFaces() {
        return all.size() == meshes.size() && count(Elements.Kind.SEGMENT) + count(Elements.Kind.POINT) == 0;
    }

    /** Whether there are faces, and few enough for a still picture. */
    public boolean suitsStill() {
        return count(Elements.Kind.FACE) > 0 && count(Elements.Kind.FACE) <= StillScene.MOST_TRIANGLES;
    }

    /** The faces with those channels' textures, if the scene {@link #suitsStill}. The first call decodes the images. */
    public StillScene still(Set<Channel> channels, Progress progress) {
        return stills.computeIfAbsent(channels, unused -> new Lazy<>())
                .get(() -> new StillScene(
                        meshes.stream()
                                .filter(unused -> suitsStill())
                                .map(placed -> new StillScene.Item(
                                        placed.instance(), placed.textures().store()))
                                .toList(),
                        channels,
                        progress));
    }
}
