package scenelens.scene.finding;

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
    public static final Rule UNUSED =
            new Rule("material.unused", Severity.INFO, "materials", "Nothing uses a material.");
    public static final Rule DUPLICATE = new Rule(
            "material.duplicate",
            Severity.WARNING,
            "names",
            "The libraries define one name more than once. Programs disagree on which definition wins.");
    public static final Rule INVISIBLE = new Rule(
            "material.invisible", Severity.WARNING, "materials", "A material that is in use has an opacity of 0.");
    public static final Rule D_TR_CONFLICT = new Rule(
            "material.d-tr-conflict",
            Severity.WARNING,
            "materials",
            "`d` and `Tr` do not add up to 1. Scenelens takes `d`; other programs take the last.");
    public static final Rule TEXTURE_UNREADABLE = new Rule(
            "texture.unreadable",
            Severity.WARNING,
            "images",
            "A texture is damaged, is no image, or is of a kind that is not supported, such as AVIF; the message says which. Above 2048 x 2048 pixels only the header is tried.");
    public static final Rule TEXTURE_OVERSIZED = new Rule(
            "texture.oversized",
            Severity.WARNING,
            "images",
            "An image has a side of more than 8,192 pixels, which many devices refuse.");
    public static final Rule ABSOLUTE_PATH = new Rule(
            "texture.absolute-path",
            Severity.WARNING,
            "names",
            "A texture is named by an absolute path or a URL, which breaks when the asset moves.");
    public static final Rule NON_PORTABLE_PATH = new Rule(
            "texture.non-portable-path",
            Severity.WARNING,
            "names",
            "A texture's name works on some systems only: it has the wrong letter case or a character that Windows forbids. Backslashes alone are info.");

    public static final Rule NOT_NORMAL_MAP = new Rule(
            "texture.not-normal-map",
            Severity.WARNING,
            "images",
            "An image that is read as a normal map holds no tangent-space normals: it is grey, in object space, converted like a colour, or some other picture.");
    public static final Rule GREEN_INVERTED = new Rule(
            "texture.green-inverted",
            Severity.WARNING,
            "images",
            "A normal map's slopes fit a surface only with green pointing down, as DirectX has it. An inverted red looks the same. A map with little relief, or whose parts differ, is not judged.");
    public static final Rule COLOR_AND_DATA = new Rule(
            "texture.color-and-data",
            Severity.WARNING,
            "images",
            "One image is read as an sRGB colour and as linear normals, roughness, metallic or occlusion. Engines import an image in one colour space. Its alpha may hold data.");
    public static final Rule CONSTANT_IMAGE = new Rule(
            "texture.constant",
            Severity.INFO,
            "images",
            "An image of more than 32 x 32 pixels has one colour all over.");
    public static final Rule DUPLICATE_IMAGE = new Rule(
            "texture.duplicate", Severity.INFO, "images", "An image is a copy of another, and takes memory twice.");
    public static final Rule NEEDLESS_BLEND = new Rule(
            "material.needless-blend",
            Severity.WARNING,
            "materials",
            "A material asks for blending, though its alpha is 1 everywhere or only 0 and 1. Blended faces cost more and sort wrongly.");
    public static final Rule TANGENTS_DISAGREE = new Rule(
            "mesh.tangents-disagree",
            Severity.WARNING,
            "faces",
            "Under a normal map, the stored tangents of a quarter or more of a mesh's area point over 60 degrees away from the UVs' u, or have the other handedness.");

    private MaterialRules() {}
}
