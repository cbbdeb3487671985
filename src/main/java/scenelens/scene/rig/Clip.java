package scenelens.scene.rig;

import java.util.List;

/** An animation. Its times are on its own clock, which need not start at 0. */
public record Clip(String name, List<Track> tracks) {
    /** The time of the earliest key; 0 without any. */
    public double start() {
        return tracks.stream()
                .mapToDouble(track -> track.time(0))
                .filter(Double::isFinite)
                .min()
                .orElse(0);
    }

    public double end() {
        return tracks.stream()
                .mapToDouble(track -> track.time(track.keys() - 1))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }
}
