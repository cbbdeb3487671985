package scenelens.ui.model;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import scenelens.export.hair.HairColoring;
import scenelens.export.hair.HairStyle;
import scenelens.option.Option;
import scenelens.option.Settings;

/** The settings of the Hair tab, which the viewport shows and the wizards start from. Shared through {@link Workspace#state}. */
public final class HairChoices {
    private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.DEFAULTS);

    public static HairChoices of(Workspace workspace) {
        return workspace.state(HairChoices.class, HairChoices::new);
    }

    /** Values of {@link HairStyle#OPTIONS}; none for those that are as at first. */
    public ReadOnlyObjectProperty<Settings> settings() {
        return settings;
    }

    public <T> void set(Option<T> option, @Nullable T value) {
        change(settings.get().with(option, Objects.equals(value, option.fallback()) ? null : value));
    }

    /** Each way of colouring replaces the other. */
    public void colorBy(HairColoring coloring) {
        change(uncolored().with(HairStyle.COLOR_BY, coloring == HairColoring.SHADED ? null : coloring));
    }

    public void colorByAttribute(String name) {
        change(uncolored().with(HairStyle.ATTRIBUTE, name));
    }

    public void reset() {
        change(Settings.DEFAULTS);
    }

    private Settings uncolored() {
        return settings.get().without(List.of(HairStyle.COLOR_BY, HairStyle.ATTRIBUTE));
    }

    private void change(Settings next) {
        if (!next.equals(settings.get())) {
            settings.set(next);
        }
    }
}
