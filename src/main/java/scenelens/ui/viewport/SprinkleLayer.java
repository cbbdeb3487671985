package scenelens.ui.viewport;

import com.google.auto.service.AutoService;
import javafx.beans.property.StringProperty;
import scenelens.geometry.camera.Projection;
import scenelens.scene.shape.Elements;
import scenelens.ui.viewport.display.ArrayRamp;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Sprinkles;
import scenelens.util.Words;

/** Point primitives and the normals overlay, sized anew whenever the camera comes to rest. */
@AutoService(ViewportLayer.class)
public final class SprinkleLayer implements ViewportLayer {
    @Override
    public void attach(Viewport viewport) {
        Drawing drawing = viewport.drawing("Drawing points and normals");
        StringProperty note = viewport.note();
        Viewport.onChange(
                () -> rebuild(viewport, drawing, note),
                viewport.sceneProperty(),
                viewport.sceneLagsProperty(),
                viewport.restingViewProperty(),
                viewport.clipProperty(),
                viewport.options().normals,
                viewport.options().shownArray,
                viewport.ink(Viewport.Ink.LINE));
        viewport.host().holdScreenshot(() -> !drawing.isBusy());
    }

    private static void rebuild(Viewport viewport, Drawing drawing, StringProperty note) {
        ShownScene scene = viewport.scene();
        boolean normals = viewport.options().normals.get()
                && !viewport.sceneLagsProperty().getValue();
        if (scene.count(Elements.Kind.POINT) == 0 && (!normals || scene.meshes().isEmpty())) {
            drawing.clear();
            note.set("");
            return;
        }
        Projection view = viewport.view();
        ArrayRamp array = viewport.arrayRamp();
        int pointArgb = viewport.argb(Viewport.Ink.LINE);
        int normalArgb = viewport.argb(Viewport.Ink.NORMAL);
        Drawing.Content<String> content = (batches, progress) -> {
            Sprinkles sprinkles = new Sprinkles(scene, view, batches, progress);
            int pointStep = sprinkles.addPoints(pointArgb, array);
            int faceStep = normals ? sprinkles.addNormals(normalArgb) : 1;
            return ((pointStep > 1 ? "Showing 1 point in " + Words.grouped(pointStep) + ". " : "")
                            + (faceStep > 1 ? "Showing the normals of 1 face in " + Words.grouped(faceStep) + "." : ""))
                    .strip();
        };
        drawing.rebuild(scene.space(), viewport.clipProperty().getValue(), content, note::set);
    }
}
