package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import scenelens.scene.grid.Grid;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.Placement;
import scenelens.ui.model.Selection;
import scenelens.ui.model.VolumeChoices;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.volume.GridField;

/** The state of every volume in the open files. It follows the selection to a grid, and to a voxel's slice. */
final class VolumeModel {
    /** The volume that the tab describes. */
    final ObjectProperty<@Nullable VolumeState> focus = new SimpleObjectProperty<>();

    private final Host host;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<VolumeState> states = List.of();

    private VolumeModel(Host host) {
        this.host = host;
        host.workspace().onSceneChanged(this::update);
        host.workspace().selectionProperty().addListener((property, before, after) -> follow(after));
        VolumeChoices.of(host.workspace()).comeFrom(document -> states.stream()
                .filter(state -> state.placement().document() == document)
                .findFirst()
                .map(VolumeState::asSettings));
        host.holdScreenshot(() -> states.stream().noneMatch(VolumeState::isBusy));
    }

    static VolumeModel of(Host host) {
        return host.workspace().state(VolumeModel.class, () -> new VolumeModel(host));
    }

    /** Runs the listener after any change of any volume's state, or of the focus. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The visible volumes, each with its state. */
    Map<Placed, VolumeState> shownIn(ShownScene scene) {
        Map<Placed, VolumeState> shown = new LinkedHashMap<>();
        for (VolumeState state : states) {
            scene.all().stream()
                    .filter(placed -> state.placement()
                            .isAt(placed.document(), placed.instance().path()))
                    .forEach(placed -> shown.put(placed, state));
        }
        return shown;
    }

    private void update() {
        List<VolumeState> before = states;
        List<VolumeState> now = new ArrayList<>();
        for (Placement placement : Placement.allOf(host.workspace(), Volume.class::isInstance)) {
            VolumeState state =
                    stateAt(placement.document(), placement.instance().path());
            if (state == null) {
                state = new VolumeState(placement, host.jobs(), this::changed);
                state.prepare();
            }
            state.follow(placement);
            now.add(state);
        }
        states = now;
        before.stream().filter(state -> !now.contains(state)).forEach(VolumeState::cancel);
        refocus();
        changed();
    }

    private void refocus() {
        VolumeState shown = focus.get();
        Placement next = Placement.inFocus(
                states.stream().map(VolumeState::placement).toList(),
                host.workspace().selection(),
                shown == null ? null : shown.placement());
        focus.set(next == null ? null : stateAt(next.document(), next.instance().path()));
    }

    private @Nullable VolumeState stateAt(Document document, ShapePath path) {
        return states.stream()
                .filter(state -> state.placement().isAt(document, path))
                .findFirst()
                .orElse(null);
    }

    private void follow(@Nullable Selection selection) {
        refocus();
        VolumeState state = focus.get();
        if (selection != null && state != null) {
            if (selection.reference() instanceof Reference.ToGrid grid) {
                inspect(state, grid.grid());
            } else if (selection.reference() instanceof Reference.ToVoxels voxels) {
                inspect(state, voxels.grid());
                state.tunedIndex.set(voxels.coordinates().get(state.axis.get().normal()));
                state.display.set(Display.SLICE);
            }
        }
        changed();
    }

    /** A joined vector stays, since a click on its slice names its first grid. */
    private static void inspect(VolumeState state, int index) {
        List<Grid> grids = state.domain().volume().grids();
        GridField shown = state.field();
        if (index < grids.size()
                && grids.get(index).hasVoxels()
                && (shown == null || !shown.first().equals(grids.get(index)))) {
            state.inspect(GridField.of(grids.get(index)));
        }
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
