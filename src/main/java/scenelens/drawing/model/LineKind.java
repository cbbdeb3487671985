package scenelens.drawing.model;

import java.util.Locale;

/** Why a line is drawn. Where lines coincide, the earliest kind is kept. */
public enum LineKind {
    /** Where a surface turns away from the camera. */
    SILHOUETTE,
    /** Where a surface ends. */
    BORDER,
    CREASE,
    /** Where two materials meet. */
    MATERIAL,
    /** Where one surface passes through another. */
    INTERSECTION,
    /** Any polygon edge. */
    EDGE,
    /** A line primitive or a strand of hair. */
    CURVE,
    POINT,
    /** Any line that a surface covers. */
    HIDDEN;

    /** The name of the layer that holds lines of this kind. */
    String title() {
        return switch (this) {
            case MATERIAL -> "Material borders";
            case HIDDEN -> "Hidden lines";
            default -> name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "s";
        };
    }

    /** Whether this is one of the kinds that describe a surface's form. */
    public boolean isOutline() {
        return compareTo(EDGE) < 0;
    }
}
