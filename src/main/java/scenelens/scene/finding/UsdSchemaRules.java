package scenelens.scene.finding;

/** Faults in what the prims of a USD stage state. */
public final class UsdSchemaRules {
    public static final Rule PRIMVAR_LENGTH = new Rule(
            "usd.primvar-length",
            Severity.ERROR,
            "arrays",
            "A primvar, or an array of an instancer, skeleton or blend shape, has more or fewer values than what it belongs to. One that is too short is not used.");
    public static final Rule TOPOLOGY = new Rule(
            "usd.topology",
            Severity.ERROR,
            "prims",
            "The counts of a mesh or of curves do not add up to its indices or points, or a subset, hole or blend shape names a part that does not exist.");
    public static final Rule WRONG_EXTENT = new Rule(
            "usd.wrong-extent",
            Severity.WARNING,
            "prims",
            "An `extent` leaves points out, or is much larger than its mesh, at the start time. Renderers cull and frame by it.");
    public static final Rule DANGLING_BINDING = new Rule(
            "usd.dangling-binding",
            Severity.ERROR,
            "targets",
            "A binding or connection names a material, shader, skeleton, animation, prototype or field that is not on the stage.");
    public static final Rule MISSING_PRIMVAR = new Rule(
            "usd.missing-primvar",
            Severity.WARNING,
            "prims",
            "A material reads a UV set that its mesh does not have. Scenelens uses the first set; renderers show one colour.");
    public static final Rule SHADER_NOT_SHOWN = new Rule(
            "usd.shader-not-shown",
            Severity.WARNING,
            "materials",
            "A material needs MaterialX, a renderer's own shaders or something else that Scenelens cannot show. The message says what stands in.");
    public static final Rule OTHER_PURPOSE = new Rule(
            "usd.other-purpose",
            Severity.INFO,
            "prims",
            "A prim's purpose is not among those chosen, so it is in no picture, total or export.");
    public static final Rule CAGE = new Rule(
            "usd.subdivision-cage",
            Severity.INFO,
            "meshes",
            "A mesh is a subdivision surface, as it is unless `subdivisionScheme` says otherwise. Scenelens shows and exports its control cage.");

    private UsdSchemaRules() {}
}
