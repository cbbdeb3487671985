package scenelens.ui.viewport;

import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.Bounds;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

/** Something that the viewport shows. Mark an implementation {@code @AutoService(ViewportLayer.class)}. */
public interface ViewportLayer {
    /** Called once, on the UI thread, before any file is open. Not called where JavaFX has no 3D. */
    void attach(Viewport viewport);

    /** What a click along the ray would select. Called off the UI thread; the nearest answer of all layers wins. */
    default @Nullable Pick pick(ShownScene scene, Ray ray, Progress progress) {
        return null;
    }

    /** The world box around the parts of a selection that this layer draws. Called off the UI thread. */
    default Bounds bounds(ShownScene scene, Selection selection, Progress progress) {
        return Bounds.EMPTY;
    }
}
