package scenelens.format.hair;

import java.util.List;
import scenelens.option.Option;

/** The settings that every export of hair shares. */
public final class HairOptions {
    public static final Option<Double> RADIUS = Option.number(
            "hair-radius",
            "Radius",
            "The strands' radius in scene units. By default the file's own, or else one that suits the groom's size.",
            1e-12,
            1e12,
            null);
    public static final Option<Double> SHARE = Option.number(
            "hair-share",
            "Share kept",
            "The share of strands to keep, up to 1. The radius grows to make up for the rest.",
            0.001,
            1,
            1.0);
    public static final Option<Integer> POINTS = Option.integer(
            "hair-points",
            "Points per strand",
            "Resamples every strand to this many evenly spaced points. By default strands keep their own.",
            2,
            1024,
            null);

    public static final List<Option<?>> ALL = List.of(RADIUS, SHARE, POINTS);

    private HairOptions() {}
}
