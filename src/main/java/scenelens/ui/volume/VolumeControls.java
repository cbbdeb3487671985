package scenelens.ui.volume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import scenelens.option.ValueType;
import scenelens.ui.control.RangeField;
import scenelens.ui.control.SliderField;
import scenelens.volume.ColorRamp;
import scenelens.volume.ValueRange;

/**
 * Controls that show the state of the volume in focus and change it. Each is given a way to read and a way to write;
 * all are read again after every change, and nothing is written meanwhile.
 */
final class VolumeControls {
    private final VolumeModel model;
    private final List<Consumer<VolumeState>> readers = new ArrayList<>();
    private boolean reading;

    /** A slider's limits and its value, or its two values. */
    record Span(ValueRange limits, double low, double high) {
        Span(ValueRange limits, double value) {
            this(limits, value, value);
        }
    }

    VolumeControls(VolumeModel model) {
        this.model = model;
        model.onChange(this::read);
    }

    void read() {
        VolumeState state = model.focus.get();
        if (state != null && !reading) {
            reading = true;
            try {
                readers.forEach(reader -> reader.accept(state));
            } finally {
                reading = false;
            }
        }
    }

    void onRead(Consumer<VolumeState> reader) {
        readers.add(reader);
    }

    void write(Consumer<VolumeState> change) {
        VolumeState state = model.focus.get();
        if (state != null && !reading) {
            change.accept(state);
        }
    }

    /** A button for a state that is on or off; {@code press} gets the opposite of the present one. */
    ToggleButton toggle(
            String id, String text, String help, Predicate<VolumeState> isOn, BiConsumer<VolumeState, Boolean> press) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.setTooltip(new Tooltip(help));
        button.setOnAction(event -> {
            write(state -> press.accept(state, button.isSelected()));
            read();
        });
        onRead(state -> button.setSelected(isOn.test(state)));
        return button;
    }

    /** A choice among names. It holds no grid, so that a closed file's memory goes. */
    Node choice(
            String id,
            String name,
            Function<VolumeState, List<String>> items,
            ToIntFunction<VolumeState> chosen,
            ObjIntConsumer<VolumeState> choose) {
        ChoiceBox<String> box = new ChoiceBox<>();
        box.setId(id);
        box.getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            if (index.intValue() >= 0) {
                write(state -> choose.accept(state, index.intValue()));
            }
        });
        onRead(state -> {
            List<String> now = items.apply(state);
            if (!now.equals(box.getItems())) {
                box.getItems().setAll(now);
            }
            box.getSelectionModel().select(chosen.applyAsInt(state));
            box.setDisable(now.size() < 2);
        });
        Label label = new Label(name);
        label.setLabelFor(box);
        box.setAccessibleText(name);
        VBox field = new VBox(label, box);
        field.getStyleClass().add("field");
        return field;
    }

    Node ramp(String id, Function<VolumeState, ColorRamp> chosen, BiConsumer<VolumeState, ColorRamp> choose) {
        List<ColorRamp> ramps = List.of(ColorRamp.values());
        return choice(
                id,
                "Colour ramp",
                state -> ramps.stream().map(ColorRamp::title).toList(),
                state -> ramps.indexOf(chosen.apply(state)),
                (state, index) -> choose.accept(state, ramps.get(index)));
    }

    /** A {@link SliderField}, which is disabled where there is no span. */
    Node slider(
            String id,
            String name,
            ValueType.Real allowed,
            double step,
            Function<VolumeState, Optional<Span>> span,
            ObjDoubleConsumer<VolumeState> set) {
        SliderField field = new SliderField(id, name, allowed, step, value -> write(state -> set.accept(state, value)));
        onRead(state -> span.apply(state)
                .ifPresentOrElse(now -> field.show(now.limits.low(), now.limits.high(), now.low), field::clear));
        return field.root();
    }

    /** A {@link RangeField}, which is disabled where there is no span. */
    Node range(
            String id,
            String name,
            Function<VolumeState, Optional<Span>> span,
            BiConsumer<VolumeState, ValueRange> set) {
        RangeField field = new RangeField(id, name, range -> write(state -> set.accept(state, range)));
        onRead(state -> span.apply(state)
                .ifPresentOrElse(now -> field.show(now.limits, new ValueRange(now.low, now.high)), field::clear));
        return field.root();
    }
}
