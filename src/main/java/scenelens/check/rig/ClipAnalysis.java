package scenelens.check.rig;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.RigRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Track;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Checks the keys of clips. */
@AutoService(Analysis.class)
public final class ClipAnalysis implements Analysis {
    private static final Fault UNORDERED_KEYS = new Fault(
            RigRules.UNORDERED_KEYS,
            "key is not later than the one before it",
            "keys are not later than the one before them",
            "Bake the clip again.");
    private static final Fault NON_FINITE_KEY = new Fault(
            RigRules.NON_FINITE_KEY,
            "key is not finite",
            "keys are not finite",
            "Look for a scale of 0 in the rig, and bake the clip again.");
    private static final Fault ROTATION_FLIP = new Fault(
            RigRules.ROTATION_FLIP,
            "rotation key flips its sign",
            "rotation keys flip their sign",
            "Export with continuous rotations if the target spins there.");
    private static final Fault LOOP_POP = new Fault(
            RigRules.LOOP_POP,
            "channel jumps when its clip loops",
            "channels jump when their clip loops",
            "Copy the first key to the last if the clip is a cycle.");
    /** Of how far a channel moves in all. */
    private static final double VISIBLE_JUMP = 0.05;

    private static final double STILL = 1e-3;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Clip> clips = asset.root().rigs().stream()
                .flatMap(rig -> rig.clips().stream())
                .toList();

        List<Fault.Hit> hits = new ArrayList<>();
        for (int c = 0; c < clips.size(); c++) {
            Clip clip = clips.get(c);
            String name = clip.name().isEmpty() ? "clip " + c : Words.quoted(clip.name());
            List<Track> moving = clip.tracks().stream()
                    .filter(track -> track.target() != Track.Target.STATED && reach(track) > STILL)
                    .toList();
            Set<Track> jumping = moving.stream()
                    .filter(track -> distance(track, track.keys() - 1) > VISIBLE_JUMP * reach(track))
                    .collect(Collectors.toSet());
            for (int t = 0; t < clip.tracks().size(); t++) {
                Track track = clip.tracks().get(t);
                progress.checkCancelled();
                Reference.ToTrack subject = new Reference.ToTrack(c, t);
                String channel = "the " + track.property() + " of "
                        + Words.quoted(track.node().label()) + " in " + name;
                BiConsumer<Fault, IntPredicate> keys = (fault, faulty) -> {
                    int[] found =
                            IntStream.range(0, track.keys()).filter(faulty).toArray();
                    if (found.length > 0) {
                        hits.add(fault.hit(
                                found.length,
                                new Reference.ToKeys(subject, new Reference.Indices(found)),
                                () -> "key " + found[0] + " of " + channel));
                    }
                };
                keys.accept(UNORDERED_KEYS, key -> key > 0 && track.time(key) <= track.time(key - 1));
                keys.accept(
                        NON_FINITE_KEY,
                        key -> !Double.isFinite(track.time(key))
                                || IntStream.range(0, track.width())
                                        .anyMatch(k -> !Double.isFinite(track.value(key, k))));
                keys.accept(
                        ROTATION_FLIP,
                        key -> key > 0
                                && track.target() == Track.Target.ROTATION
                                && track.interpolation() != Track.Interpolation.STEP
                                && track.rotation(key).dot(track.rotation(key - 1)) < -STILL);
                if (jumping.contains(track) && 2 * jumping.size() < moving.size()) {
                    hits.add(LOOP_POP.hit(1, subject, () -> channel));
                }
            }
        }
        return Fault.fold(hits);
    }

    private static double reach(Track track) {
        return IntStream.range(0, track.keys())
                .mapToDouble(key -> distance(track, key))
                .max()
                .orElse(0);
    }

    /** From the first key; for a rotation, in radians. */
    private static double distance(Track track, int key) {
        return track.target() == Track.Target.ROTATION
                ? 2 * Math.acos(Math.min(1, Math.abs(track.rotation(key).dot(track.rotation(0)))))
                : Math.sqrt(IntStream.range(0, track.width())
                        .mapToDouble(c -> Math.pow(track.value(key, c) - track.value(0, c), 2))
                        .sum());
    }
}
