package scenelens.ui.volume;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import org.jspecify.annotations.Nullable;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Placement;
import scenelens.ui.viewport.Viewport;
import scenelens.volume.Cloud;
import scenelens.volume.ColorRamp;
import scenelens.volume.DomainPose;
import scenelens.volume.GridField;
import scenelens.volume.Histogram;
import scenelens.volume.Histograms;
import scenelens.volume.Isosurface;
import scenelens.volume.Slice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeFit;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeOptions;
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

    /** Values of {@link SmokeOptions#LOOK}, so that whatever can be set here can be given to an export. */
    final ObjectProperty<Settings> tunedLook = new SimpleObjectProperty<>(Settings.DEFAULTS);

    /** Whether the frames of a sequence share their ranges. */
    final BooleanProperty oneRange = new SimpleBooleanProperty(true);

    final ObjectProperty<Slice.Axis> axis = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Integer> tunedIndex = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable ValueRange> tunedRange = new SimpleObjectProperty<>();
    final ObjectProperty<ColorRamp> sliceRamp =
            new SimpleObjectProperty<>(Settings.DEFAULTS.get(VolumeOptions.SLICE_RAMP));
    final ObjectProperty<@Nullable Double> tunedIso = new SimpleObjectProperty<>();

    private final Jobs jobs;
    private final Runnable changed;
    private final LatestJob cloudJob;
    private final LatestJob gridJob;
    private final SequenceRanges sequence;
    private Settings chosenSlots = Settings.DEFAULTS;
    private @Nullable String chosenGrid;
    private Placement placement;
    private SmokeDomain domain;
    private DomainPose pose = DomainPose.AS_IN_FILE;
    private boolean cloudIsStale = true;
    private @Nullable Lighting lighting;
    private @Nullable Inspected inspected;

    /** The cloud, what suits this frame alone, and the range of each slot that it draws. */
    record Lighting(Cloud cloud, SmokeFit fit, Map<Slot, ValueRange> ranges) {}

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
        sequence = new SequenceRanges(jobs, changed);
        domain = SmokeDomain.of((Volume) placement.instance().shape());
        display.set(Display.suiting(domain));
        axis.set(placement.instance().asset().upAxis() == UpAxis.Y ? Slice.Axis.Z : Slice.Axis.Y);
        display.addListener((property, before, after) -> {
            prepareCloud();
            prepareSliceRange();
        });
        axis.addListener((property, before, after) -> tunedIndex.set(null));
        overlays.addListener((SetChangeListener<Overlay>) change -> changed.run());
        Viewport.onChange(changed, display, tunedLook, oneRange, axis, tunedIndex, tunedRange, sliceRamp, tunedIso);
    }

    /** Starts the work on the domain as it now is, and on its sequence. What is shown stays until that is done. */
    void prepare() {
        sequence.measure(placement.instance().asset(), chosenSlots);
        prepareFrame();
    }

    private void prepareFrame() {
        cloudJob.cancel();
        cloudIsStale = true;
        prepareCloud();
        prepareGrid();
    }

    /** Takes the placement after a reload, a step to another frame or a move. */
    void follow(Placement next) {
        boolean sameFile = next.instance()
                .asset()
                .file()
                .equals(placement.instance().asset().file());
        placement = next;
        if (next.instance().shape() instanceof Volume volume && volume != domain.volume()) {
            domain = SmokeOptions.domainWhereFound(volume, chosenSlots);
            if (sameFile) {
                prepare();
            } else {
                holdFrame();
                prepareFrame();
            }
        }
    }

    /** Keeps what the frame that is being left had from its data. */
    private void holdFrame() {
        Optional.ofNullable(lighting).map(Lighting::fit).ifPresent(sequence::meanwhile);
        if (inspected != null && display.get() == Display.SURFACE && oneRange.get()) {
            tunedIso.set(isoValue(inspected));
        }
    }

    void cancel() {
        cloudJob.cancel();
        gridJob.cancel();
        sequence.cancel();
    }

    boolean isBusy() {
        return cloudJob.busyProperty().get() || gridJob.busyProperty().get() || sequence.isBusy();
    }

    boolean isInSequence() {
        return sequence.fit().isPresent();
    }

    Placement placement() {
        return placement;
    }

    SmokeDomain domain() {
        return domain;
    }

    /** Puts a fitting field into a slot, or empties the slot. */
    void fill(Slot slot, @Nullable GridField field) {
        chosenSlots = chosenSlots.with(SmokeOptions.of(slot), SmokeOptions.nameOf(field, domain));
        domain = domain.with(slot, field);
        SmokeOptions.rangeOf(slot).ifPresent(range -> tune(range, null));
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

    /** The look that suits the data. */
    SmokeLook fitting(Lighting of) {
        return sharedFit().orElse(of.fit).look();
    }

    SmokeLook look(Lighting of) {
        return fitting(of).with(tunedLook.get());
    }

    <T> void tune(Option<T> option, @Nullable T value) {
        tunedLook.set(tunedLook.get().with(option, value));
    }

    int sliceIndex(Inspected of) {
        ValueRange indices = Slice.indices(of.field, axis.get());
        Integer tuned = tunedIndex.get();
        return tuned == null
                ? Slice.middle(of.field, axis.get())
                : (int) Math.max(indices.low(), Math.min(indices.high(), tuned));
    }

    ValueRange sliceRange(Inspected of) {
        return chosenRange().orElse(of.range());
    }

    /** The ends of the slider for the slice's range. */
    ValueRange sliceLimits(Inspected of) {
        return Optional.ofNullable(field())
                .map(domain::uniqueName)
                .flatMap(sequence::range)
                .map(of.range()::union)
                .orElse(of.range());
    }

    double isoValue(Inspected of) {
        return Objects.requireNonNullElse(tunedIso.get(), Isosurface.defaultValue(of.field, of.histogram));
    }

    /** Lets the data decide all ranges and values again. */
    void reset() {
        Stream.of(tunedIndex, tunedRange, tunedIso).forEach(tuned -> tuned.set(null));
        tunedLook.set(Settings.DEFAULTS);
    }

    /** What an export needs to be told to take what is shown. */
    Settings asSettings() {
        GridField shown = display.get() == Display.SMOKE ? domain.mainField().orElse(null) : field();
        boolean usual = SmokeDomain.of(domain.volume()).mainField().equals(Optional.ofNullable(shown));
        Settings settings = VolumeOptions.withGrid(
                        chosenSlots, shown == null || usual ? null : domain.uniqueName(shown))
                .with(sharedFit().map(SmokeFit::asSettings).orElse(Settings.DEFAULTS))
                .with(tunedLook.get())
                .with(pose.asSettings());
        return switch (display.get()) {
            case SMOKE -> settings;
            case SURFACE -> settings.with(VolumeOptions.ISO_VALUE, tunedIso.get());
            case SLICE ->
                settings.with(VolumeOptions.SLICE, axis.get())
                        .with(VolumeOptions.SLICE_INDEX, chosenIndex())
                        .with(VolumeOptions.SLICE_RANGE, chosenRange().orElse(null))
                        .with(
                                VolumeOptions.SLICE_RAMP,
                                sliceRamp.get() == VolumeOptions.SLICE_RAMP.fallback() ? null : sliceRamp.get());
        };
    }

    DomainPose pose() {
        return pose;
    }

    void place(DomainPose next) {
        if (!next.equals(pose)) {
            pose = next;
            placement.document().place(next.matrix());
        }
    }

    private Optional<SmokeFit> sharedFit() {
        return sequence.fit().filter(fit -> oneRange.get());
    }

    /** The middle of this frame is not that of a sequence. */
    private @Nullable Integer chosenIndex() {
        return inspected != null && (isInSequence() || tunedIndex.get() != null)
                ? Integer.valueOf(sliceIndex(inspected))
                : tunedIndex.get();
    }

    /** The slice's range, where that does not follow the frame. */
    private Optional<ValueRange> chosenRange() {
        return Optional.ofNullable(tunedRange.get()).or(() -> Optional.ofNullable(field())
                .filter(field -> oneRange.get())
                .flatMap(field -> sequence.range(domain.uniqueName(field)))
                .filter(range -> range.width() > 0));
    }

    private void prepareSliceRange() {
        GridField field = field();
        if (field != null && display.get() == Display.SLICE) {
            sequence.measureField(placement.instance().asset(), domain.uniqueName(field));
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
        return Cloud.of(domain, progress).map(cloud -> {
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
            return new Lighting(cloud, SmokeFit.of(domain, progress), ranges);
        });
    }

    private void prepareGrid() {
        prepareSliceRange();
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
        cloudJob.cancel();
        gridJob.cancel();
        cloudIsStale = true;
        lighting = null;
        inspected = null;
        changed.run();
        jobs.report("Reading the grids of " + placement.document().name(), failure);
    }
}
