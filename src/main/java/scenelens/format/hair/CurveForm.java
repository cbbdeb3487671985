package scenelens.format.hair;

/** What the points of a Mitsuba 3 curve file stand for. */
public enum CurveForm {
    /** Polylines stay polylines, and smooth curves become B-splines. */
    AUTO,
    LINEAR,
    B_SPLINE
}
