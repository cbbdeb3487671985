package scenelens.ui.model;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Something that the user can do. Menus, toolbars and the shortcut sheet are built from commands. */
public final class Command {
    private final String id;
    private final StringProperty text;
    private final Kind kind;
    private final Runnable action;
    private final BooleanExpression selected;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final BooleanProperty offered = new SimpleBooleanProperty(true);
    private @Nullable Ikon icon;
    private @Nullable KeyCombination accelerator;

    /** Whether the command has a state, and whether using it again takes that state back. */
    public enum Kind {
        ACTION,
        TOGGLE,
        CHOICE
    }

    private Command(String id, String text, Kind kind, Runnable action, BooleanExpression selected) {
        this.id = id;
        this.text = new SimpleStringProperty(text);
        this.kind = kind;
        this.action = action;
        this.selected = selected;
    }

    /** The id, such as {@code frame-all}, becomes the id of the command's button. */
    public static Command action(String id, String text, Runnable action) {
        return new Command(id, text, Kind.ACTION, action, new SimpleBooleanProperty());
    }

    public static Command toggle(String id, String text, BooleanProperty state) {
        return new Command(id, text, Kind.TOGGLE, () -> state.set(!state.get()), state);
    }

    /** One of several values of a property. */
    public static <T> Command choice(String id, String text, ObjectProperty<T> property, T value) {
        return new Command(id, text, Kind.CHOICE, () -> property.set(value), property.isEqualTo(value));
    }

    public Command icon(Ikon value) {
        icon = value;
        return this;
    }

    public @Nullable Ikon icon() {
        return icon;
    }

    /** Such as "Shortcut+O" or "F". It works once the command is in the menu bar. */
    public Command accelerator(String keys) {
        accelerator = KeyCombination.valueOf(keys);
        return this;
    }

    public @Nullable KeyCombination accelerator() {
        return accelerator;
    }

    public Command disabledWhen(ObservableValue<Boolean> condition) {
        disabled.bind(condition);
        return this;
    }

    /** Menus leave the command out while the condition is false. */
    public Command offeredWhen(ObservableValue<Boolean> condition) {
        offered.bind(condition);
        return this;
    }

    public BooleanExpression offeredProperty() {
        return offered;
    }

    public String id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    public StringProperty textProperty() {
        return text;
    }

    public BooleanExpression selectedProperty() {
        return selected;
    }

    public BooleanProperty disabledProperty() {
        return disabled;
    }

    public void run() {
        if (!disabled.get()) {
            action.run();
        }
    }
}
