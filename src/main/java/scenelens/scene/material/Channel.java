package scenelens.scene.material;

import scenelens.scene.ColorSpace;

/** What can be said of a surface. Each channel is a factor, times a texture where there is one. */
public enum Channel {
    /** Light grey where nothing is stated; lines and hair then take colours of their own. */
    BASE_COLOR("base colour", true, ColorSpace.SRGB.toLinear(0.8)),
    OPACITY("opacity", false, 1),
    EMISSION("emission", true, 0),
    METALLIC("metallic", false, 0),
    /** Perceptual: the square root of the microfacets' width. */
    ROUGHNESS("roughness", false, 1),
    /** In tangent space with green up. The factor scales the tilt. */
    NORMAL("normal", false, 1),
    /** The factor is the texture's strength. */
    OCCLUSION("occlusion", false, 1),
    BUMP("bump", false, 1),
    DISPLACEMENT("displacement", false, 1),
    AMBIENT("ambient colour", true, 0),
    /** The colour of Phong highlights. */
    SPECULAR("specular colour", true, 0),
    /** The Phong exponent. */
    SHININESS("shininess", false, 0),
    /** The colour of a mirror's reflection. */
    MIRROR("mirror colour", true, 0),
    /** The share of light that passes through, refracted as in glass. */
    TRANSMISSION("transmission", false, 0),
    IOR("index of refraction", false, 1.5),
    SHEEN("sheen", false, 0),
    CLEARCOAT("clearcoat", false, 0),
    CLEARCOAT_ROUGHNESS("clearcoat roughness", false, 0),
    ANISOTROPY("anisotropy", false, 0);

    private final String word;
    private final boolean color;
    private final Input fallback;

    Channel(String word, boolean color, double fallback) {
        this.word = word;
        this.color = color;
        this.fallback = Input.of(fallback);
    }

    /** What an artist calls it, in lower case. */
    public String word() {
        return word;
    }

    public boolean isColor() {
        return color;
    }

    /** What holds for a surface that does not mention the channel. */
    public Input fallback() {
        return fallback;
    }
}
