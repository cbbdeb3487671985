package scenelens.scene.finding;

/** Rules on what a file states validly and an engine's importer still gets wrong. */
public final class ImportRules {
    public static final Rule UNIT_SCALE = new Rule(
            "import.unit-scale",
            Severity.WARNING,
            "files",
            "An FBX counts in neither centimetres nor metres, and not every importer converts.");
    public static final Rule UNFROZEN_SCALE = new Rule(
            "import.unfrozen-scale",
            Severity.INFO,
            "nodes",
            "An FBX node's scale is not 1, as after Blender's default export. What is attached to it inherits that.");
    public static final Rule NEGATIVE_SCALE = new Rule(
            "import.negative-scale", Severity.WARNING, "nodes", "An FBX node's scale is negative along an axis.");
    public static final Rule GEOMETRIC_TRANSFORM = new Rule(
            "import.geometric-transform",
            Severity.WARNING,
            "nodes",
            "An FBX node moves its mesh and not its children, which few other formats can say.");
    public static final Rule SCALE_COMPENSATION = new Rule(
            "import.scale-compensation",
            Severity.WARNING,
            "nodes",
            "An FBX joint leaves out the scale of a parent that has one, at rest or in a take.");
    public static final Rule DUPLICATE_NAME =
            new Rule("import.duplicate-name", Severity.WARNING, "nodes", "Nodes anywhere in an FBX share a name.");
    public static final Rule NAMESPACE =
            new Rule("import.namespace", Severity.INFO, "nodes", "An FBX node's name has a colon.");
    public static final Rule NO_NORMALS = new Rule(
            "import.no-normals",
            Severity.WARNING,
            "nodes",
            "An FBX mesh has no normals. Scenelens draws it by its smoothing, or else flat.");
    public static final Rule NO_SMOOTHING = new Rule(
            "import.no-smoothing", Severity.INFO, "nodes", "An FBX mesh has neither smoothing groups nor hard edges.");
    public static final Rule EMPTY_TAKE =
            new Rule("import.empty-take", Severity.INFO, "takes", "An FBX take has no keys.");
    public static final Rule ANIMATION_LAYERS = new Rule(
            "import.animation-layers",
            Severity.WARNING,
            "takes",
            "An FBX take has keys in several layers. Scenelens mixes them by their modes and weights; many readers play the first alone.");
    public static final Rule BIND_POSE = new Rule(
            "import.bind-pose",
            Severity.WARNING,
            "joints",
            "An FBX's bind pose puts a joint elsewhere than the skin's cluster does. Scenelens follows the cluster.");
    public static final Rule SHORT_LAYER = new Rule(
            "import.short-layer",
            Severity.WARNING,
            "layer elements",
            "An FBX mesh's normals, UVs or colours are fewer than their mapping needs, or have no usable mapping.");
    public static final Rule BROKEN_DEFORMER = new Rule(
            "import.broken-deformer",
            Severity.WARNING,
            "clusters or shapes",
            "An FBX cluster has no joint or matrix, or a cluster or blend shape names control points that do not exist.");

    private ImportRules() {}
}
