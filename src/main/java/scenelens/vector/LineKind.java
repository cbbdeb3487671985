package scenelens.vector;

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

    /** Whether this is one of the kinds that describe a surface's form. */
    public boolean isOutline() {
        return compareTo(EDGE) < 0;
    }
}
