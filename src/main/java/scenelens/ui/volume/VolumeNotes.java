package scenelens.ui.volume;

import javafx.beans.property.StringProperty;
import scenelens.ui.control.RampLegend;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.Sketch;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Marks;
import scenelens.util.Words;
import scenelens.volume.GridField;
import scenelens.volume.SmokeDomain;
import scenelens.volume.ValueRange;

/** What is written over the view: why there is no smoke, the slice's legend, the voxel under the pointer and those selected. */
final class VolumeNotes {
    private final Viewport viewport;
    private final VolumeModel model;
    private final StringProperty note;
    private final RampLegend legend = new RampLegend("slice-legend");

    VolumeNotes(Viewport viewport, VolumeModel model, GridPictures pictures) {
        this.viewport = viewport;
        this.model = model;
        note = viewport.note();
        viewport.addLegend(legend.root());
        model.onChange(this::update);
        Viewport.onChange(this::update, viewport.sceneProperty());

        StringProperty probe = viewport.note();
        viewport.pointerRayProperty()
                .addListener((property, before, ray) -> probe.set(
                        ray == null
                                ? ""
                                : ShownSlice.nearest(pictures.slices(), ray)
                                        .map(ShownSlice.Hit::describe)
                                        .orElse("")));
        model.onChange(() -> probe.set(""));

        Sketch sketch = new Sketch(viewport);
        Workspace workspace = viewport.host().workspace();
        Viewport.onChange(
                () -> sketch.show(SelectedGrid.in(viewport.scene(), workspace.selection())
                        .map(SelectedGrid::marks)
                        .orElse(Marks.NONE)),
                workspace.selectionProperty(),
                viewport.sceneProperty());
    }

    private void update() {
        VolumeState state = model.focus.get();
        legend.hide();
        if (state == null || !model.shownIn(viewport.scene()).containsValue(state)) {
            note.set("");
            return;
        }
        note.set(remark(state));
        VolumeState.Inspected grid = state.inspected();
        if (grid != null && state.display.get() == Display.SLICE) {
            ValueRange range = state.sliceRange(grid);
            legend.show(
                    (grid.field().components() > 1 ? "Length of " : "")
                            + grid.field().label() + " at " + state.axis.get() + " = " + state.sliceIndex(grid),
                    state.sliceRamp.get(),
                    Words.rough(range.low()),
                    Words.rough(range.high()),
                    "Dim: inactive\nMagenta: NaN or infinity");
        }
    }

    private static String remark(VolumeState state) {
        SmokeDomain domain = state.domain();
        GridField field = state.field();
        VolumeState.Lighting lighting = state.lighting();
        if (domain.fields().stream().allMatch(GridField::isEmpty)) {
            return "No grid of this file has active voxels";
        } else if (domain.isEmpty()) {
            return "The smoke domain is empty. Fill its slots in the Volume tab.";
        } else if (state.display.get() != Display.SMOKE) {
            return field != null && field.isEmpty()
                    ? "Grid " + Words.quoted(field.label()) + " has no active voxels"
                    : "";
        } else if (!domain.isVisible()) {
            return "No slot holds smoke or fire. Fill one in the Volume tab.";
        }
        return lighting == null || lighting.cloud().step() == 1
                ? ""
                : "The smoke shows 1 voxel in " + lighting.cloud().step() + " along each axis";
    }
}
