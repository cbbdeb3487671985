package scenelens.ui.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.work.Lazy;

/** A state of a document at one moment. What follows from the two is worked out once, by whoever asks first, on any thread. */
public final class ShownPose {
    private final Asset asset;
    private final Moment moment;
    private final Lazy<Pose> pose = new Lazy<>();
    private final Lazy<Asset> posed = new Lazy<>();

    public ShownPose(Asset asset, Moment moment) {
        this.asset = asset;
        this.moment = moment;
    }

    /** As the file states it, which is what references to arrays count in. */
    public Asset asset() {
        return asset;
    }

    public Moment moment() {
        return moment;
    }

    /** Where the nodes are. It costs the nodes alone, so the UI thread may ask. */
    public Pose pose() {
        return pose.get(() -> Pose.at(asset, moment));
    }

    /** With moved nodes and deformed meshes, under the same paths. It costs the vertices, so keep it off the UI thread. */
    public Asset posed() {
        return posed.get(() -> Pose.posed(asset, moment));
    }

    /** The same moment in another reading: the clip of that name, or else of that number, and no later than its end. */
    Moment momentIn(Asset next) {
        List<Clip> before = Moment.clips(asset);
        List<Clip> after = Moment.clips(next);
        Double time = moment.time();
        if (moment.equals(Moment.DEFAULT) || (!before.isEmpty() && before == after)) {
            return moment;
        }
        String name = moment.clip() < before.size() ? before.get(moment.clip()).name() : "";
        int clip = IntStream.concat(IntStream.of(moment.clip()), IntStream.range(0, after.size()))
                .filter(i -> i < after.size() && after.get(i).name().equals(name))
                .findFirst()
                .orElse(moment.clip());
        return time == null || clip >= after.size()
                ? new Moment(0, null, moment.bind(), weightsIn(next))
                : new Moment(clip, Math.min(time, after.get(clip).end()), moment.bind(), weightsIn(next));
    }

    /** Each reading has keys of its own, so the nodes are matched by their paths. */
    private Map<NodeKey, Map<Integer, Double>> weightsIn(Asset next) {
        Map<NodeKey, Map<Integer, Double>> kept = new HashMap<>();
        asset.riggedNodes().forEach((key, path) -> {
            Map<Integer, Double> weights = moment.blendWeights().get(key);
            AssetNode node = weights == null ? null : next.node(path);
            NodeRig rigging = node == null ? null : node.rigging();
            if (weights != null && rigging != null) {
                kept.put(rigging.key(), weights);
            }
        });
        return Map.copyOf(kept);
    }
}
