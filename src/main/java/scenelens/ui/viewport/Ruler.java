package scenelens.ui.viewport;

import java.util.List;
import javafx.beans.property.StringProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.ui.viewport.display.Marks;
import scenelens.util.Words;

/** The distance between two picked points. */
final class Ruler {
    private final ViewOptions options;
    private final Sketch sketch;
    private final StringProperty note;
    private @Nullable Vector3dc start;

    Ruler(Viewport viewport) {
        options = viewport.options();
        sketch = new Sketch(viewport);
        note = viewport.note();
        Viewport.onChange(this::reset, options.measuring, viewport.sceneProperty(), viewport.sceneLagsProperty());
    }

    /** Takes the first or the second point; a third starts again. */
    void add(Vector3dc point) {
        Vector3dc first = start;
        if (first == null) {
            start = point;
            sketch.show(new Marks(List.of(), List.of(point), List.of()));
            note.set("Measure: click the second point");
            return;
        }
        start = null;
        Vector3d step = point.sub(first, new Vector3d());
        String length = Words.number(step.length());
        List<Vector3dc> ends = List.of(first, point);
        sketch.show(new Marks(ends, ends, List.of(new Marks.Tag(first.lerp(point, 0.5, new Vector3d()), length))));
        note.set("Distance " + length + "   (x, y, z: " + Words.numbers(step.x, step.y, step.z) + ")");
    }

    private void reset() {
        start = null;
        sketch.show(Marks.NONE);
        note.set(options.measuring.get() ? "Measure: click the first point. Near a vertex, it snaps" : "");
    }
}
