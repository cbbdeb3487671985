package scenelens.scene.rule;

/** Rules on materials and their textures. */
public final class MaterialRules {
    public static final Rule MISSING_LIBRARY =
            new Rule("material.missing-library", Severity.ERROR, "names", "A material library was not found.");
    public static final Rule UNDEFINED = new Rule(
            "material.undefined",
            Severity.ERROR,
            "names",
            "Primitives name a material that no library defines. They are drawn grey.");
    public static final Rule TR_INVISIBLE = new Rule(
            "material.tr-invisible",
            Severity.WARNING,
            "materials",
            "`Tr 1` without `d` would make the material invisible. Some exporters mean opaque by it, and so it is drawn.");
    public static final Rule TEXTURE_MISSING =
            new Rule("texture.missing", Severity.ERROR, "names", "A texture's file was not found.");

    private MaterialRules() {}
}
