package scenelens.format.hair;

import java.util.List;
import scenelens.option.Option;

/** The settings that every export of hair shares. */
public final class HairOptions {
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

    public static final Option<CurveForm> CURVE = Option.choice(
            "hair-curve",
            "Curves",
            "Mitsuba 3's kind of curve. With auto, smooth curves become B-splines and polylines stay linear.",
            CurveForm.AUTO);

    public static final List<Option<?>> ALL = List.of(SHARE, POINTS, CURVE);

    private HairOptions() {}
}
