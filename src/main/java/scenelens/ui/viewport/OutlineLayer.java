package scenelens.ui.viewport;

import java.util.List;
import java.util.stream.Stream;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Detail;
import scenelens.ui.viewport.display.Directions;
import scenelens.ui.viewport.display.Frustum;
import scenelens.ui.viewport.display.Highlight;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.MeshPicture;
import scenelens.ui.viewport.display.Selected;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Progress;

/** Where JavaFX has no 3D: a rough wireframe drawn in 2D, which is enough to set the camera and to pick. */
final class OutlineLayer implements ViewportLayer {
    private static final int TRIANGLES = 3000;

    @Override
    public void attach(Viewport viewport) {
        LatestJob drawing = viewport.host().jobs().latest("Drawing");
        LatestJob marking = viewport.host().jobs().latest("Marking the selection");
        Sketch model = new Sketch(viewport, false);
        Sketch marks = new Sketch(viewport);
        Viewport.onChange(
                () -> {
                    ShownScene scene = viewport.scene();
                    ClipPlane clip = viewport.clipProperty().getValue();
                    drawing.submit(progress -> wireframe(scene, clip, progress), model::show);
                },
                viewport.sceneProperty(),
                viewport.clipProperty());
        Viewport.onChange(
                () -> {
                    ShownScene scene = viewport.scene();
                    Selection selection = viewport.host().workspace().selection();
                    marking.submit(
                            progress -> selection == null ? Marks.NONE : marks(scene, selection, progress),
                            marks::show);
                },
                viewport.sceneProperty(),
                viewport.host().workspace().selectionProperty());
        viewport.host().holdScreenshot(() -> !drawing.busyProperty().get());
    }

    private static Marks wireframe(ShownScene scene, ClipPlane clip, Progress progress) {
        Batches batches = new Batches(scene.space(), clip);
        MeshPicture.Style style = new MeshPicture.Style(Shading.WIREFRAME, false, Argb.WHITE, Argb.WHITE);
        new Detail(Frustum.EVERYTHING, TRIANGLES, null).addTo(scene, style, batches, progress);
        return new Marks(batches.lineEnds(4 * TRIANGLES), List.of(), List.of());
    }

    private static Marks marks(ShownScene scene, Selection selection, Progress progress) {
        Batches batches = new Batches(scene.space(), ClipPlane.NONE);
        Selected selected = new Selected(scene, selection, progress);
        Marks bold = new Highlight(scene, selected, Argb.WHITE, batches, progress).marks();
        return new Marks(
                Stream.concat(bold.lines().stream(), batches.lineEnds(TRIANGLES).stream())
                        .toList(),
                bold.dots(),
                Directions.of(selected).order());
    }
}
