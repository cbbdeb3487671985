package scenelens.ui.control;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.controlsfx.control.RangeSlider;
import scenelens.option.ValueType;
import scenelens.util.Words;
import scenelens.volume.ValueRange;

/** A named slider with two thumbs, whose numbers can also be typed. A typed number may lie beyond the slider's ends. */
public final class RangeField {
    private final Parent root;
    private final NumberField low;
    private final NumberField high;
    private ValueRange limits = ValueRange.UNIT;
    private ValueRange shown = ValueRange.UNIT;
    private boolean showing;

    @FXML
    private Label title;

    @FXML
    private TextField lowText;

    @FXML
    private TextField highText;

    /** It runs from 0 to 1, since ControlsFX's ignores values outside its present limits. */
    @FXML
    private RangeSlider slider;

    /**
     * Makes the field, disabled until it is given something to {@link #show}.
     *
     * @param id the slider's; the text fields' are that followed by {@code -from} and {@code -to}
     * @param onChange hears of the user's changes only. An end that is typed past the other takes that one along.
     */
    public RangeField(String id, String name, Consumer<ValueRange> onChange) {
        root = Views.load("range-field", this);
        root.setDisable(true);
        title.setText(name);
        title.setLabelFor(slider);
        DoubleConsumer setLow = value -> onChange.accept(new ValueRange(value, Math.max(value, shown.high())));
        DoubleConsumer setHigh = value -> onChange.accept(new ValueRange(Math.min(value, shown.low()), value));
        low = new NumberField(lowText, id + "-from", name + " from, as a number", ValueType.Real.ANY, setLow);
        high = new NumberField(highText, id + "-to", name + " to, as a number", ValueType.Real.ANY, setHigh);
        slider.setId(id);
        slider.setAccessibleText(name);
        slider.skinProperty().addListener((property, before, skin) -> {
            slider.lookupAll(".low-thumb").forEach(thumb -> thumb.setAccessibleText(name + " from"));
            slider.lookupAll(".high-thumb").forEach(thumb -> thumb.setAccessibleText(name + " to"));
        });
        follow(slider.lowValueProperty(), setLow);
        follow(slider.highValueProperty(), setHigh);
    }

    private void follow(DoubleProperty thumb, DoubleConsumer set) {
        thumb.addListener((property, before, now) -> {
            if (!showing) {
                set.accept(SliderField.rounded(limits.at(now.doubleValue()), limits.low(), limits.high()));
            }
        });
    }

    public Parent root() {
        return root;
    }

    public void show(ValueRange newLimits, ValueRange range) {
        limits = newLimits;
        shown = range;
        showing = true;
        slider.setHighValue(1);
        slider.setLowValue(Math.max(0, Math.min(1, limits.fraction(range.low()))));
        slider.setHighValue(Math.max(0, Math.min(1, limits.fraction(range.high()))));
        showing = false;
        low.show(Words.rough(range.low()));
        high.show(Words.rough(range.high()));
        root.setDisable(false);
    }

    /** Disables the field, for a setting that does not apply. */
    public void clear() {
        low.show("");
        high.show("");
        root.setDisable(true);
    }
}
