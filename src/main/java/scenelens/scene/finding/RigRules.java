package scenelens.scene.finding;

/** Rules on skins, blend shapes and clips. */
public final class RigRules {
    public static final Rule WEIGHT_SUM = new Rule(
            "rig.weight-sum",
            Severity.WARNING,
            "vertices",
            "A vertex's weights miss a sum of 1 by over 0.005. Scenelens scales them; a game engine pulls the vertex towards the origin.");
    public static final Rule UNWEIGHTED_VERTEX = new Rule(
            "rig.unweighted-vertex",
            Severity.WARNING,
            "vertices",
            "No joint moves a vertex of a skinned mesh, so it stays behind or collapses.");
    public static final Rule TOO_MANY_INFLUENCES = new Rule(
            "rig.too-many-influences",
            Severity.INFO,
            "vertices",
            "More than four joints move a vertex, and many engines read only four.");
    public static final Rule JOINT_OUT_OF_RANGE = new Rule(
            "rig.joint-out-of-range",
            Severity.ERROR,
            "vertices",
            "A weight belongs to a joint that the skin does not have. It counts as 0.");
    public static final Rule UNUSED_JOINT = new Rule(
            "rig.unused-joint",
            Severity.INFO,
            "joints",
            "Neither a joint nor anything below it moves a vertex or carries a shape.");
    public static final Rule STRAY_WEIGHT = new Rule(
            "rig.stray-weight",
            Severity.WARNING,
            "vertices",
            "A joint moves a vertex far from all else that it moves, among vertices of an unrelated joint.");
    public static final Rule SINGULAR_BIND = new Rule(
            "rig.singular-bind",
            Severity.ERROR,
            "joints",
            "A joint's inverse bind matrix cannot be inverted, so what it moves is flattened.");
    public static final Rule JOINT_SCALE = new Rule(
            "rig.joint-scale",
            Severity.WARNING,
            "joints",
            "A joint's scale is negative or differs between its axes by over 1%, which engines hand down in different ways.");
    public static final Rule EMPTY_BLEND_SHAPE =
            new Rule("rig.empty-blend-shape", Severity.INFO, "blend shapes", "A blend shape moves no vertex.");
    public static final Rule UNORDERED_KEYS = new Rule(
            "animation.unordered-keys",
            Severity.ERROR,
            "keys",
            "A key's time is not later than that of the key before it.");
    public static final Rule NON_FINITE_KEY =
            new Rule("animation.non-finite-key", Severity.ERROR, "keys", "A key's time or value is NaN or infinite.");
    public static final Rule ROTATION_FLIP = new Rule(
            "animation.rotation-flip",
            Severity.INFO,
            "keys",
            "A rotation key has the opposite sign of the one before it, so a program that blends the numbers turns the long way round.");
    public static final Rule LOOP_POP = new Rule(
            "animation.loop-pop",
            Severity.INFO,
            "channels",
            "Most moving channels of a clip end where they began and this one does not, so it jumps when the clip loops.");

    private RigRules() {}
}
