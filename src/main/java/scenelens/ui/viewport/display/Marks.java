package scenelens.ui.viewport.display;

import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;
import scenelens.scene.Bounds;

/**
 * What is drawn over the picture at a fixed size in pixels, with its points in world space.
 *
 * @param lines each two points are one line
 */
public record Marks(List<Vector3dc> lines, List<Vector3dc> dots, List<Tag> tags) {
    public static final Marks NONE = new Marks(List.of(), List.of(), List.of());

    /** Text at a point. */
    public record Tag(Vector3dc point, String text) {}

    /** Adds the twelve edges of a box. */
    public static void edgesOf(Bounds box, BiConsumer<Vector3dc, Vector3dc> line) {
        for (int corner = 0; corner < 8 && !box.isEmpty(); corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) {
                    line.accept(box.corner(corner), box.corner(corner | bit));
                }
            }
        }
    }
}
