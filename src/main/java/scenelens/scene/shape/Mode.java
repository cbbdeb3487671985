package scenelens.scene.shape;

/** OpenGL's primitive modes; the ordinal is the GL constant. */
public enum Mode {
    POINTS(1),
    LINES(2),
    LINE_LOOP(0),
    LINE_STRIP(0),
    TRIANGLES(3),
    TRIANGLE_STRIP(0),
    TRIANGLE_FAN(0),
    QUADS(4),
    QUAD_STRIP(0),
    POLYGON(0);

    private final int listSize;

    Mode(int listSize) {
        this.listSize = listSize;
    }

    /** Vertices per primitive in the list modes; 0 where a whole run is one primitive. */
    public int listSize() {
        return listSize;
    }

    public Elements.Kind kind() {
        return switch (this) {
            case POINTS -> Elements.Kind.POINT;
            case LINES, LINE_LOOP, LINE_STRIP -> Elements.Kind.SEGMENT;
            default -> Elements.Kind.FACE;
        };
    }

    /** Whether a run makes faces that share their vertices. */
    public boolean isStripOrFan() {
        return this == TRIANGLE_STRIP || this == TRIANGLE_FAN || this == QUAD_STRIP;
    }

    /** How many primitives a run of {@code length} vertices counts as. */
    public int primitives(int length) {
        return listSize == 0 ? 1 : length / listSize;
    }

    /** How many faces, segments or points a run of {@code length} vertices draws. */
    public int elements(int length) {
        return switch (this) {
            case POINTS, LINES, TRIANGLES, QUADS -> length / listSize;
            case LINE_LOOP -> length < 2 ? 0 : length;
            case LINE_STRIP -> Math.max(0, length - 1);
            case TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, length - 2);
            case QUAD_STRIP -> Math.max(0, length / 2 - 1);
            case POLYGON -> length < 3 ? 0 : 1;
        };
    }

    /** The corner count of each element in a run of {@code length} vertices. */
    public int corners(int length) {
        return switch (this) {
            case POINTS -> 1;
            case LINES, LINE_LOOP, LINE_STRIP -> 2;
            case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> 3;
            case QUADS, QUAD_STRIP -> 4;
            case POLYGON -> length;
        };
    }

    /** Where in its run a corner of an element lies. Faces come out counter-clockwise. */
    public int offset(int length, int element, int corner) {
        return switch (this) {
            case POINTS, LINES, TRIANGLES, QUADS -> element * listSize + corner;
            case LINE_STRIP -> element + corner;
            case LINE_LOOP -> (element + corner) % length;
            case TRIANGLE_STRIP -> element + (element % 2 == 0 || corner == 2 ? corner : 1 - corner);
            case TRIANGLE_FAN -> corner == 0 ? 0 : element + corner;
            case QUAD_STRIP -> 2 * element + (corner < 2 ? corner : 5 - corner);
            case POLYGON -> corner;
        };
    }
}
