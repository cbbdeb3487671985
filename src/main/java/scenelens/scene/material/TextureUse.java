package scenelens.scene.material;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import scenelens.scene.ColorSpace;

/**
 * How a channel reads an image.
 *
 * @param uvSet the unit of the mesh's texture coordinates, or {@link #NO_UVS}
 * @param transform from those coordinates to the image's, both counted from the bottom left
 * @param space of the image's numbers; alpha is always linear
 */
public record TextureUse(
        TextureImage image, int uvSet, Components read, Sampler sampler, Matrix3x2dc transform, ColorSpace space) {

    /** For an image that is looked up in another way, as a reflection is. */
    public static final int NO_UVS = -1;

    public static final Matrix3x2dc UNMOVED = new Matrix3x2d();

    /** Which of a pixel's components count. */
    public enum Components {
        RGB,
        RED,
        GREEN,
        BLUE,
        ALPHA,
        /** Glossiness, read as roughness. */
        ONE_MINUS_ALPHA,
        /** The same, from the brightness. */
        ONE_MINUS_GREY,
        /** The brightness. */
        GREY,
        /** The alpha of an image that has any below 1, and otherwise its brightness. */
        ALPHA_OR_GREY;

        /** Whether the colours play no part, and so the colour space does not either. */
        public boolean isAlpha() {
            return this == ALPHA || this == ONE_MINUS_ALPHA;
        }
    }

    /** A repeating sRGB image on the first UV set. */
    public static TextureUse of(TextureImage image) {
        return new TextureUse(image, 0, Components.RGB, Sampler.REPEAT, UNMOVED, ColorSpace.SRGB);
    }

    public TextureUse with(TextureImage newImage) {
        return new TextureUse(newImage, uvSet, read, sampler, transform, space);
    }

    public TextureUse with(Sampler newSampler) {
        return new TextureUse(image, uvSet, read, newSampler, transform, space);
    }

    public TextureUse reading(Components components, ColorSpace newSpace) {
        return new TextureUse(image, uvSet, components, sampler, transform, newSpace);
    }

    public TextureUse mapped(int newUvSet, Matrix3x2dc newTransform) {
        return new TextureUse(image, newUvSet, read, sampler, newTransform, space);
    }

    /** The alpha of the same image in the same place. */
    public TextureUse alpha() {
        return reading(Components.ALPHA, ColorSpace.LINEAR);
    }

    public boolean isMoved() {
        return !transform.equals(UNMOVED, 1e-12);
    }

    /** Whether the transform only scales and offsets. */
    public boolean isAxisAligned() {
        return Math.abs(transform.m01()) + Math.abs(transform.m10()) < 1e-9;
    }

    /** The transform for a format whose v runs down from the image's top, before it and after it; and back. */
    public static Matrix3x2d withVDown(Matrix3x2dc transform) {
        Matrix3x2d flip = new Matrix3x2d(1, 0, 0, -1, 0, 1);
        return new Matrix3x2d(flip).mul(transform).mul(flip);
    }
}
