package scenelens.ui.viewport.display;

import org.jspecify.annotations.Nullable;
import scenelens.scene.material.Sampler;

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
    /** In place of the back faces' colour, where they are left out. */
    static final int NO_BACK = 0;

    /** Where colour comes from, besides {@code argb}. */
    enum Source {
        NONE,
        CORNER_COLORS,
        /** Mixed across a face in linear light. */
        LINEAR_CORNER_COLORS,
        TEXTURE,
        TEXTURE_CLAMPED_U,
        TEXTURE_CLAMPED_V,
        TEXTURE_CLAMPED;

        static Source texture(Sampler sampler) {
            boolean u = sampler.wrapU() == Sampler.Wrap.CLAMP;
            boolean v = sampler.wrapV() == Sampler.Wrap.CLAMP;
            return u && v ? TEXTURE_CLAMPED : u ? TEXTURE_CLAMPED_U : v ? TEXTURE_CLAMPED_V : TEXTURE;
        }

        boolean clampsU() {
            return this == TEXTURE_CLAMPED || this == TEXTURE_CLAMPED_U;
        }

        boolean clampsV() {
            return this == TEXTURE_CLAMPED || this == TEXTURE_CLAMPED_V;
        }
    }

    /** Highlights and glow; a colour of 0 means none. */
    record Gloss(
            int specularArgb,
            double power,
            int emissionArgb,
            @Nullable Texture emissionMap) {
        static final Gloss MATT = new Gloss(0, 1, 0, null);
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
