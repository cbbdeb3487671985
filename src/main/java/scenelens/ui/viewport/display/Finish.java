package scenelens.ui.viewport.display;

import org.jspecify.annotations.Nullable;

/**
 * How triangles are drawn. Those with equal finishes share buffers, whichever shapes they belong to.
 *
 * @param argb multiplies the texture or the corners' colours
 * @param backArgb the colour of back faces
 */
record Finish(
        Pass pass,
        Source source,
        int argb,
        int backArgb,
        @Nullable Texture texture,
        Gloss gloss) {
    /** Where colour comes from, besides {@code argb}. */
    enum Source {
        NONE,
        CORNER_COLORS,
        TEXTURE,
        CLAMPED_TEXTURE
    }

    /** Highlights and glow; a colour of 0 means none. */
    record Gloss(int specularArgb, double power, int emissionArgb) {
        static final Gloss MATT = new Gloss(0, 1, 0);
    }

    static Finish plain(Pass pass, int argb) {
        return new Finish(pass, Source.NONE, argb, argb, null, Gloss.MATT);
    }

    static Finish cornerColors(Pass pass) {
        return new Finish(pass, Source.CORNER_COLORS, Argb.WHITE, Argb.WHITE, null, Gloss.MATT);
    }

    static Finish textured(Pass pass, Texture texture) {
        return new Finish(pass, Source.TEXTURE, Argb.WHITE, Argb.WHITE, texture, Gloss.MATT);
    }
}
