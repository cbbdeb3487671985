package scenelens.export.preset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.ValueType;

/** The command line that does what a wizard is set to do. */
public final class CommandText {
    private final List<String> words;

    private CommandText(List<String> words) {
        this.words = List.copyOf(words);
    }

    /** Starts with a subcommand, such as {@code svg}. */
    public static CommandText of(String command) {
        return new CommandText(List.of(command));
    }

    public CommandText word(String word) {
        List<String> longer = new ArrayList<>(words);
        longer.add(word);
        return new CommandText(longer);
    }

    /** Adds a file by its absolute path, so that the command works in any folder and no name looks like a flag. */
    public CommandText path(Path file) {
        return word(file.toAbsolutePath().normalize().toString());
    }

    /** Adds a flag for each of the options that the settings give, in the options' order. */
    public CommandText flags(List<? extends Option<?>> options, Settings settings) {
        CommandText text = this;
        for (Option<?> option : new LinkedHashSet<>(options)) {
            String value = settings.given().get(option.name());
            if (value == null) {
                continue;
            }
            if (!(option.type() instanceof ValueType.Flag)) {
                text = text.word("--" + option.name() + "=" + value);
            } else if (!option.parse(value).equals(option.fallback())) {
                text = text.word("--" + option.name() + (Boolean.parseBoolean(value) ? "" : "=false"));
            }
        }
        return text;
    }

    /** The arguments, unquoted and without the program's name. */
    public List<String> words() {
        return words;
    }

    public String text(Shell shell) {
        return words.stream().map(shell::quote).collect(Collectors.joining(" ", "scenelens ", ""));
    }
}
