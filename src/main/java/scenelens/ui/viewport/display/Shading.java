package scenelens.ui.viewport.display;

/** What the colour of a surface tells. */
public enum Shading {
    TEXTURED("Textured"),
    SHADED("Shaded"),
    WIREFRAME("Wireframe"),
    /** With textures and vertex colours, unlit. */
    BASE_COLOR("Base Colour"),
    ORIENTATION("Face Orientation"),
    NORMALS("Normal Directions"),
    UV_CHECKER("UV Checker"),
    TEXEL_DENSITY("Texel Density"),
    SMOOTHING_GROUPS("Smoothing Groups"),
    MATERIAL_IDS("Material IDs"),
    PRIMITIVE_SETS("Primitive Sets"),
    STRIPS("Strips");

    private final String title;

    Shading(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
