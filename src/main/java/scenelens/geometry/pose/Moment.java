package scenelens.geometry.pose;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Rig;
import scenelens.util.Words;

/**
 * What decides a pose.
 *
 * @param time in seconds on the clip's clock; null for the default state, which no clip touches
 * @param bind whether skinned meshes and their joints are as they were bound
 * @param blendWeights weights that overrule the file's and the clip's, by node and number of the blend shape
 */
public record Moment(int clip, @Nullable Double time, boolean bind, Map<NodeKey, Map<Integer, Double>> blendWeights) {
    public static final Moment DEFAULT = new Moment(0, null, false, Map.of());

    public static final Option<Double> TIME = Option.number(
            "time", "Time", "Poses the scene at this second of a clip. Without it, no clip applies.", -1e9, 1e9, null);
    public static final Option<String> CLIP =
            Option.text("clip", "Clip", "The clip for --time: its number from 0, or its name.", null);
    public static final List<Option<?>> OPTIONS = List.of(TIME, CLIP);

    public static Moment at(int clip, double time) {
        return new Moment(clip, time, false, Map.of());
    }

    public Moment withBlendWeights(Map<NodeKey, Map<Integer, Double>> weights) {
        return new Moment(clip, time, bind, weights);
    }

    /** What the flags ask for. A file without clips is the same at any time, and a clip without a time is at its start. */
    public static Moment of(Settings settings, Asset asset) {
        String wanted = settings.find(CLIP);
        Double time = settings.find(TIME);
        List<Clip> clips = clips(asset);
        if (clips.isEmpty() || (wanted == null && time == null)) {
            return DEFAULT;
        }
        int clip = wanted == null ? 0 : clipNumber(wanted, CLIP, asset);
        return at(clip, time == null ? clips.get(clip).start() : time);
    }

    /** The clip that a number or name, given for an option, stands for. */
    public static int clipNumber(String wanted, Option<?> option, Asset asset) {
        List<Clip> clips = clips(asset);
        return IntStream.concat(
                        IntStream.range(0, clips.size())
                                .filter(i -> Integer.toString(i).equals(wanted)),
                        IntStream.range(0, clips.size())
                                .filter(i -> clips.get(i).name().equals(wanted)))
                .findFirst()
                .orElseThrow(() -> new UsageException("--" + option.name() + ": " + asset.name() + " has no clip "
                        + Words.quoted(wanted) + ". It has "
                        + Words.list(IntStream.range(0, Math.min(clips.size(), 20))
                                .mapToObj(
                                        i -> i + " " + Words.quoted(clips.get(i).name()))
                                .toList())));
    }

    /** What {@link #clip} counts in: the clips of the first file that has any. Further files play theirs of that number. */
    public static List<Clip> clips(Asset asset) {
        return asset.root().rigs().stream()
                .map(Rig::clips)
                .filter(clips -> !clips.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
