package scenelens.scene.finding;

/** Rules on strands. */
public final class HairRules {
    public static final Rule ZERO_LENGTH_SEGMENT = new Rule(
            "hair.zero-length-segment",
            Severity.WARNING,
            "segments",
            "A vertex repeats the one before it, so the segment has no direction.");
    public static final Rule ONE_VERTEX_STRAND = new Rule(
            "hair.one-vertex-strand",
            Severity.WARNING,
            "strands",
            "A strand has a root and no segment. Mitsuba 0.6 draws nothing for it, and Mitsuba 3 refuses the file.");
    public static final Rule NON_FINITE = new Rule(
            "hair.non-finite",
            Severity.ERROR,
            "vertices",
            "A vertex's position or radius is NaN or infinite. Its segments are not drawn, and renderers may refuse the file.");
    public static final Rule LENGTH_OUTLIER = new Rule(
            "hair.length-outlier",
            Severity.INFO,
            "strands",
            "A strand is far longer or shorter than the rest of its groom, as after a simulation has blown up.");
    public static final Rule FLOATING_ROOT = new Rule(
            "hair.floating-root",
            Severity.WARNING,
            "strands",
            "A root lies off the nearest surface by more than 5% of the groom's median length, held between 0.2% and 1% of its size. Curves that grow on no surface are passed over.");

    public static final Rule KINK = new Rule(
            "hair.kink",
            Severity.INFO,
            "vertices",
            "A strand turns by more than 90 degrees at one vertex, which renders as a corner.");
    public static final Rule MITSUBA_MERGES = new Rule(
            "hair.mitsuba-merges",
            Severity.INFO,
            "vertices",
            "Mitsuba 0.6 drops the vertex on loading, because it repeats the one before or the strand turns by less than 1 degree there.");
    public static final Rule BRANCH = new Rule(
            "hair.branch",
            Severity.WARNING,
            "vertices",
            "Lines that were treated as hair fork. Each branch became a strand of its own.");
    public static final Rule LOOP = new Rule(
            "hair.loop",
            Severity.WARNING,
            "strands",
            "Lines that were treated as hair close on themselves, so the strand has no root or tip.");

    private HairRules() {}
}
