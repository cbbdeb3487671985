package scenelens.ui.control;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleConsumer;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** A named slider whose number can also be typed. A typed number may lie beyond the slider's ends. */
public final class SliderField {
    private final Parent root;
    private final NumberField number;
    private final double step;
    private boolean showing;

    @FXML
    private Label title;

    @FXML
    private TextField text;

    @FXML
    private Slider slider;

    /**
     * Makes the field, disabled until it is given something to {@link #show}.
     *
     * @param id the slider's; the text field's is that followed by {@code -number}
     * @param allowed what may be typed
     * @param step of an arrow key, and what the slider rounds to; 0 for a hundredth of its length, and round numbers
     * @param onChange hears of the user's changes only
     */
    public SliderField(String id, String name, ValueType.Real allowed, double step, DoubleConsumer onChange) {
        this.step = step;
        root = Views.load("slider-field", this);
        root.setDisable(true);
        title.setText(name);
        title.setLabelFor(slider);
        number = new NumberField(text, id + "-number", name + " as a number", allowed, onChange);
        slider.setId(id);
        slider.setAccessibleText(name);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!showing) {
                onChange.accept(
                        step > 0
                                ? Math.round(now.doubleValue() / step) * step
                                : rounded(now.doubleValue(), slider.getMin(), slider.getMax()));
            }
        });
    }

    /** A slider's value with no more digits than a thousandth of its length needs. Its ends stay exact. */
    static double rounded(double value, double min, double max) {
        if (value <= min || value >= max) {
            return value <= min ? min : max;
        }
        int decimals = (int) Math.ceil(3 - Math.log10(max - min));
        double near = BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
        return Math.max(min, Math.min(max, near));
    }

    public Parent root() {
        return root;
    }

    public void show(double min, double max, double value) {
        showing = true;
        slider.setMin(min);
        slider.setMax(max);
        slider.setBlockIncrement(step > 0 ? step : (max - min) / 100);
        slider.setValue(value);
        showing = false;
        number.show(step >= 1 ? Words.number(value) : Words.rough(value));
        root.setDisable(false);
    }

    /** Disables the field, for a setting that does not apply. */
    public void clear() {
        number.show("");
        root.setDisable(true);
    }
}
