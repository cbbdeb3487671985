package scenelens.scene.finding;

/** Rules on texture coordinates. */
public final class UvRules {
    public static final Rule MISSING =
            new Rule("uv.missing", Severity.WARNING, "faces", "A face has a texture but lacks the UVs that it reads.");
    public static final Rule ZERO_AREA = new Rule(
            "uv.zero-area",
            Severity.INFO,
            "faces",
            "A face has area, and its UVs have none. That suits a palette, and streaks any other texture.");
    public static final Rule FLIPPED =
            new Rule("uv.flipped", Severity.INFO, "faces", "A face's UVs run clockwise, which mirrors the texture.");
    public static final Rule OVERLAP = new Rule(
            "uv.overlap",
            Severity.INFO,
            "faces",
            "A face's UVs cover those of another face of the same shape and material, which spoils baking.");
    public static final Rule OUT_OF_RANGE = new Rule(
            "uv.out-of-range",
            Severity.INFO,
            "faces",
            "A face's UVs leave 0 to 1, as those of tiled textures and UDIMs do.");
    public static final Rule TEXEL_DENSITY = new Rule(
            "uv.texel-density",
            Severity.INFO,
            "faces",
            "A face gets over 4 times, or under a quarter of, the texels per unit length that are typical of its shape and material.");

    private UvRules() {}
}
