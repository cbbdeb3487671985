package scenelens.ui.volume;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import scenelens.option.Option;
import scenelens.option.ValueType;
import scenelens.volume.Slice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeLook;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;

/** The controls that belong to each {@link Display}. */
record DisplayFields(VolumeControls form) {
    /** How much thicker than what suits the data the slider goes. */
    private static final double THICKEST = 5;

    List<Node> of(Display display) {
        return switch (display) {
            case SMOKE -> smoke();
            case SLICE -> slice();
            case SURFACE ->
                List.of(form.slider(
                        "iso-value",
                        "Value",
                        ValueType.Real.ANY,
                        0,
                        state -> inspected(state)
                                .map(grid -> new VolumeControls.Span(grid.range(), state.isoValue(grid))),
                        (state, value) -> state.tunedIso.set(value)));
        };
    }

    private List<Node> smoke() {
        return List.of(
                range(Slot.DENSITY, SmokeLook::density),
                range(Slot.FLAME, SmokeLook::flame),
                range(Slot.TEMPERATURE, SmokeLook::temperature),
                slider(
                        SmokeOptions.THICKNESS,
                        0,
                        fitting -> new ValueRange(0, THICKEST * fitting.thickness()),
                        SmokeLook::thickness),
                slider(SmokeOptions.BRIGHTNESS, 0, fitting -> ValueRange.UNIT, SmokeLook::shade),
                slider(SmokeOptions.SHADOW, 0, fitting -> new ValueRange(0, 3), SmokeLook::shadow),
                slider(SmokeOptions.GLOW, 0, fitting -> new ValueRange(0, 4), SmokeLook::glow),
                slider(SmokeOptions.LIGHT, 5, fitting -> new ValueRange(-180, 180), SmokeLook::lightTurn),
                form.ramp(
                        "smoke-ramp",
                        state -> state.tunedLook.get().get(SmokeOptions.RAMP),
                        (state, ramp) -> state.tune(SmokeOptions.RAMP, ramp)));
    }

    private List<Node> slice() {
        List<Slice.Axis> axes = List.of(Slice.Axis.values());
        return List.of(
                form.choice(
                        "slice-axis",
                        "Across",
                        state -> axes.stream().map(Slice.Axis::name).toList(),
                        state -> axes.indexOf(state.axis.get()),
                        (state, index) -> state.axis.set(axes.get(index))),
                form.slider(
                        "slice-index",
                        "Index",
                        ValueType.Real.ANY,
                        1,
                        state -> inspected(state)
                                .map(grid -> new VolumeControls.Span(
                                        Slice.indices(grid.field(), state.axis.get()), state.sliceIndex(grid))),
                        (state, value) -> state.tunedIndex.set((int) Math.round(value))),
                form.range(
                        "slice-range",
                        "Range",
                        state -> inspected(state)
                                .map(grid -> new VolumeControls.Span(
                                        state.sliceLimits(grid),
                                        state.sliceRange(grid).low(),
                                        state.sliceRange(grid).high())),
                        (state, range) -> state.tunedRange.set(range)),
                form.ramp("slice-ramp", state -> state.sliceRamp.get(), (state, ramp) -> state.sliceRamp.set(ramp)));
    }

    private Node range(Slot slot, Function<SmokeLook, ValueRange> get) {
        return form.range(
                "smoke-" + slot.gridName(),
                slot.title(),
                state -> lighting(state)
                        .flatMap(lit -> Optional.ofNullable(lit.ranges().get(slot))
                                .map(limits -> {
                                    ValueRange range = get.apply(state.look(lit));
                                    return new VolumeControls.Span(
                                            limits.union(get.apply(state.fitting(lit))), range.low(), range.high());
                                })),
                (state, range) -> state.tune(SmokeOptions.rangeOf(slot).orElseThrow(), range));
    }

    /** {@code ends} gives the slider's, from the look that suits the data. */
    private Node slider(
            Option<Double> option, double step, Function<SmokeLook, ValueRange> ends, ToDoubleFunction<SmokeLook> get) {
        return form.slider(
                option.name(),
                option.label(),
                (ValueType.Real) option.type(),
                step,
                state -> lighting(state)
                        .map(lit -> new VolumeControls.Span(
                                ends.apply(state.fitting(lit)), get.applyAsDouble(state.look(lit)))),
                (state, value) -> state.tune(option, value));
    }

    private static Optional<VolumeState.Lighting> lighting(VolumeState state) {
        return Optional.ofNullable(state.lighting());
    }

    private static Optional<VolumeState.Inspected> inspected(VolumeState state) {
        return Optional.ofNullable(state.inspected());
    }
}
