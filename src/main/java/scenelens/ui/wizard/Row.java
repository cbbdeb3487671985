package scenelens.ui.wizard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.export.preset.PresetKind;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;

/** A line of a form. */
sealed interface Row {
    /** An option's field. With {@code choices} it is a list, whatever the option's type. */
    record Field(Option<?> option, List<String> choices) implements Row {}

    /** Buttons, of which each sets all of {@code options} at once. */
    record Shortcuts(String label, List<Option<?>> options, List<Shortcut> buttons) implements Row {}

    /** A button of {@link Shortcuts}. It is disabled without values. */
    record Shortcut(
            String id, String text, String help, @Nullable Settings values) {}

    /**
     * The gallery of presets.
     *
     * @param local options that belong to this scene: a preset neither stores nor resets them
     * @param kept options that keep their value unless a preset gives one
     * @param suggested options whose first value comes from the window; a preset stores them only once they are changed
     */
    record Presets(PresetKind kind, List<Option<?>> local, List<Option<?>> kept, List<Option<?>> suggested)
            implements Row {
        Presets(PresetKind kind, List<Option<?>> local, List<Option<?>> kept) {
            this(kind, local, kept, List.of());
        }
    }

    /** Buttons that move the camera about its target. */
    record Orbit(UpAxis axis) implements Row {}

    /** The list of the wizard's formats. */
    record Format() implements Row {}

    /** The file to write. */
    record Target() implements Row {}
}
