package scenelens.scene.rig;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An animation. Its times are on its own clock, which need not start at 0.
 *
 * @param motion what moves the scene, if not the tracks, which are then {@link Track#stated} ones
 */
public record Clip(
        String name, List<Track> tracks, @Nullable Motion motion) {
    public Clip(String name, List<Track> tracks) {
        this(name, tracks, null);
    }

    /** Without a motion, the time of the earliest key, or 0. */
    public double start() {
        return motion != null
                ? motion.start()
                : tracks.stream()
                        .mapToDouble(track -> track.time(0))
                        .filter(Double::isFinite)
                        .min()
                        .orElse(0);
    }

    public double end() {
        return motion != null
                ? motion.end()
                : tracks.stream()
                        .mapToDouble(track -> track.time(track.keys() - 1))
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0);
    }

    /** The nodes that it may change. */
    public Set<NodeKey> moved() {
        return motion != null
                ? motion.moved()
                : tracks.stream().map(Track::node).collect(Collectors.toSet());
    }
}
