package scenelens.ui.viewport;

import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.scene.Bounds;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.SceneSpace;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/** The grid, the world's axes, the scene's bounds and the outline of the clipping plane. */
final class Guides {
    /** Lines on each side of the grid's centre. */
    private static final int LINES = 40;

    /** The grid fades out in this many rings. A texture would be smoother, and takes some drivers long to set up. */
    private static final int RINGS = 8;
    /** The axes are stronger, and would show so few steps. */
    private static final int AXIS_RINGS = 16;

    private static final Viewport.Ink[] AXIS_INKS = {Viewport.Ink.X, Viewport.Ink.Y, Viewport.Ink.Z};

    private final Viewport viewport;
    private final ViewOptions options;
    private final Drawing floor;
    private final Drawing boxes;
    private final StringProperty sizeNote;
    private @Nullable Grid shown;

    /** A grid across the world axis {@code normal}. */
    private record Grid(Vector3dc center, int normal, double step, boolean lines, boolean axes, int argb) {}

    Guides(Viewport viewport) {
        this.viewport = viewport;
        options = viewport.options();
        floor = viewport.drawing("Drawing the grid");
        boxes = viewport.drawing("Drawing the bounds");
        sizeNote = viewport.note();
        ObservableValue<Color> ink = viewport.ink(Viewport.Ink.GRID);
        Viewport.onChange(
                this::updateGrid, viewport.viewProperty(), viewport.sceneProperty(), options.grid, options.axes, ink);
        Viewport.onChange(this::updateBoxes, viewport.sceneProperty(), options.bounds, viewport.clipProperty(), ink);
    }

    private void updateGrid() {
        if (viewport.scene() == ShownScene.EMPTY) {
            return;
        }
        Grid grid = grid();
        if (!grid.equals(shown)) {
            shown = grid;
            viewport.pane().showGridStep(grid.lines ? "Grid " + Words.number(grid.step) : "");
            floor.set(new SceneSpace(grid.center, 10 / grid.step), batches -> addGrid(grid, batches));
        }
    }

    /** The ground through the origin, or under a scene that is far from it; facing an orthographic side view. */
    private Grid grid() {
        Camera camera = viewport.view().camera();
        Bounds bounds = viewport.scene().bounds();
        int facing = camera.forward().maxComponent();
        int normal = camera.isOrthographic() && Math.abs(camera.forward().get(facing)) > 1 - 1e-9
                ? facing
                : viewport.host().workspace().upAxisProperty().get().vector().maxComponent();
        double step = Math.pow(10, Math.floor(Math.log10(camera.heightAt(camera.distance()) / 3)));
        Vector3d center = camera.target().div(10 * step, new Vector3d()).round().mul(10 * step);
        boolean far = !bounds.isEmpty() && Math.abs(bounds.center().get(normal)) > 2 * bounds.diagonal();
        center.setComponent(normal, far ? bounds.corner(0).get(normal) : 0);
        return new Grid(center, normal, step, options.grid.get(), options.axes.get(), viewport.argb(Viewport.Ink.GRID));
    }

    private void addGrid(Grid grid, Batches batches) {
        int minor = Argb.faded(grid.argb, 0.45);
        for (int turn = 1; turn <= 2; turn++) {
            int along = (grid.normal + turn) % 3;
            int across = (grid.normal + 3 - turn) % 3;
            for (int line = -LINES; line <= LINES; line++) {
                Vector3d middle =
                        new Vector3d().setComponent(across, line * grid.step).add(grid.center);
                boolean isAxis = Math.abs(middle.get(across)) < grid.step / 2 && middle.get(grid.normal) == 0;
                if (grid.axes && isAxis) {
                    addFading(grid, middle, along, viewport.argb(AXIS_INKS[along]), AXIS_RINGS, batches);
                } else if (grid.lines) {
                    addFading(grid, middle, along, line % 10 == 0 ? grid.argb : minor, RINGS, batches);
                }
            }
        }
    }

    /** Adds the two pieces of a line in each ring that it crosses. */
    private static void addFading(Grid grid, Vector3dc middle, int along, int argb, int rings, Batches batches) {
        int[] stops = {argb, Argb.faded(argb, 0.7), Argb.faded(argb, 0.25), Argb.faded(argb, 0)};
        double aside = middle.distanceSquared(grid.center);
        double inner = 0;
        for (int ring = 1; ring <= rings; ring++) {
            double radius = LINES * grid.step * ring / rings;
            double outer = Math.sqrt(Math.max(0, radius * radius - aside));
            for (int side = -1; side <= 1 && outer > inner; side += 2) {
                batches.line(
                        Pass.BEHIND,
                        Argb.along(stops, (ring - 0.5) / rings),
                        new Vector3d().setComponent(along, side * inner).add(middle),
                        new Vector3d().setComponent(along, side * outer).add(middle));
            }
            inner = outer;
        }
    }

    private void updateBoxes() {
        ShownScene scene = viewport.scene();
        Bounds bounds = options.bounds.get() ? scene.bounds() : Bounds.EMPTY;
        ClipPlane clip = viewport.clipProperty().getValue();
        Vector3d size = bounds.size();
        sizeNote.set(bounds.isEmpty() ? "" : "Size (x, y, z): " + Words.numbers(size.x, size.y, size.z));
        boxes.set(scene.space(), batches -> {
            Marks.edgesOf(
                    bounds, (from, to) -> batches.line(Pass.IN_FRONT, viewport.argb(Viewport.Ink.LINE), from, to));
            if (clip.plane() != null) {
                Matrix4d frame = clip.plane().frame();
                Bounds across = scene.bounds().transformed(frame.invertAffine(new Matrix4d()));
                int argb = viewport.argb(AXIS_INKS[clip.plane().normal().maxComponent()]);
                Marks.edgesOf(
                        new Bounds(across.minX(), across.minY(), 0, across.maxX(), across.maxY(), 0),
                        (from, to) -> batches.line(
                                Pass.IN_FRONT,
                                argb,
                                frame.transformPosition(from, new Vector3d()),
                                frame.transformPosition(to, new Vector3d())));
            }
        });
    }
}
