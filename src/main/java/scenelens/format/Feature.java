package scenelens.format;

/** Something that an asset may have and a format may be able to hold. */
public enum Feature {
    /** Grids of a type that is listed but not read, such as points. */
    UNREAD_GRIDS,
    /** Without it the format is for hair or volumes, and its writer says which shapes it takes. */
    FACES,
    LINES,
    POINTS,
    POLYGONS,
    STRIPS,
    /** Nodes with transforms, and shapes that are placed several times. */
    HIERARCHY,
    SHAPE_NAMES,
    /** A choice among the children of the root. */
    SCENES,
    /** A choice among the children of any node. */
    SWITCHES,
    FILE_REFERENCES,
    /** Of nodes and shapes. */
    CUSTOM_PROPERTIES,
    /** Skins, blend shapes, clips, cameras and lights. */
    RIGS,
    DOUBLE_PRECISION,
    NORMALS,
    /** As such, or as the normals that they give. */
    SMOOTHING_GROUPS,
    UVS,
    FURTHER_UV_SETS,
    VERTEX_COLORS,
    VERTEX_ALPHA,
    FURTHER_COLOR_SETS,

    /** A face needs no material to look plain. */
    FACES_WITHOUT_MATERIAL,
    /** Vertex colours multiply the base colour; otherwise they replace it. */
    TINTED_VERTEX_COLORS,
    VERTEX_COLORS_ON_TEXTURES,
    /** A factor multiplies its texture in every common reader. */
    TINTED_TEXTURES,
    /** Opaque, masked and blended are told apart; otherwise whatever has alpha is blended. */
    ALPHA_MODES,
    /** Opacity is an image of its own; otherwise it is the alpha of the base colour's. */
    OPACITY_MAPS,
    /** Roughness and metallic are the green and blue of one image, and occlusion is red; otherwise each is grey. */
    PACKED_CHANNELS,
    /** A texture can be named without being read. */
    LINKED_IMAGES,
    /** Offset, scale and rotation for each texture; otherwise they are applied to the coordinates. */
    UV_TRANSFORMS,
    /** Repeat, clamp and mirror for each axis, and the choice of filter; otherwise images repeat, or clamp on both. */
    SAMPLERS,
    CLAMPED_TEXTURES,
    ONE_SIDED,
    UNLIT
}
