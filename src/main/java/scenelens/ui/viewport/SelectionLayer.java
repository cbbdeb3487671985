package scenelens.ui.viewport;

import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.spatial.Ray;
import scenelens.render.OutlinePicture;
import scenelens.render.Shader;
import scenelens.scene.material.Channel;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.display.Directions;
import scenelens.ui.viewport.display.Highlight;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Selected;
import scenelens.ui.viewport.display.ShownScene;

/** Lights up the selection. */
final class SelectionLayer implements ViewportLayer {
    private static final double ARROW_PX = 40;

    private static final double OUTLINE_PX = 2;

    private final Viewport viewport;
    private final Drawing drawing;
    private final Refinement outline;
    private final Sketch sketch;
    private final StringProperty note;
    private final Group arrowGroup;
    private @Nullable Ray front;

    private record Shown(Marks marks, Directions directions, String note) {
        static final Shown NOTHING = new Shown(Marks.NONE, Directions.NONE, "");
    }

    SelectionLayer(Viewport viewport) {
        this.viewport = viewport;
        drawing = viewport.drawing("Marking the selection");
        outline = viewport.stillOver("outline", "Outlining the selection", new Refinement.Steps(false, 1, 4));
        sketch = new Sketch(viewport);
        note = viewport.note();
        arrowGroup = viewport.group(Pass.THROUGH);
    }

    @Override
    public void attach(Viewport unused) {
        Viewport.onChange(
                this::rebuild,
                viewport.host().workspace().selectionProperty(),
                viewport.sceneProperty(),
                viewport.sceneLagsProperty(),
                viewport.shadingProperty(),
                viewport.clipProperty());
        Viewport.onChange(this::aimArrow, viewport.viewProperty());
        outline.shownProperty().addListener((property, before, shown) -> drawing.setVisible(!shown));
        viewport.host().holdScreenshot(() -> !drawing.isBusy() && !outline.isBusy());
    }

    /** A whole file is left as it is, since tinting everything would tell nothing. */
    private void rebuild() {
        Selection selection = viewport.host().workspace().selection();
        ShownScene scene = viewport.scene();
        outline.show(null);
        if (selection == null
                || viewport.sceneLagsProperty().getValue()
                || (selection.reference() instanceof Reference.ToFile
                        && viewport.host().workspace().documents().size() == 1)) {
            drawing.clear();
            show(Shown.NOTHING);
            return;
        }
        int argb = viewport.argb(Viewport.Ink.SELECTION);
        if (isOfMaterials(selection.reference())) {
            outline(scene, selection, argb);
            return;
        }
        Drawing.Content<Shown> content = (batches, progress) -> {
            Selected selected = new Selected(scene, selection, progress);
            Highlight highlight = new Highlight(scene, selected, argb, batches, progress);
            return new Shown(highlight.marks(), Directions.of(selected), highlight.note());
        };
        drawing.rebuild(scene.space(), viewport.clipProperty().getValue(), content, this::show);
    }

    private static boolean isOfMaterials(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().allMatch(SelectionLayer::isOfMaterials)
                : References.materialIndex(reference) >= 0;
    }

    /** A tint would hide what is being judged. A box serves while the view moves, or sees nothing of the material. */
    private void outline(ShownScene scene, Selection selection, int argb) {
        Drawing.Content<Selected> content = (batches, progress) -> {
            Selected selected = new Selected(scene, selection, progress);
            Marks.edgesOf(selected.bounds(), (from, to) -> batches.line(Pass.THROUGH, argb, from, to));
            return selected;
        };
        Supplier<Shader> shader = viewport.shader();
        int widthPx = (int) Math.round(OUTLINE_PX * viewport.host().window().getRenderScaleX());
        drawing.rebuild(scene.space(), viewport.clipProperty().getValue(), content, selected -> {
            show(Shown.NOTHING);
            outline.show((view, progress) -> new OutlinePicture(
                    scene.still(Set.of(Channel.OPACITY), progress), view, shader.get(), selected::has, argb, widthPx));
        });
    }

    private void show(Shown shown) {
        sketch.show(new Marks(shown.marks.lines(), shown.marks.dots(), shown.directions.order()));
        note.set(shown.note);
        front = shown.directions.front();
        aimArrow();
    }

    private void aimArrow() {
        arrowGroup.setVisible(front != null);
        if (front != null) {
            if (arrowGroup.getChildren().isEmpty()) {
                arrowGroup.getChildren().add(Arrow.of(viewport.ink(Viewport.Ink.NORMAL)));
            }
            Projection view = viewport.view();
            Arrow.aim(arrowGroup, front, ARROW_PX * view.pixelSize(Math.abs(view.depth(front.origin()))));
        }
    }
}
