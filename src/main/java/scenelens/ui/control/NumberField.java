package scenelens.ui.control;

import java.util.function.DoubleConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import scenelens.option.UsageException;
import scenelens.option.ValueType;

/** A text field for one number, which Enter or leaving it passes on. Escape, or text that is refused, restores the last. */
final class NumberField {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    private final TextField field;
    private final ValueType.Real allowed;
    private final DoubleConsumer onChange;
    private String shown = "";

    NumberField(TextField field, String id, String name, ValueType.Real allowed, DoubleConsumer onChange) {
        this.field = field;
        this.allowed = allowed;
        this.onChange = onChange;
        field.setId(id);
        field.setAccessibleText(name);
        field.setOnAction(event -> commit());
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                commit();
                field.setText(shown);
            }
        });
        field.textProperty().addListener((property, before, now) -> explain(null));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && isEdited()) {
                field.setText(shown);
                event.consume();
            }
        });
    }

    /** Leaves alone what the user is typing, since frames may be playing meanwhile. */
    void show(String text) {
        if (!(field.isFocused() && isEdited())) {
            field.setText(text);
        }
        shown = text;
    }

    /** The text is rounded, so passing it on unedited would change the value. */
    private boolean isEdited() {
        return !field.getText().equals(shown);
    }

    private void commit() {
        if (isEdited()) {
            try {
                double value = allowed.parse(field.getText());
                field.setText(shown);
                onChange.accept(value);
            } catch (UsageException e) {
                explain(e.getMessage());
            }
        }
    }

    private void explain(@Nullable String refusal) {
        field.pseudoClassStateChanged(REFUSED, refusal != null);
        field.setTooltip(refusal == null ? null : new Tooltip(refusal));
        field.setAccessibleHelp(refusal);
    }
}
