package scenelens.ui.viewport;

import com.google.auto.service.AutoService;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.drawing.lines.SectionLines;
import scenelens.geometry.section.Cutter;
import scenelens.geometry.section.Section;
import scenelens.geometry.section.SectionPlane;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Mesh;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** The caps and cut lines of the clipping plane, from the same cut that a drawing uses. */
@AutoService(ViewportLayer.class)
public final class SectionLayer implements ViewportLayer {
    /** Lines lie this share of the scene above the caps, which would otherwise flicker through them. */
    private static final double LIFT = 3e-4;

    private static final double HATCHES_ACROSS = 90;

    private Lazy<Cutter> cutter = new Lazy<>();

    @Override
    public void attach(Viewport viewport) {
        Drawing drawing = viewport.drawing("Cutting");
        Viewport.onChange(() -> cutter = new Lazy<>(), viewport.sceneProperty());
        Viewport.onChange(
                () -> rebuild(viewport, drawing),
                viewport.sceneProperty(),
                viewport.clipProperty(),
                viewport.ink(Viewport.Ink.LINE));
        viewport.host().holdScreenshot(() -> !drawing.isBusy());
    }

    private void rebuild(Viewport viewport, Drawing drawing) {
        ShownScene scene = viewport.scene();
        SectionPlane plane = viewport.clipProperty().getValue().plane();
        if (plane == null || scene.meshes().isEmpty()) {
            drawing.clear();
            return;
        }
        Lazy<Cutter> solids = cutter;
        int lineArgb = viewport.argb(Viewport.Ink.LINE);
        Drawing.Content<Section> content = (batches, progress) -> {
            Section section = solids.get(() -> new Cutter(
                            scene.meshes().stream().map(Placed::instance).toList(), progress))
                    .cut(plane, progress);
            add(section, scene.bounds().diagonal(), lineArgb, batches, progress);
            return section;
        };
        drawing.rebuild(scene.space(), ClipPlane.NONE, content, section -> {});
    }

    private static void add(Section section, double size, int lineArgb, Batches batches, Progress progress) {
        Vector3dc lift = section.plane().normal().mul(LIFT * size, new Vector3d());
        section.cuts()
                .forEach(cut ->
                        cut.forEachSegment((a, b) -> batches.line(Pass.IN_FRONT, lineArgb, a.add(lift), b.add(lift))));
        int[] patterns = SectionLines.patterns(section.caps());
        // Where parts overlap, the first one's cap wins, as in a drawing.
        for (int i = 0; i < patterns.length; i++) {
            Section.Cap cap = section.caps().get(i);
            int argb = cap.instance().material(-1).surface().argb(null, -1) | 0xFF000000;
            Matrix4d world = new Matrix4d(cap.instance().world())
                    .translate(0, 0, 0.5 * LIFT * size * (1 - (double) i / patterns.length));
            progress.checkCancelled();
            Triangles triangles = Triangles.of((Mesh) cap.instance().shape());
            for (int t = 0; t < triangles.count(); t++) {
                batches.triangle(
                        Pass.UNLIT,
                        argb,
                        world.transformPosition(triangles.position(t, 0, new Vector3d())),
                        world.transformPosition(triangles.position(t, 1, new Vector3d())),
                        world.transformPosition(triangles.position(t, 2, new Vector3d())));
            }
            Matrix4d above = world.translate(0, 0, 0.25 * LIFT * size, new Matrix4d());
            SectionLines.hatch(
                    cap,
                    patterns[i],
                    size / HATCHES_ACROSS,
                    (a, b) -> batches.line(
                            Pass.IN_FRONT, darker(argb), above.transformPosition(a), above.transformPosition(b)));
        }
    }

    private static int darker(int argb) {
        return 0xFF000000 | argb >> 2 & 0x3F3F3F;
    }
}
