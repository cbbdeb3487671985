package scenelens.scene.rule;

/** Rules on strands. */
public final class HairRules {
    public static final Rule ZERO_LENGTH_SEGMENT = new Rule(
            "hair.zero-length-segment",
            Severity.WARNING,
            "segments",
            "A vertex repeats the one before it, so the segment has no direction.");

    private HairRules() {}
}
