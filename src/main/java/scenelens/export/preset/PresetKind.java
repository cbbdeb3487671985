package scenelens.export.preset;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import scenelens.option.Option;

/**
 * The exports that can share a preset.
 *
 * @param command the subcommand that runs them, which is also the folder of their presets and the files' {@code kind}
 * @param options what a preset of this kind may set
 * @param builtIn the presets that come with the program
 */
public record PresetKind(String command, List<Option<?>> options, List<Preset> builtIn) {
    /** A preset must not accept a risk on behalf of whoever uses it later, nor choose a pose. */
    private static final Set<String> OF_ONE_RUN = Set.of("force", "partial", "renumber", "time", "clip");

    private static final List<Preset> CONVERT_PRESETS = List.of(
            Preset.of("As it is", ""),
            Preset.of("Triangles", "triangulate=true primitives=triangles"),
            Preset.of("Game ready", "compact=true primitives=triangles cache-order=true narrow-indices=true"),
            Preset.of("Strips", "compact=true primitives=strips narrow-indices=true"),
            Preset.of("Smallest", "compact=true primitives=smallest narrow-indices=true"),
            Preset.of("Test render", "hair-share=0.1 hair-points=8 film-samples=16"),
            Preset.of("Final render", "film-samples=512"),
            Preset.of("32 cells", "resolution=32"),
            Preset.of("64 cells", "resolution=64"),
            Preset.of("128 cells", "resolution=128"));

    public PresetKind {
        options = List.copyOf(options);
        builtIn = List.copyOf(builtIn);
    }

    /** The kind that the mesh, hair and volume exports share. It stores nothing that is {@link #OF_ONE_RUN}. */
    public static PresetKind convert(List<Option<?>> options) {
        return new PresetKind(
                "convert",
                options.stream()
                        .filter(option -> !OF_ONE_RUN.contains(option.name()))
                        .toList(),
                CONVERT_PRESETS);
    }

    Optional<Option<?>> option(String name) {
        return options.stream().filter(option -> option.name().equals(name)).findFirst();
    }
}
