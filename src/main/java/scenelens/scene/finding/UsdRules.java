package scenelens.scene.finding;

/** Faults in how the layers of a USD stage are put together and packed. */
public final class UsdRules {
    public static final Rule UNRESOLVED_LAYER = new Rule(
            "usd.unresolved-layer",
            Severity.ERROR,
            "arcs",
            "A sublayer, reference or payload names a file that is not there or cannot be read, so what it holds is missing.");
    public static final Rule UNRESOLVED_PRIM = new Rule(
            "usd.unresolved-prim",
            Severity.ERROR,
            "arcs",
            "A reference or payload names a prim that its layer does not have, or names none where there is no default prim.");
    public static final Rule ARC_CYCLE = new Rule(
            "usd.arc-cycle",
            Severity.ERROR,
            "arcs",
            "A sublayer or an arc leads back to where it came from. It is left out.");
    public static final Rule BAD_ARC = new Rule(
            "usd.bad-arc",
            Severity.ERROR,
            "arcs",
            "An arc's path is not that of a prim, or its time offset cannot be undone.");
    public static final Rule UNKNOWN_VARIANT = new Rule(
            "usd.unknown-variant",
            Severity.WARNING,
            "selections",
            "A selection names a variant that its set does not have, so none applies.");
    public static final Rule NO_VARIANT = new Rule(
            "usd.no-variant-selected",
            Severity.INFO,
            "variant sets",
            "No variant of a set is selected, so none applies. Some programs then pick one of their own accord.");
    public static final Rule DEFAULT_PRIM = new Rule(
            "usd.default-prim",
            Severity.WARNING,
            "layers",
            "The root layer has no default prim, or names one that does not exist. A reference to the file then needs a prim path.");
    public static final Rule UNITS_DIFFER = new Rule(
            "usd.units-differ",
            Severity.WARNING,
            "layers",
            "A layer states other metres per unit than the root layer. USD converts nothing, so its content has the wrong size unless a transform makes up for it.");
    public static final Rule UP_AXIS_DIFFERS = new Rule(
            "usd.up-axis-differs",
            Severity.WARNING,
            "layers",
            "A layer states another up axis than the root layer. USD turns nothing, so its content lies on its side unless a transform makes up for it.");
    public static final Rule DANGLING_OVER = new Rule(
            "usd.dangling-over",
            Severity.WARNING,
            "prims",
            "An `over` changes a prim that no layer defines, often after a rename, or one inside an instance. Its opinions have no effect.");
    public static final Rule TARGET_OUTSIDE = new Rule(
            "usd.target-outside",
            Severity.WARNING,
            "targets",
            "A binding, relationship or connection in a referenced prim points outside that prim, so it is dropped.");
    public static final Rule ABSOLUTE_PATH = new Rule(
            "usd.absolute-path",
            Severity.WARNING,
            "paths",
            "A layer names a file by an absolute path, which will not be there on another machine.");
    public static final Rule PACKAGE = new Rule(
            "usd.package",
            Severity.WARNING,
            "members",
            "A `.usdz` has a member that is compressed, not aligned to 64 bytes, named with `..`, or of a kind that packages may not hold. Other programs may refuse it.");
    public static final Rule NOT_COMPOSED = new Rule(
            "usd.not-composed",
            Severity.WARNING,
            "uses",
            "The stage uses something that Scenelens does not compose, such as value clips or a URL. The message says what the picture lacks.");
    public static final Rule UNLOADED = new Rule(
            "usd.payload-unloaded",
            Severity.INFO,
            "payloads",
            "A payload was left unloaded by choice, so its content is in no picture, total or export.");
    public static final Rule UNUSED_CHOICE = new Rule(
            "usd.unused-choice",
            Severity.WARNING,
            "choices",
            "A variant or payload that was chosen with a flag or in the window is not on the stage.");

    private UsdRules() {}
}
