package scenelens.scene.finding;

/** Rules on nodes and their transforms. */
public final class SceneRules {
    public static final Rule DUPLICATE_NAME = new Rule(
            "scene.duplicate-name",
            Severity.INFO,
            "names",
            "Children of one node share a name, so importers rename or merge them.");
    public static final Rule EMPTY_GROUP =
            new Rule("scene.empty-group", Severity.INFO, "nodes", "A group holds nothing.");
    public static final Rule MIRRORED_TRANSFORM = new Rule(
            "scene.mirrored-transform",
            Severity.INFO,
            "nodes",
            "A transform mirrors, which turns front faces into back faces unless the renderer makes up for it.");
    public static final Rule SINGULAR_TRANSFORM = new Rule(
            "scene.singular-transform",
            Severity.WARNING,
            "nodes",
            "A transform flattens what is below it, or holds NaN or infinity.");
    public static final Rule FAR_FROM_ORIGIN = new Rule(
            "scene.far-from-origin",
            Severity.WARNING,
            "shapes",
            "A shape lies over 1,000 units out, where floats are coarser than 1/100,000 of the scene or 1/1,000 of the shape.");
    public static final Rule OVER_BUDGET = new Rule(
            "scene.over-budget", Severity.ERROR, "budgets", "The asset exceeds a budget that the config file sets.");

    private SceneRules() {}
}
