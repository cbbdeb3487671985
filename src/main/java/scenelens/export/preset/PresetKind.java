package scenelens.export.preset;

import java.util.List;
import java.util.Optional;
import scenelens.option.Option;

/**
 * The exports that can share a preset.
 *
 * @param command the subcommand that runs them, which is also the folder of their presets and the files' {@code kind}
 * @param options what a preset of this kind may set
 * @param builtIn the presets that come with the program
 */
public record PresetKind(String command, List<Option<?>> options, List<Preset> builtIn) {
    public PresetKind {
        options = List.copyOf(options);
        builtIn = List.copyOf(builtIn);
    }

    /** The kind that the mesh, hair and volume exports share. Permission to replace files is never stored. */
    public static PresetKind convert(List<Option<?>> options) {
        return new PresetKind(
                "convert",
                options.stream()
                        .filter(option -> !option.name().equals("force"))
                        .toList(),
                List.of());
    }

    Optional<Option<?>> option(String name) {
        return options.stream().filter(option -> option.name().equals(name)).findFirst();
    }
}
