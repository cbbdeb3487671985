package scenelens.format.hair;

/** The layout of Cem Yuksel's HAIR format: a header, then the arrays whose flags are set, in the flags' order. */
final class CyHair {
    static final String MAGIC = "HAIR";
    static final int HEADER_BYTES = 128;
    /** The property that holds the header's free text. */
    static final String INFO = "Info";

    static final String DEFAULT_TRANSPARENCY = "Default transparency";

    static final int SEGMENTS = 1;
    static final int POINTS = 2;
    static final int THICKNESS = 4;
    static final int TRANSPARENCY = 8;
    static final int COLORS = 16;

    private CyHair() {}
}
