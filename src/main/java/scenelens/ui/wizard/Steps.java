package scenelens.ui.wizard;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.controlsfx.dialog.Wizard;
import org.controlsfx.dialog.WizardPane;
import org.jspecify.annotations.Nullable;

/**
 * The pane and the flow of a ControlsFX wizard, which goes through numbered steps in this one pane. With a pane for each
 * step the preview would have to move between scene roots, and JavaFX then styles it from the old root's cache.
 */
final class Steps extends WizardPane implements Wizard.Flow {
    private static final ButtonType EXPORT = new ButtonType("Export", ButtonBar.ButtonData.FINISH);

    private final int count;
    private final ReadOnlyIntegerWrapper index = new ReadOnlyIntegerWrapper(-1);
    private final Runnable arrived;
    private boolean turning;
    private boolean advancing;

    /**
     * Makes the steps.
     *
     * @param export run by the Export button, which every step has and which leaves the wizard open
     * @param stop asked first by the Cancel button; if it stopped something, the wizard stays open
     * @param arrived run after each change of step, once the button bar has taken the focus, as it does when its buttons change
     */
    Steps(int count, Runnable export, BooleanSupplier stop, Runnable arrived) {
        this.count = count;
        this.arrived = arrived;
        addEventFilter(ActionEvent.ACTION, event -> {
            ButtonBar.ButtonData role =
                    event.getTarget() instanceof Button button ? ButtonBar.getButtonData(button) : null;
            if (role == ButtonBar.ButtonData.FINISH) {
                event.consume();
                export.run();
            } else if (role == ButtonBar.ButtonData.CANCEL_CLOSE && stop.getAsBoolean()) {
                event.consume();
            } else if (!turning
                    && (role == ButtonBar.ButtonData.NEXT_FORWARD || role == ButtonBar.ButtonData.BACK_PREVIOUS)) {
                event.consume();
                goTo(index.get() + (role == ButtonBar.ButtonData.NEXT_FORWARD ? 1 : -1));
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, export));
    }

    /** From 0. */
    ReadOnlyIntegerProperty indexProperty() {
        return index.getReadOnlyProperty();
    }

    /** The wizard keeps its own history, so the way to any step is through its buttons. */
    void goTo(int step) {
        turning = true;
        while (index.get() != step) {
            button(index.get() < step ? ButtonBar.ButtonData.NEXT_FORWARD : ButtonBar.ButtonData.BACK_PREVIOUS)
                    .fire();
        }
        turning = false;
        arrived.run();
    }

    @Override
    public Optional<WizardPane> advance(@Nullable WizardPane current) {
        advancing = true;
        return Optional.of(this);
    }

    @Override
    public boolean canAdvance(@Nullable WizardPane current) {
        return index.get() < count - 1;
    }

    @Override
    public void onEnteringPage(Wizard wizard) {
        index.set(index.get() + (advancing ? 1 : -1));
        advancing = false;
        if (getWidth() > 0) {
            // The wizard sizes its window to the pane at each step.
            setPrefSize(getWidth(), getHeight());
        }
        // The wizard keeps Finish for the last step. Before that Export comes after Next, which so is the default.
        getButtonTypes().remove(EXPORT);
        if (canAdvance(this)) {
            getButtonTypes().add(EXPORT);
        }
        Button export = (Button) lookupButton(canAdvance(this) ? EXPORT : ButtonType.FINISH);
        export.setText(EXPORT.getText());
        export.setTooltip(new Tooltip(
                "Write the file  (" + KeyCombination.valueOf("Shortcut+Enter").getDisplayText() + ")"));
        export.setId("wizard-export");
        button(ButtonBar.ButtonData.BACK_PREVIOUS).setId("wizard-back");
        button(ButtonBar.ButtonData.NEXT_FORWARD).setId("wizard-next");
        button(ButtonBar.ButtonData.CANCEL_CLOSE).setId("wizard-cancel");
    }

    private Button button(ButtonBar.ButtonData role) {
        return (Button) lookupButton(getButtonTypes().stream()
                .filter(type -> type.getButtonData() == role)
                .findFirst()
                .orElseThrow());
    }

    private void press(KeyEvent event, Runnable export) {
        if (!event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> export.run();
            case PAGE_DOWN -> goTo(Math.min(count - 1, index.get() + 1));
            case PAGE_UP -> goTo(Math.max(0, index.get() - 1));
            default -> {
                return;
            }
        }
        event.consume();
    }
}
