package scenelens.ui.volume;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Placement;
import scenelens.ui.viewport.Viewport;
import scenelens.volume.ColorRamp;
import scenelens.volume.GridField;
import scenelens.volume.Histogram;
import scenelens.volume.Isosurface;
import scenelens.volume.Slice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeBricks;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeLook;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * The user's choices for one placed volume, and what was worked out from them. Choices name grids, so they last from one
 * frame of a cache to the next. What the user has not set is null, and follows the data.
 */
final class VolumeState {
    final ObjectProperty<Display> display = new SimpleObjectProperty<>();
    final ObservableSet<Overlay> overlays = FXCollections.observableSet(EnumSet.noneOf(Overlay.class));
    final ObjectProperty<@Nullable SmokeLook> tunedLook = new SimpleObjectProperty<>();
    final DoubleProperty lightTurn = new SimpleDoubleProperty();
    final ObjectProperty<Slice.Axis> axis = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Integer> tunedIndex = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable ValueRange> tunedRange = new SimpleObjectProperty<>();
    final ObjectProperty<ColorRamp> sliceRamp = new SimpleObjectProperty<>(ColorRamp.OCEAN);
    final ObjectProperty<@Nullable Double> tunedIso = new SimpleObjectProperty<>();

    private final Jobs jobs;
    private final Runnable changed;
    private final LatestJob cloudJob;
    private final LatestJob gridJob;
    private final Map<Slot, Optional<String>> chosenSlots = new EnumMap<>(Slot.class);
    private @Nullable String chosenGrid;
    private Placement placement;
    private SmokeDomain domain;
    private Pose pose = Pose.AS_IN_FILE;
    private boolean cloudIsStale = true;
    private @Nullable Lighting lighting;
    private @Nullable Inspected inspected;

    /** The cloud, and the range of each slot that it draws. */
    record Lighting(Cloud cloud, Map<Slot, ValueRange> ranges) {}

    /** The grid that the slice, the surface, the boxes and the histogram show. */
    record Inspected(GridField field, Histogram histogram) {
        /** That of the active voxels, or up from the background if they are all alike. */
        ValueRange range() {
            ValueRange values = histogram.range();
            return values.width() > 0
                    ? values
                    : ValueRange.between(
                            Math.min(values.low(), field.background()), Math.max(values.high(), field.background()));
        }
    }

    /** {@code changed} runs after every change, of a choice or of what follows from one. */
    VolumeState(Placement placement, Jobs jobs, Runnable changed) {
        this.placement = placement;
        this.jobs = jobs;
        this.changed = changed;
        cloudJob = jobs.latest("Preparing smoke and fire");
        gridJob = jobs.latest("Reading a grid");
        domain = SmokeDomain.of((Volume) placement.instance().shape());
        display.set(Display.suiting(domain));
        axis.set(placement.instance().asset().upAxis() == UpAxis.Y ? Slice.Axis.Z : Slice.Axis.Y);
        display.addListener((property, before, after) -> prepareCloud());
        axis.addListener((property, before, after) -> tunedIndex.set(null));
        overlays.addListener((SetChangeListener<Overlay>) change -> changed.run());
        Viewport.onChange(changed, display, tunedLook, lightTurn, axis, tunedIndex, tunedRange, sliceRamp, tunedIso);
    }

    /** Starts the work on the domain as it now is. What is shown stays until that is done. */
    void prepare() {
        cloudJob.cancel();
        cloudIsStale = true;
        prepareCloud();
        prepareGrid();
    }

    /** Takes the placement after a reload, a step to another frame or a move. */
    void follow(Placement next) {
        placement = next;
        if (next.instance().shape() instanceof Volume volume && volume != domain.volume()) {
            domain = SmokeDomain.of(volume);
            chosenSlots.forEach((slot, name) -> domain = domain.with(
                    slot, name.flatMap(domain::find).filter(slot::fits).orElse(null)));
            prepare();
        }
    }

    void cancel() {
        cloudJob.cancel();
        gridJob.cancel();
    }

    boolean isBusy() {
        return cloudJob.busyProperty().get() || gridJob.busyProperty().get();
    }

    Placement placement() {
        return placement;
    }

    SmokeDomain domain() {
        return domain;
    }

    /** Puts a fitting field into a slot, or empties the slot. */
    void fill(Slot slot, @Nullable GridField field) {
        chosenSlots.put(slot, Optional.ofNullable(field).map(domain::uniqueName));
        domain = domain.with(slot, field);
        tunedLook.set(null);
        prepare();
        if (slot != Slot.VELOCITY && domain.isVisible()) {
            display.set(Display.SMOKE);
        }
        changed.run();
    }

