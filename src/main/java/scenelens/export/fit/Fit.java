package scenelens.export.fit;

import org.joml.Matrix3x2dc;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Material;

/** A material that a format can state, and what a mesh's arrays need in order to go with it. */
record Fit(Material material, Recoloring colors, Remapping uvs) {
    /**
     * The new vertex colours: the old ones times a tint, or the tint alone.
     *
     * @param ownColor whether the old colours count
     * @param ownAlpha whether their alpha does
     */
    record Recoloring(boolean ownColor, LinearRgb tint, boolean ownAlpha, double alpha) {
        boolean hasAlpha() {
            return ownAlpha || alpha < 1;
        }
    }

    /** The UV set that the textures read, and a transform that its coordinates have to take over from them. */
    record Remapping(int uvSet, Matrix3x2dc transform) {}
}
