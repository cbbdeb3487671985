package scenelens.check.diff;

import java.util.Locale;

/**
 * One difference between two assets.
 *
 * @param name of the shape, material or grid; empty for the whole file and for what has none
 * @param count of the vertices, corners or faces concerned; the difference for {@link Kind#COUNT}; else 1
 */
public record Change(Kind kind, String name, long count, String message) {
    /** Scripts see these in lower case with dashes. */
    public enum Kind {
        SHAPE_ADDED,
        SHAPE_REMOVED,
        SHAPE_RENAMED,
        SHAPE_ORDER,
        COUNT,
        MOVED_VERTICES,
        VERTEX_ORDER,
        FACES,
        FACE_ORDER,
        ATTRIBUTE,
        MATERIAL_ADDED,
        MATERIAL_REMOVED,
        MATERIAL_CHANGED,
        MATERIAL_ASSIGNMENT,
        GRID;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
