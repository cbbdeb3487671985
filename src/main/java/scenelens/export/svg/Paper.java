package scenelens.export.svg;

/** Sheets of paper, upright, in millimetres. */
public enum Paper {
    /** A page in pixels. */
    NONE(0, 0),
    A5(148, 210),
    A4(210, 297),
    A3(297, 420),
    A2(420, 594),
    A1(594, 841),
    A0(841, 1189),
    LETTER(215.9, 279.4),
    LEGAL(215.9, 355.6),
    TABLOID(279.4, 431.8),
    /** The size that {@link SvgOptions#PAPER_SIZE} gives. */
    CUSTOM(0, 0);

    private final double width;
    private final double height;

    Paper(double width, double height) {
        this.width = width;
        this.height = height;
    }

    PageSize millimetres(boolean landscape) {
        return landscape ? new PageSize(height, width) : new PageSize(width, height);
    }
}
