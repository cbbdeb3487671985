package scenelens.format.obj;

import java.util.List;
import scenelens.format.io.FindingLog;

/**
 * What one stretch of whole statements holds. Lines and items are counted from the stretch's start.
 *
 * @param counts per {@link Item}
 * @param primitives faces, lines and points
 */
record Chunk(
        int lines,
        int[] counts,
        Vertices.Block vertices,
        List<Corners.Block> primitives,
        List<Statement> statements,
        FindingLog findings) {

    /**
     * A statement that names something or changes the state, such as {@code g} or {@code usemtl}.
     *
     * @param text what follows the keyword, as its bytes
     * @param before how many faces, lines and points precede it
     */
    record Statement(String keyword, String text, int line, int[] before) {}
}
