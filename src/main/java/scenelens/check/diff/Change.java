package scenelens.check.diff;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;

/**
 * One difference between two assets.
 *
 * @param name of the shape, node, material, grid, animation or the like; empty for the whole file and for what has none
 * @param count of the vertices, corners, faces or details concerned; the difference for {@link Kind#COUNT} and
 *     {@link Kind#UNREAD}; else 1
 * @param inOld what to select in the old asset to see it; null where that has nothing to show for it
 */
public record Change(
        Kind kind,
        String name,
        long count,
        String message,
        @Nullable Reference inOld,
        @Nullable Reference inNew) {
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
        GRID,
        NODE_ADDED,
        NODE_REMOVED,
        NODE_RENAMED,
        NODE_MOVED,
        NODE_CHANGED,
        TRANSFORM,
        TEXTURE,
        SKIN,
        ANIMATION,
        BLEND_WEIGHTS,
        CAMERA,
        LIGHT,
        CUSTOM_PROPERTIES,
        EXTENSION,
        NOTES,
        SETTINGS,
        UNUSED,
        UNREAD;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
