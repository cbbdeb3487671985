package scenelens.ui.viewport.display;

/** The groups in which things are drawn, in order. */
public enum Pass {
    /** Unseen surfaces that hide what is behind them, so that the still picture shows there. */
    HOLDOUT,
    /** Opaque surfaces under the lights. */
    LIT,
    /** Opaque surfaces in their plain colour. */
    UNLIT,
    /** Plain colour, a little further away, so that a surface at the same place wins. */
    BEHIND,
    /** Plain colour, a little nearer, so that it wins against a surface at the same place. */
    IN_FRONT,
    /** Lit surfaces that can be seen through, far ones first. */
    TRANSLUCENT,
    /** The same in their plain colour. */
    UNLIT_TRANSLUCENT,
    /** Plain colour that can be seen through, lying on the surfaces that are visible. */
    TINT,
    /** Plain colour over everything. */
    THROUGH;

    /** Whether far things must be drawn first. */
    public boolean isSorted() {
        return this == TRANSLUCENT || this == UNLIT_TRANSLUCENT;
    }

    /** Whether a still picture of the meshes takes its place. */
    public boolean isSurface() {
        return this == LIT || this == UNLIT || isSorted();
    }
}
