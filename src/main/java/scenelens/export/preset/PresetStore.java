package scenelens.export.preset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.util.Words;

/** The presets of one kind: those that are built in, and the user's own, one file each. */
public final class PresetStore {
    /** The flag of every command that takes a preset. */
    public static final Option<String> PRESET = Option.text(
            "preset", "Preset", "Starts from a preset, given by its name or as a .json file. Other flags win.", null);

    private final Path folder;
    private final PresetKind kind;

    /**
     * The user's presets.
     *
     * @param presets sorted by name
     * @param problems a sentence for each file that could not be read
     */
    public record Listing(List<Preset> presets, List<String> problems) {}

    /** Keeps the presets in {@code presets/COMMAND} below the configuration folder. */
    public PresetStore(Path configFolder, PresetKind kind) {
        this.folder = configFolder.resolve("presets").resolve(kind.command());
        this.kind = kind;
    }

    public PresetKind kind() {
        return kind;
    }

    /** The given settings on top of the preset that they name with {@link #PRESET}, if any. */
    public Settings resolve(Settings given) throws IOException {
        String wanted = given.find(PRESET);
        return wanted == null ? given : load(wanted).settings().with(given.with(PRESET, null));
    }

    /** The preset in a {@code .json} file, or the one with that name, whatever its letter case and punctuation. */
    public Preset load(String nameOrFile) throws IOException {
        if (nameOrFile.toLowerCase(Locale.ROOT).endsWith(".json")) {
            return PresetFile.read(Path.of(nameOrFile), kind);
        }
        Optional<Preset> builtIn = builtIn(nameOrFile);
        if (builtIn.isPresent()) {
            return builtIn.get();
        }
        Optional<Path> own = existingFile(nameOrFile);
        if (own.isPresent()) {
            return PresetFile.read(own.get(), kind);
        }
        String known = Stream.concat(kind.builtIn().stream(), list().presets().stream())
                .map(preset -> key(preset.name()))
                .collect(Collectors.joining(", "));
        throw new UsageException("--preset: there is no preset " + Words.quoted(nameOrFile) + ". Give a .json file"
                + (known.isEmpty() ? ", or save a preset in the wizard" : " or one of " + known));
    }

    public Listing list() throws IOException {
        List<Preset> presets = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path file : files()) {
            try {
                Preset preset = PresetFile.read(file, kind);
                // A copy of a file keeps the name inside it, yet is found by its own.
                boolean renamed = !key(preset.name()).equals(key(Formats.baseName(file)));
                presets.add(renamed ? new Preset(Formats.baseName(file), preset.settings()) : preset);
            } catch (FileException e) {
                problems.add(FileException.explain(e));
            }
        }
        presets.sort(Comparator.comparing(preset -> key(preset.name())));
        return new Listing(List.copyOf(presets), List.copyOf(problems));
    }

    /** Whether {@link #save} would replace one of the user's presets. */
    public boolean has(String name) throws IOException {
        return existingFile(name).isPresent();
    }

    /** Stores the settings that belong to this kind. A file that cannot be read is never replaced. */
    public void save(Preset preset) throws IOException {
        String key = key(preset.name());
        if (key.isEmpty()) {
            throw new UsageException("a preset's name needs a letter or a digit");
        } else if (builtIn(key).isPresent()) {
            throw new UsageException(Words.quoted(preset.name()) + " is a built-in preset. Choose another name");
        }
        Path file = existingFile(key).orElse(folder.resolve(key + ".json"));
        if (Files.exists(file)) {
            PresetFile.read(file, kind);
        }
        Files.createDirectories(folder);
        PresetFile.write(file, preset, kind);
    }

    public void delete(String name) throws IOException {
        Optional<Path> file = existingFile(name);
        if (file.isPresent()) {
            Files.delete(file.get());
        }
    }

    private Optional<Preset> builtIn(String name) {
        return kind.builtIn().stream()
                .filter(preset -> key(preset.name()).equals(key(name)))
                .findFirst();
    }

    private Optional<Path> existingFile(String name) throws IOException {
        return files().stream()
                .filter(file -> key(Formats.baseName(file)).equals(key(name)))
                .findFirst();
    }

    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> Formats.extension(file).equals("json"))
                    .sorted()
                    .toList();
        }
    }

    /** "Pen plotter, A4" as {@code pen-plotter-a4}. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }
}