    /** The field that is inspected, or about to be. */
    @Nullable
    GridField field() {
        return Optional.ofNullable(chosenGrid)
                .flatMap(domain::find)
                .or(domain::mainField)
                .orElse(null);
    }

    void inspect(GridField field) {
        boolean other = !field.equals(field());
        chosenGrid = domain.uniqueName(field);
        if (other) {
            inspected = null;
            tunedRange.set(null);
            tunedIso.set(null);
            prepareGrid();
            changed.run();
        }
    }

    @Nullable
    Inspected inspected() {
        return inspected;
    }

    @Nullable
    Lighting lighting() {
        return lighting;
    }

    SmokeLook look(Lighting of) {
        return Objects.requireNonNullElse(tunedLook.get(), of.cloud.fitting());
    }

    int sliceIndex(Inspected of) {
        ValueRange indices = Slice.indices(of.field, axis.get());
        Integer tuned = tunedIndex.get();
        return tuned == null
                ? Slice.middle(of.field, axis.get())
                : (int) Math.max(indices.low(), Math.min(indices.high(), tuned));
    }

    ValueRange sliceRange(Inspected of) {
        return Objects.requireNonNullElse(tunedRange.get(), of.range());
    }

    double isoValue(Inspected of) {
        return Objects.requireNonNullElse(tunedIso.get(), Isosurface.defaultValue(of.field, of.histogram));
    }

    /** Lets the data decide all ranges and values again. */
    void reset() {
        Stream.of(tunedLook, tunedIndex, tunedRange, tunedIso).forEach(tuned -> tuned.set(null));
        lightTurn.set(0);
    }

    /** What an export needs to be told to take what is shown. */
    Settings asSettings() {
        Settings inspecting = Settings.DEFAULTS.with(
                VolumeOptions.GRID,
                Optional.ofNullable(chosenGrid)
                        .flatMap(domain::find)
                        .map(domain::uniqueName)
                        .orElse(null));
        GridField density = chosenSlots.containsKey(Slot.DENSITY) ? domain.get(Slot.DENSITY) : null;
        return switch (display.get()) {
            case SMOKE ->
                Settings.DEFAULTS.with(VolumeOptions.GRID, density == null ? null : domain.uniqueName(density));
            case SURFACE -> inspecting.with(VolumeOptions.ISO_VALUE, tunedIso.get());
            case SLICE ->
                inspecting.with(VolumeOptions.SLICE, axis.get()).with(VolumeOptions.SLICE_INDEX, tunedIndex.get());
        };
    }

    Pose pose() {
        return pose;
    }

    void place(Pose next) {
        if (!next.equals(pose)) {
            pose = next;
            placement.document().place(next.matrix());
        }
    }

    private void prepareCloud() {
        if (!cloudIsStale || display.get() != Display.SMOKE) {
            return;
        }
        SmokeDomain wanted = domain;
        cloudJob.submit(
                progress -> light(wanted, progress),
                made -> {
                    cloudIsStale = false;
                    lighting = made.orElse(null);
                    changed.run();
                },
                this::fail);
    }

    private static Optional<Lighting> light(SmokeDomain domain, Progress progress) {
        Progress quiet = new Unreported(progress);
        return SmokeBricks.of(domain, progress).map(bricks -> {
            Map<Slot, ValueRange> ranges = new EnumMap<>(Slot.class);
            for (Slot slot : List.of(Slot.DENSITY, Slot.FLAME, Slot.TEMPERATURE)) {
                GridField field = slot == Slot.DENSITY ? domain.smoke() : domain.get(slot);
                if (field != null && !field.isEmpty()) {
                    ranges.put(
                            slot,
                            ValueRange.between(
                                    0, Histograms.of(field, quiet).range().high()));
                }
            }
            return new Lighting(
                    new Cloud(bricks, SmokeLook.fitting(domain, field -> Histograms.of(field, quiet))), ranges);
        });
    }

    private void prepareGrid() {
        GridField wanted = field();
        if (wanted == null || wanted.isEmpty()) {
            gridJob.cancel();
            inspected = null;
            return;
        }
        gridJob.submit(
                progress -> new Inspected(wanted, Histograms.of(wanted, progress)),
                made -> {
                    inspected = made;
                    changed.run();
                },
                this::fail);
    }

    /** What is shown may be an earlier frame, which must not pass for this one. */
    private void fail(Throwable failure) {
        cancel();
        cloudIsStale = true;
        lighting = null;
        inspected = null;
        changed.run();
        jobs.report("Reading the grids of " + placement.document().name(), failure);
    }
}
