package scenelens.scene;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * How a file counts and orients things. The model itself counts from 0, and v from an image's bottom.
 *
 * @param metresPerUnit null where the file does not say
 * @param indexBase the file's number for an array's first row
 * @param listsCorners whether each corner of a face has indices of its own into file-wide arrays, so that what the
 *     author calls a vertex is a position; there a group and its mesh are one thing too
 * @param countsHidden whether what is not shown still belongs to the scene, as the levels of a level of detail do
 * @param axes from the file's axes to the usual ones for its up axis: X to the right, and the front at +Z or at -Y
 */
public record Conventions(
        UpAxis upAxis,
        @Nullable Double metresPerUnit,
        int indexBase,
        UvOrigin uvOrigin,
        boolean listsCorners,
        boolean countsHidden,
        Matrix4dc axes) {

    public Conventions(
            UpAxis upAxis,
            @Nullable Double metresPerUnit,
            int indexBase,
            UvOrigin uvOrigin,
            boolean listsCorners,
            boolean countsHidden) {
        this(upAxis, metresPerUnit, indexBase, uvOrigin, listsCorners, countsHidden, new Matrix4d());
    }

    /** The corner of an image at which the file's texture coordinates start. */
    public enum UvOrigin {
        BOTTOM_LEFT,
        TOP_LEFT
    }

    /** Those of most formats. */
    public static Conventions of(UpAxis upAxis) {
        return new Conventions(upAxis, null, 0, UvOrigin.BOTTOM_LEFT, false, true);
    }

    /** For a scene that has been turned, to which {@link #axes} no longer apply. */
    public Conventions withUpAxis(UpAxis newUpAxis) {
        return new Conventions(newUpAxis, metresPerUnit, indexBase, uvOrigin, listsCorners, countsHidden);
    }
}
