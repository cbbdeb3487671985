package scenelens.export.rig;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.rig.Track;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Samples each {@link Motion} into keys, and rebuilds the nodes so that those keys can move them. */
public final class RigBaking {
    public static final Option<Double> RATE = Option.number(
            "rate",
            "Samples per second",
            "How often a clip is sampled where its own keys cannot be carried over. Without it, at the file's frame rate.",
            0.01,
            1000,
            null);

    /** Of one clip: 200 joints for 14 minutes at 60 frames a second. */
    private static final long MOST_SAMPLES = 10_000_000;

    private final WriteContext context;
    private final Map<AssetNode, BakedNode> baked = new LinkedHashMap<>();
    private final Map<NodeKey, List<BakedNode>> byKey = new HashMap<>();
    private final IdentityHashMap<Clip, Float> starts = new IdentityHashMap<>();
    private final Map<AssetNode, AssetNode> done = new HashMap<>();
    private final Skinning skinning = new Skinning();
    private final Set<NodeKey> cached = new HashSet<>();

    private RigBaking(WriteContext context) {
        this.context = context;
    }

    public static Asset apply(Asset asset, WriteContext context) {
        List<Rig> rigs = asset.root().rigs();
        if (rigs.stream().allMatch(Rig::isEmpty)) {
            return asset;
        }
        RigBaking baking = new RigBaking(context);
        List<Clip> clips = rigs.stream()
                .flatMap(rig -> rig.clips().stream())
                .filter(clip -> clip.motion() != null)
                .toList();
        baking.find(
                asset.root(),
                true,
                clips.stream().flatMap(clip -> clip.moved().stream()).collect(Collectors.toSet()),
                new HashSet<>());
        for (int c = 0; c < clips.size(); c++) {
            baking.sample(clips.get(c), context.progress().part((double) c / clips.size(), (c + 1.0) / clips.size()));
        }
        baking.keepSkinsInSight();
        AssetNode root = baking.rebuilt(asset.root());
        baking.lose(baking.cached.size(), "The moving vertices of ", "cached node", ": they are written at rest.");
        baking.lose(
                baking.skinning.straightened(),
                "The dual-quaternion skinning of ",
                "shape",
                ": joints are blended linearly, so twisted limbs get thinner.");
        return root == asset.root() ? asset : asset.withRoot(root);
    }

    private void find(AssetNode node, boolean shown, Set<NodeKey> moved, Set<AssetNode> seen) {
        if (!seen.add(node)) {
            return;
        }
        NodeRig rigging = node.rigging();
        boolean moves = rigging != null && moved.contains(rigging.key());
        boolean inBetweens = rigging != null
                && rigging.blendShapes().stream()
                        .anyMatch(shape -> !shape.stops().isEmpty());
        boolean awkward = (rigging == null || rigging.rest() == null)
                && node.transform().isFinite()
                && node.transform().isAffine()
                && (node.transform().determinant3x3() == 0
                        || new Factoring().next(node.transform()).shears());
        if (moves || inBetweens || awkward) {
            BakedNode own = new BakedNode(node, shown);
            baked.put(node, own);
            if (rigging != null) {
                byKey.computeIfAbsent(rigging.key(), unused -> new ArrayList<>())
                        .add(own);
            }
        }
        BitSet chosen = node.shownChildren();
        for (int c = 0; c < node.children().size(); c++) {
            find(node.children().get(c), chosen == null || chosen.get(c), moved, seen);
        }
    }

