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
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.controlsfx.control.RangeSlider;
import scenelens.ui.viewport.Viewport;
import scenelens.util.Words;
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
        return field(new Label(name), name, box);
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

    /** A slider, which is disabled where there is no span. An arrow key moves it by {@code step}, or by 1% for 0. */
    Node slider(
            String id,
            String name,
            double step,
            Function<VolumeState, Optional<Span>> span,
            ObjDoubleConsumer<VolumeState> set) {
        Slider slider = new Slider();
        slider.setId(id);
        Label label = new Label(name);
        slider.valueProperty()
                .addListener((property, before, value) -> write(state -> set.accept(state, value.doubleValue())));
        onRead(state -> show(span.apply(state), slider, label, name, now -> {
            slider.setMin(now.limits.low());
            slider.setMax(now.limits.high());
            slider.setBlockIncrement(step > 0 ? step : now.limits.width() / 100);
            slider.setValue(now.low);
        }));
        return field(label, name, slider);
    }

    /** A slider with two thumbs. It runs from 0 to 1, since ControlsFX's ignores values outside its present limits. */
    Node range(
            String id,
            String name,
            Function<VolumeState, Optional<Span>> span,
            BiConsumer<VolumeState, ValueRange> set) {
        RangeSlider slider = new RangeSlider(0, 1, 0, 1);
        slider.setId(id);
        slider.setBlockIncrement(0.01);
        slider.skinProperty().addListener((property, before, skin) -> {
            slider.lookupAll(".low-thumb").forEach(thumb -> thumb.setAccessibleText(name + " from"));
            slider.lookupAll(".high-thumb").forEach(thumb -> thumb.setAccessibleText(name + " to"));
        });
        Label label = new Label(name);
        Viewport.onChange(
                () -> write(state -> span.apply(state)
                        .ifPresent(now -> set.accept(
                                state,
                                new ValueRange(
                                        now.limits.at(slider.getLowValue()), now.limits.at(slider.getHighValue()))))),
                slider.lowValueProperty(),
                slider.highValueProperty());
        onRead(state -> show(span.apply(state), slider, label, name, now -> {
            slider.setHighValue(1);
            slider.setLowValue(now.limits.fraction(now.low));
            slider.setHighValue(now.limits.fraction(now.high));
        }));
        return field(label, name, slider);
    }

    private static void show(Optional<Span> span, Control control, Label label, String name, Consumer<Span> present) {
        control.setDisable(span.isEmpty());
        label.setText(name
                + span.map(now -> "  " + Words.rough(now.low)
                                + (now.high > now.low ? " to " + Words.rough(now.high) : ""))
                        .orElse(""));
        span.ifPresent(present);
    }

    private static Node field(Label label, String name, Control control) {
        label.setLabelFor(control);
        control.setAccessibleText(name);
        VBox field = new VBox(label, control);
        field.getStyleClass().add("field");
        return field;
    }
}
