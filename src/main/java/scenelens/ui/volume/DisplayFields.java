package scenelens.ui.volume;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import scenelens.option.ValueType;
import scenelens.volume.ColorRamp;
import scenelens.volume.Slice;
import scenelens.volume.Slot;
import scenelens.volume.SmokeLook;
import scenelens.volume.ValueRange;

/** The controls that belong to each {@link Display}. */
record DisplayFields(VolumeControls form) {
    /** The slider shows how much thicker than what suits the data the smoke is, as a root, to give thin smoke room. */
    private static final ValueRange THICKNESS = new ValueRange(0, 4);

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
                range(
                        Slot.DENSITY,
                        SmokeLook::density,
                        (look, range) -> look.withRanges(range, look.flame(), look.temperature())),
                range(
                        Slot.FLAME,
                        SmokeLook::flame,
                        (look, range) -> look.withRanges(look.density(), range, look.temperature())),
                range(
                        Slot.TEMPERATURE,
                        SmokeLook::temperature,
                        (look, range) -> look.withRanges(look.density(), look.flame(), range)),
                form.slider(
                        "smoke-thickness",
                        "Thickness",
                        new ValueType.Real(0, 1e6),
                        0,
                        state -> lighting(state)
                                .map(lit -> new VolumeControls.Span(
                                        THICKNESS,
                                        Math.sqrt(state.look(lit).thickness()
                                                / lit.cloud().fitting().thickness()))),
                        (state, value) -> lighting(state)
                                .ifPresent(lit -> tune(
                                        state,
                                        look -> look.withSmoke(
                                                value
                                                        * value
                                                        * lit.cloud().fitting().thickness(),
                                                look.shade(),
                                                look.shadow())))),
                slider(
                        "Brightness",
                        1,
                        SmokeLook::shade,
                        (look, value) -> look.withSmoke(look.thickness(), value, look.shadow())),
                slider(
                        "Shadow",
                        3,
                        SmokeLook::shadow,
                        (look, value) -> look.withSmoke(look.thickness(), look.shade(), value)),
                slider("Glow", 4, SmokeLook::glow, (look, value) -> look.withFire(value, look.ramp())),
                form.slider(
                        "smoke-light",
                        "Light angle",
                        ValueType.Real.ANY,
                        5,
                        state -> lighting(state)
                                .map(lit -> new VolumeControls.Span(new ValueRange(-180, 180), state.lightTurn.get())),
                        (state, value) -> state.lightTurn.set((double) Math.round(value))),
                form.ramp(
                        "smoke-ramp",
                        state -> lighting(state)
                                .map(lit -> state.look(lit).ramp())
                                .orElse(ColorRamp.FIRE),
                        (state, ramp) -> tune(state, look -> look.withFire(look.glow(), ramp))));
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
                                        grid.range(),
                                        state.sliceRange(grid).low(),
                                        state.sliceRange(grid).high())),
                        (state, range) -> state.tunedRange.set(range)),
                form.ramp("slice-ramp", state -> state.sliceRamp.get(), (state, ramp) -> state.sliceRamp.set(ramp)));
    }

    private Node range(
            Slot slot, Function<SmokeLook, ValueRange> get, BiFunction<SmokeLook, ValueRange, SmokeLook> with) {
        return form.range(
                "smoke-" + slot.gridName(),
                slot.title(),
                state -> lighting(state)
                        .flatMap(lit -> Optional.ofNullable(lit.ranges().get(slot))
                                .map(limits -> new VolumeControls.Span(
                                        limits,
                                        get.apply(state.look(lit)).low(),
                                        get.apply(state.look(lit)).high()))),
                (state, range) -> tune(state, look -> with.apply(look, range)));
    }

    private Node slider(
            String name, double most, ToDoubleFunction<SmokeLook> get, BiFunction<SmokeLook, Double, SmokeLook> with) {
        return form.slider(
                "smoke-" + name.toLowerCase(Locale.ROOT),
                name,
                new ValueType.Real(0, 1e6),
                0,
                state -> lighting(state)
                        .map(lit ->
                                new VolumeControls.Span(new ValueRange(0, most), get.applyAsDouble(state.look(lit)))),
                (state, value) -> tune(state, look -> with.apply(look, value)));
    }

    private static void tune(VolumeState state, UnaryOperator<SmokeLook> change) {
        lighting(state).ifPresent(lit -> state.tunedLook.set(change.apply(state.look(lit))));
    }

    private static Optional<VolumeState.Lighting> lighting(VolumeState state) {
        return Optional.ofNullable(state.lighting());
    }

    private static Optional<VolumeState.Inspected> inspected(VolumeState state) {
        return Optional.ofNullable(state.inspected());
    }
}
