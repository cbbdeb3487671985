package scenelens.ui.wizard;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;

/** The text of every field, what is wrong with it, and the request that it makes. */
final class ExportForm {
    /** Stands for the file's field among the options' names. */
    static final String TARGET = "output";

    private final Exporter exporter;
    private final Path input;
    private final Path folder;
    private final Map<Option<?>, StringProperty> texts = new LinkedHashMap<>();
    private final StringProperty target = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<State> state;
    private boolean filling;

    /**
     * The form, read.
     *
     * @param request of the fields that are valid and apply
     * @param errors by option name or {@link #TARGET}, in the pages' order
     */
    record State(Request request, Set<Option<?>> applicable, Map<String, String> errors) {
        /** The label and fault of the first wrong field other than the file's. */
        Optional<String> settingsFault() {
            return errors.entrySet().stream()
                    .flatMap(error -> applicable.stream()
                            .filter(option -> option.name().equals(error.getKey()))
                            .map(option -> option.label() + ": " + error.getValue()))
                    .findFirst();
        }
    }

    /** The file's field starts beside {@code input}, and a relative name in it is taken from there. */
    ExportForm(Exporter exporter, Path input) {
        this.exporter = exporter;
        this.input = input.toAbsolutePath().normalize();
        Path suggested = withExtension(this.input, exporter.setup().firstExtension());
        folder = PathSearch.folderOf(suggested);
        sections()
                .flatMap(section -> section.options().stream())
                .forEach(option -> texts.put(option, new SimpleStringProperty("")));
        state = new ReadOnlyObjectWrapper<>(new State(new Request(Settings.DEFAULTS, suggested), Set.of(), Map.of()));
        target.set(suggested.toString());
        fill(texts.keySet(), exporter.setup().initial());
        Stream.concat(texts.values().stream(), Stream.of(target))
                .forEach(text -> text.addListener((property, before, now) -> read()));
    }

    Set<Option<?>> options() {
        return texts.keySet();
    }

    /** As on the command line; empty where the option is not given. */
    StringProperty text(Option<?> option) {
        return Objects.requireNonNull(texts.get(option), option.name());
    }

    StringProperty targetText() {
        return target;
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    Request request() {
        return state.get().request();
    }

    /** The name of the first wrong field. */
    Optional<String> firstError() {
        return state.get().errors().keySet().stream().findFirst();
    }

    /** Sets the options to the given values, and clears those that have none, as one change. */
    void fill(Collection<Option<?>> options, Settings values) {
        filling = true;
        options.forEach(option -> text(option).set(values.given().getOrDefault(option.name(), "")));
        filling = false;
        read();
    }

    /** Whether {@link #fill} would change no value. */
    boolean holds(Collection<Option<?>> options, Settings values) {
        return options.stream().allMatch(option -> (text(option).get().isBlank()
                        ? option.fallbackText()
                        : text(option).get())
                .equals(values.given().getOrDefault(option.name(), option.fallbackText())));
    }

    /** Whether the option has the value with which the wizard opened. */
    boolean isAsAtFirst(Option<?> option) {
        return holds(List.of(option), exporter.setup().initial());
    }

    OutputFormat format() {
        return formatOf(request().target()).orElseThrow();
    }

    void setFormat(OutputFormat format) {
        target.set(withExtension(request().target(), format.extension()).toString());
    }

    /** Never the input itself. */
    private Path withExtension(Path file, String extension) {
        boolean same = Formats.extension(input).equals(extension)
                && input.resolveSibling(Formats.baseName(input)).equals(file.resolveSibling(Formats.baseName(file)));
        return file.resolveSibling(Formats.baseName(file) + (same ? "-export." : ".") + extension);
    }

    /** Takes a file from a chooser, which on some systems leaves the extension to the program. */
    void setTarget(Path file) {
        target.set(file + (formatOf(file).isPresent() ? "" : "." + request().extension()));
    }

    private void read() {
        if (filling) {
            return;
        }
        Map<String, String> errors = new LinkedHashMap<>();
        Map<String, String> given = new HashMap<>();
        texts.forEach((option, text) -> {
            try {
                if (!text.get().isBlank()) {
                    option.type().parse(text.get());
                    given.put(option.name(), text.get());
                }
            } catch (UsageException e) {
                errors.put(option.name(), FileException.explain(e));
            }
        });
        Request all = new Request(new Settings(given), readTarget(errors));
        Set<Option<?>> applicable = sections()
                .filter(section -> section.shown().test(all))
                .flatMap(section -> section.options().stream())
                .filter(option -> exporter.applies(option, all))
                .collect(Collectors.toSet());
        Set<String> names = applicable.stream().map(Option::name).collect(Collectors.toSet());
        given.keySet().retainAll(names);
        errors.keySet().removeIf(name -> !name.equals(TARGET) && !names.contains(name));
        state.set(new State(all.with(new Settings(given)), applicable, errors));
    }

    /** The last good file while the text names none. */
    private Path readTarget(Map<String, String> errors) {
        Path file;
        try {
            file = folder.resolve(target.get().strip());
        } catch (InvalidPathException e) {
            errors.put(TARGET, "not a file name: " + e.getReason());
            return request().target();
        }
        if (Files.isDirectory(file) || formatOf(file).isEmpty()) {
            errors.put(
                    TARGET,
                    exporter.setup().formats().stream()
                            .map(format -> "." + format.extension())
                            .collect(Collectors.joining(" ", "give a file name that ends in ", "")));
            return request().target();
        } else if (!Files.isDirectory(PathSearch.folderOf(file))) {
            errors.put(TARGET, "the folder " + PathSearch.folderOf(file) + " does not exist");
        }
        return file;
    }

    private Optional<OutputFormat> formatOf(Path file) {
        return exporter.setup().formats().stream()
                .filter(format -> format.extension().equals(Formats.extension(file)))
                .findFirst();
    }

    private Stream<Page.Section> sections() {
        return exporter.setup().pages().stream().flatMap(page -> page.sections().stream());
    }
}
