package scenelens.drawing.model;

import java.util.Locale;

/** Why a line is drawn. Where lines coincide, the earliest kind is kept. */
public enum LineKind {
    /** Where the plane of a section meets a surface. */
    CUT,
    /** Where a surface turns away from the camera. */
    SILHOUETTE,
    /** Where a surface ends. */
    BORDER,
    CREASE,
    /** Where two materials meet. */
    MATERIAL,
    /** Where one surface passes through another. */
    INTERSECTION,
    /** Where two faces of a machined part meet without a crease, as at a fillet. */
    TANGENT,
    /** Any polygon edge. */
    EDGE,
    /** A line primitive or a strand of hair. */
    CURVE,
    POINT,
    /** Any line that a surface covers. */
    HIDDEN,
    /** The lines that fill a cut face, or stand for a tone. */
    HATCH;

    /** The name of the layer that holds lines of this kind. */
    public String title() {
        return switch (this) {
            case MATERIAL -> "Material borders";
            case CUT -> "Cut lines";
            case TANGENT -> "Tangent edges";
            case HATCH -> "Hatching";
            case HIDDEN -> "Hidden lines";
            default -> name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "s";
        };
    }

    /** Whether this is one of the kinds that describe a surface's form. */
    public boolean isOutline() {
        return this != CUT && compareTo(EDGE) < 0;
    }

    /** Whether lines of this kind are things in the scene, which hide each other. */
    public boolean isPrimitive() {
        return this == CURVE || this == POINT;
    }
}