    /** Frames keep their time, except that none may lie before 0. */
    private void sample(Clip clip, Progress progress) {
        Motion motion = Objects.requireNonNull(clip.motion());
        double rate = Objects.requireNonNullElse(context.settings().find(RATE), motion.rate());
        double frames = Math.ceil(Math.max(0, motion.end() - motion.start()) * rate - 1e-3) + 1;
        if (!(frames * Math.max(1, motion.moved().size()) <= MOST_SAMPLES)) {
            throw new UsageException("The clip " + Words.quoted(clip.name()) + " has " + Words.grouped((long) frames)
                    + " frames of " + Words.count(motion.moved().size(), "node") + ", and the limit is "
                    + Words.grouped(MOST_SAMPLES) + " in all. Lower --rate, or leave it out with --clips");
        }
        double shift = Math.max(0, -motion.start());
        double[] seconds = IntStream.range(0, (int) frames)
                .mapToDouble(frame -> Math.max(motion.start(), Math.min(motion.end(), motion.start() + frame / rate)))
                .toArray();
        float[] times = new float[seconds.length];
        for (int frame = 0; frame < times.length; frame++) {
            times[frame] = Math.max((float) (seconds[frame] + shift), frame == 0 ? 0 : Math.nextUp(times[frame - 1]));
        }
        List<BakedNode.Recording> recordings = motion.moved().stream()
                .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
                .map(node -> node.new Recording(times))
                .toList();
        for (int index = 0; index < seconds.length; index++) {
            progress.step(index, seconds.length);
            Frame frame = motion.at(seconds[index]);
            cached.addAll(frame.shapes().keySet());
            for (BakedNode.Recording recording : recordings) {
                recording.take(index, frame);
            }
        }
        recordings.forEach(recording -> recording.finish(clip));
        starts.put(clip, times[0]);
        if (shift > 0) {
            context.note("The clip " + Words.quoted(clip.name()) + " starts before 0, and is written "
                    + Words.number(shift) + " s later.");
        }
        if (clip.tracks().stream()
                .anyMatch(track -> track.keys() > 1
                        && (track.time(0) < motion.start() - 1 / motion.rate()
                                || track.time(track.keys() - 1) > motion.end() + 1 / motion.rate()))) {
            context.lose("The keys outside the range of the clip " + Words.quoted(clip.name()) + ".");
        }
    }

    /** A scale of 0 hides no skinned mesh, and would crush what a joint moves. */
    private void keepSkinsInSight() {
        List<BakedNode> rigged = baked.entrySet().stream()
                .filter(entry -> entry.getValue().blinks()
                        && entry.getKey().distinctNodes().stream()
                                .map(AssetNode::rigging)
                                .anyMatch(rigging -> rigging != null && (rigging.isJoint() || rigging.skin() != null)))
                .map(Map.Entry::getValue)
                .toList();
        rigged.forEach(BakedNode::stopBlinking);
        lose(rigged.size(), "The animated visibility of ", "node", " with joints or skins.");
    }

    private AssetNode rebuilt(AssetNode node) {
        AssetNode result = done.get(node);
        if (result == null) {
            result = node.map(shape -> shape, this::rebuilt);
            BitSet chosen = node.shownChildren();
            if (chosen != null && result != node) {
                BitSet shown = (BitSet) chosen.clone();
                IntStream.range(0, node.children().size())
                        .filter(c -> Stream.ofNullable(baked.get(node.children().get(c)))
                                .anyMatch(BakedNode::blinks))
                        .forEach(shown::set);
                result = result.toBuilder().shownChildren(shown).build();
            }
            result = skinning.fit(result);
            Rig rig = node.rig();
            if (rig != null && rig.clips().stream().anyMatch(starts::containsKey)) {
                List<BakedNode> own = node.distinctNodes().stream()
                        .flatMap(each -> Stream.ofNullable(baked.get(each)))
                        .toList();
                result = result.toBuilder()
                        .rig(rig.withClips(rig.clips().stream()
                                .flatMap(clip -> keyed(clip, own))
                                .toList()))
                        .build();
            }
            BakedNode own = baked.get(node);
            result = own == null ? result : own.nodes(result);
            done.put(node, result);
        }
        return result;
    }

    /** Nothing if there is nothing to key. */
    private Stream<Clip> keyed(Clip clip, List<BakedNode> nodes) {
        Float start = starts.get(clip);
        if (start == null) {
            return Stream.of(clip);
        }
        List<Track> tracks =
                nodes.stream().flatMap(node -> node.tracks(clip, start)).toList();
        if (tracks.isEmpty()) {
            context.lose("The clip " + Words.quoted(clip.name()) + ", in which no node moves.");
            return Stream.empty();
        }
        return Stream.of(new Clip(clip.name(), tracks));
    }

    private void lose(int count, String before, String noun, String after) {
        if (count > 0) {
            context.lose(before + Words.count(count, noun) + after);
        }
    }
}
