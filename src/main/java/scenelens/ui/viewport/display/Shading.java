package scenelens.ui.viewport.display;

import org.jspecify.annotations.Nullable;
import scenelens.render.ChannelShader;

/** What the colour of a surface tells. */
public enum Shading {
    /** Under a studio's light, once the view is at rest. */
    LIT("Lit"),
    TEXTURED("Textured"),
    SHADED("Shaded"),
    WIREFRAME("Wireframe"),
    /** With textures and vertex colours, unlit. */
    BASE_COLOR("Base Colour"),
    NORMAL("Normal Map"),
    MAPPED_NORMALS("Mapped Normals"),
    ROUGHNESS("Roughness"),
    METALLIC("Metallic"),
    OCCLUSION("Occlusion"),
    EMISSION("Emission"),
    ALPHA("Alpha"),
    TANGENTS("Tangents"),
    VERTEX_COLOR("Vertex Colour"),
    /** An {@link ArrayRamp}. */
    ARRAY("Array"),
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

    /** The material's channel that this shows alone, if any. */
    public ChannelShader.@Nullable Shown channel() {
        return switch (this) {
            case BASE_COLOR -> ChannelShader.Shown.BASE_COLOR;
            case NORMAL -> ChannelShader.Shown.NORMAL_MAP;
            case MAPPED_NORMALS -> ChannelShader.Shown.MAPPED_NORMAL;
            case ROUGHNESS -> ChannelShader.Shown.ROUGHNESS;
            case METALLIC -> ChannelShader.Shown.METALLIC;
            case OCCLUSION -> ChannelShader.Shown.OCCLUSION;
            case EMISSION -> ChannelShader.Shown.EMISSION;
            case ALPHA -> ChannelShader.Shown.ALPHA;
            default -> null;
        };
    }

    /** Whether the colours follow from directions in the world. */
    boolean showsDirections() {
        return this == NORMALS || this == MAPPED_NORMALS || this == TANGENTS;
    }
}
