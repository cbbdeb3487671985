package scenelens.scene.material;

/**
 * What a surface's alpha does. Alpha is the opacity channel, times the vertex colours' alpha.
 *
 * @param cutoff for {@link Mode#MASK}: the least alpha that is drawn
 */
public record Alpha(Mode mode, double cutoff) {
    public static final Alpha OPAQUE = new Alpha(Mode.OPAQUE, 0);
    public static final Alpha BLEND = new Alpha(Mode.BLEND, 0);
    public static final Alpha IMPLICIT = new Alpha(Mode.IMPLICIT, 0);

    public enum Mode {
        OPAQUE,
        MASK,
        BLEND,
        /** The format has no switch. Drawn like {@link #BLEND}; a format that has one gets the least that the values need. */
        IMPLICIT
    }

    public static Alpha mask(double cutoff) {
        return new Alpha(Mode.MASK, cutoff);
    }

    /** The share of what lies behind that an alpha hides, from 0 to 1. */
    public double coverage(double alpha) {
        return switch (mode) {
            case OPAQUE -> 1;
            case MASK -> alpha >= cutoff ? 1 : 0;
            case BLEND, IMPLICIT -> alpha < 1 ? Math.max(0, alpha) : 1;
        };
    }
}
