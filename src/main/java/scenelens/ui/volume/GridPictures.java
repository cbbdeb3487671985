package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.StringProperty;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTree;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Volume;
import scenelens.ui.viewport.Drawing;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Batches;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Placed;
import scenelens.util.Words;
import scenelens.volume.ColorRamp;
import scenelens.volume.GridField;
import scenelens.volume.GridLines;
import scenelens.volume.Histograms;
import scenelens.volume.Isosurface;
import scenelens.volume.Slice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/** What volumes add to the 3D scene: slices, surfaces, arrows, and the boxes of domains and trees. */
final class GridPictures {
    /** Keeps a surface within what a graphics card takes in a second or two. */
    private static final int SURFACE_BLOCKS = 6000;

    private final Viewport viewport;
    private final VolumeModel model;
    private final Drawing drawing;
    private final StringProperty note;
    private List<Object> drawn = List.of();
    private volatile Made last = Made.NOTHING;

    /** All that decides one volume's picture, taken on the UI thread. */
    private record Request(
            Placed placed,
            Bounds box,
            Set<Overlay> overlays,
            @Nullable GridField velocity,
            @Nullable Inspection inspection) {}

    private record Inspection(
            GridField field,
            Display display,
            Slice.Axis axis,
            int index,
            ColorRamp ramp,
            ValueRange range,
            double iso) {}

    /** The surfaces are kept for the next picture, which a clipping plane or an overlay may be all that changes. */
    private record Made(List<ShownSlice> slices, Map<Level, Isosurface> surfaces, Set<String> notes) {
        static final Made NOTHING = new Made(List.of(), Map.of(), Set.of());
    }

    private record Level(GridField field, double value) {}

    GridPictures(Viewport viewport, VolumeModel model) {
        this.viewport = viewport;
        this.model = model;
        drawing = viewport.drawing("Drawing grids");
        note = viewport.note();
        model.onChange(this::update);
        Viewport.onChange(
                this::update, viewport.sceneProperty(), viewport.clipProperty(), viewport.ink(Viewport.Ink.LINE));
        viewport.host().holdScreenshot(() -> !drawing.isBusy());
    }

    /** Those that are drawn now. Safe on any thread. */
    List<ShownSlice> slices() {
        return last.slices;
    }

    private void update() {
        List<Request> requests = new ArrayList<>();
        model.shownIn(viewport.scene()).forEach((placed, state) -> requests.add(request(placed, state)));
        ClipPlane clip = viewport.clipProperty().getValue();
        int ink = Argb.of(viewport.ink(Viewport.Ink.LINE).getValue());
        List<Object> wanted = List.of(requests, clip, ink);
        if (wanted.equals(drawn)) {
            return;
        }
        drawn = wanted;
        if (requests.isEmpty()) {
            drawing.clear();
            show(Made.NOTHING);
            return;
        }
        drawing.rebuild(
                viewport.scene().space(),
                clip,
                (batches, progress) -> {
                    Made made = new Made(new ArrayList<>(), new HashMap<>(), new LinkedHashSet<>());
                    requests.forEach(request -> draw(request, ink, batches, made, progress));
                    return made;
                },
                this::show);
    }

    private void show(Made made) {
        last = made;
        note.set(String.join("\n", made.notes));
    }

    private static Request request(Placed placed, VolumeState state) {
        VolumeState.Inspected grid = state.inspected();
        SmokeDomain domain = state.domain();
        boolean current = grid != null
                && placed.instance().shape() instanceof Volume volume
                && volume.grids().contains(grid.field().first());
        return new Request(
                placed,
                domain.bounds(),
                Set.copyOf(state.overlays),
                domain.holds(Slot.VELOCITY) ? domain.get(Slot.VELOCITY) : null,
                grid == null || !current
                        ? null
                        : new Inspection(
                                grid.field(),
                                state.display.get(),
                                state.axis.get(),
                                state.sliceIndex(grid),
                                state.sliceRamp.get(),
                                state.sliceRange(grid),
                                state.isoValue(grid)));
    }

    private void draw(Request request, int ink, Batches batches, Made made, Progress progress) {
        Matrix4dc world = request.placed.instance().world();
        Marks.edgesOf(
                request.box,
                (from, to) -> batches.line(
                        Pass.TINT,
                        Argb.faded(ink, 0.3),
                        world.transformPosition(new Vector3d(from)),
                        world.transformPosition(new Vector3d(to))));
        Inspection grid = request.inspection;
        if (grid == null) {
            return;
        }
        Slice slice = grid.display == Display.SLICE ? new Slice(grid.field, grid.axis, grid.index, progress) : null;
        if (slice != null) {
            ShownSlice shown = new ShownSlice(request.placed, slice);
            shown.draw(grid.ramp, grid.range, batches);
            made.slices.add(shown);
            noteStep(slice.step(), "slice", made);
        } else if (grid.display == Display.SURFACE) {
            Level level = new Level(grid.field, grid.iso);
            Isosurface surface = Objects.requireNonNullElseGet(
                    last.surfaces.get(level), () -> Isosurface.of(grid.field, grid.iso, SURFACE_BLOCKS, progress));
            made.surfaces.put(level, surface);
            batches.surface(Surface.PLAIN.color(Channel.BASE_COLOR).argb(), surface.mesh(), world, progress);
            noteStep(surface.step(), "surface", made);
            if (surface.mesh().faces().count() == 0) {
                made.notes.add("The grid nowhere crosses " + Words.rough(grid.iso));
            }
        }
        for (Overlay overlay : EnumSet.allOf(Overlay.class)) {
            float[] ends = request.overlays.contains(overlay)
                    ? lines(overlay, request, grid.field.first(), slice, made, progress)
                    : new float[0];
            for (int at = 0; at < ends.length; at += 6) {
                batches.line(
                        Pass.IN_FRONT,
                        overlay.argb,
                        world.transformPosition(new Vector3d(ends[at], ends[at + 1], ends[at + 2])),
                        world.transformPosition(new Vector3d(ends[at + 3], ends[at + 4], ends[at + 5])));
            }
        }
    }

    private static float[] lines(
            Overlay overlay, Request request, Grid grid, @Nullable Slice slice, Made made, Progress progress) {
        GridField velocity = request.velocity;
        if (overlay == Overlay.ARROWS) {
            return velocity == null
                    ? new float[0]
                    : GridLines.arrows(
                            velocity, Histograms.of(velocity, progress).quantile(0.98), slice, progress);
        }
        GridTree tree = grid.tree();
        long count = overlay == Overlay.LEAVES
                ? tree.leafCount()
                : overlay == Overlay.TILES
                        ? tree.activeTiles()
                        : tree.nodeBoxes().size();
        if (count == 0 || count > GridLines.MOST_BOXES) {
            made.notes.add(overlay.title + ": "
                    + (count == 0
                            ? "this grid has none"
                            : "showing " + Words.grouped(GridLines.MOST_BOXES) + " of " + Words.grouped(count)));
        }
        return GridLines.boxes(
                grid.transform(),
                overlay == Overlay.LEAVES
                        ? GridLines.leaves(tree)
                        : overlay == Overlay.TILES ? GridLines.activeTiles(tree) : tree.nodeBoxes().stream());
    }

    private static void noteStep(int step, String what, Made made) {
        if (step > 1) {
            made.notes.add("The " + what + " shows 1 voxel in " + step + " along each axis");
        }
    }
}
